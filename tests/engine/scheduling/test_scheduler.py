from itertools import pairwise

import numpy as np
import pytest

from engine.clock import DAY
from engine.errors import HabloError
from engine.scheduling.features import WIDTHS
from engine.scheduling.pool import sentences_of
from tests.engine.scheduling.pupil import Pupil, deck


def numbers(choices):
    return [choice.exercise for choice in choices]


@pytest.fixture(scope="module")
def large_deck():
    rng = np.random.default_rng(0)
    return deck(" ".join(f"w{rank}" for rank in rng.zipf(1.3, rng.integers(2, 10)) % 5000) for _ in range(20_000))


def test_learners_with_different_histories_get_different_questions(spanish, bundle):
    careful, careless = Pupil(spanish, bundle), Pupil(spanish, bundle)
    for number in list(range(40)) * 2:
        careful.answer(number)
        careless.answer(number, misses=lambda word: True)
    assert len(set(numbers(careful.practise(10))) & set(numbers(careless.practise(10)))) < 5


def test_a_beginner_starts_with_short_early_sentences_and_few_new_words(spanish, bundle):
    choices = Pupil(spanish, bundle).practise(60)
    assert spanish.units[choices[0].exercise] == 0
    assert spanish.lengths[numbers(choices[:15])].mean() < 4
    assert spanish.units[numbers(choices)].max() < 10
    assert max(choice.candidates[0].new_words for choice in choices) <= 2


def test_a_learner_who_is_always_right_is_not_asked_the_same_again(spanish, bundle):
    assert len(set(numbers(Pupil(spanish, bundle).practise(150)))) >= 145


def test_a_missed_word_comes_back_soon_in_another_sentence(spanish, bundle):
    pupil = Pupil(spanish, bundle)
    pupil.practise(100)
    missed = next(number for number, each in enumerate(spanish.exercises) if "agua" in each.answer.split())
    pupil.answer(missed, misses=lambda word: word.form == "agua", shown=False)
    returns = [choice.exercise for choice in pupil.practise(10) if "agua" in pupil.forms(choice)]
    assert returns
    assert missed not in returns


def test_a_placed_learner_skips_the_greetings(spanish, bundle):
    early = {word.form for number in np.flatnonzero(spanish.units < 25) for word in spanish.exercises[number].words}
    pupil = Pupil(spanish, bundle)
    pupil.take_placement(misses=lambda word: word.form not in early)
    assert spanish.units[numbers(pupil.practise(40))].min() > 1


def test_a_month_away_brings_new_words_as_well_as_reviews(spanish, bundle):
    pupil = Pupil(spanish, bundle)
    pupil.practise(150)
    pupil.now = pupil.now.after(30 * DAY)
    words = [word for choice in pupil.practise(30) for word in choice.words]
    assert any(word.new for word in words)
    assert any(word.days_since == 30 for word in words)


def test_it_keeps_to_the_allowed_sentences(spanish, bundle):
    choices = Pupil(spanish, bundle).practise(30, allowed=spanish.units == 45)
    assert set(spanish.units[numbers(choices)]) == {45}
    assert len(set(numbers(choices))) > 10


def test_a_scheduler_that_reads_other_features_is_refused(spanish, bundle, monkeypatch):
    monkeypatch.setitem(WIDTHS, "sentences", WIDTHS["sentences"] + 1)
    with pytest.raises(HabloError, match="another version"):
        Pupil(spanish, bundle)


def test_nothing_allowed_is_an_error(spanish, bundle):
    with pytest.raises(HabloError, match="No sentence is left"):
        Pupil(spanish, bundle).choose(allowed=np.zeros(len(spanish.lengths), bool))


@pytest.mark.parametrize("size", [1, 2, 3, 5])
@pytest.mark.parametrize("wrong", [False, True])
def test_a_tiny_deck_always_gives_a_choice(bundle, size, wrong):
    course = deck(["a", "b c d e", "f g h i j", "k l m", "n o p q"][:size])
    asked = numbers(Pupil(course, bundle).practise(40, misses=lambda word: wrong))
    assert size == 1 or all(first != second for first, second in pairwise(asked))
    assert wrong or set(asked) == set(range(size))


def test_a_choice_explains_itself(spanish, bundle):
    pupil = Pupil(spanish, bundle)
    pupil.practise(40)
    choice = pupil.choose()
    values = [candidate.value for candidate in choice.candidates]
    assert choice.candidates[0].exercise == choice.exercise
    assert values == sorted(values, reverse=True)
    assert [word.text for word in choice.words] == [word.text for word in spanish.exercises[choice.exercise].words]
    assert [word.new for word in choice.words] == pupil.beliefs.new_words(choice.exercise).tolist()
    assert sum(word.credit for word in choice.words) == pytest.approx(1)


def test_a_large_deck_is_drawn_from_and_starts_with_common_words(large_deck, bundle):
    sentences = sentences_of(large_deck)
    assert len(sentences.pool(sentences.frequency, np.random.default_rng(0)).exercises) < 2000
    choices = Pupil(large_deck, bundle).practise(20)
    assert max(choice.candidates[0].new_words for choice in choices) <= 2
    assert np.median([word.frequency for choice in choices for word in choice.words]) > 0.01
    assert min(word.frequency for choice in choices for word in choice.words) >= sentences.form_frequencies[300]


def test_a_large_deck_keeps_to_the_allowed_sentences(large_deck, bundle):
    allowed = np.arange(len(large_deck.lengths)) % 3 == 0
    assert allowed[numbers(Pupil(large_deck, bundle).practise(10, allowed=allowed))].all()
