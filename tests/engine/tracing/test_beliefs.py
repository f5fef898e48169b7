from dataclasses import replace

import numpy as np
import pytest

from engine.clock import DAY
from engine.course.catalog import load_course
from engine.course.course import Course, Outline
from engine.course.exercise import Exercise, Word
from engine.errors import HabloError
from engine.models.bundle import Bundle
from engine.tracing.beliefs import Beliefs
from engine.tracing.observation import Format, Help
from tests.engine.tracing.sample import COURSE, GATO, NOON, PERRO, answer

BUNDLE = Bundle()
EVERY = np.arange(len(COURSE.exercises))
LESSON = [answer(exercise, help=Help.SHOWN) for exercise in EVERY]


def after(*answers, course=COURSE):
    beliefs = Beliefs(course, BUNDLE)
    for observation in answers:
        beliefs.observe(observation)
    return beliefs


def gato(beliefs, days=0, **options):
    return beliefs.predict(np.array([0]), NOON.after(days * DAY), **options)[1]


def test_a_prediction_rises_after_misses_and_falls_after_hits():
    start = [*LESSON, answer(0)]
    missed, hit = (after(*start, *[answer(0, words)] * 3) for words in ([GATO], []))
    assert gato(hit) < gato(after(*start)) < gato(missed)
    assert not np.allclose(hit.state, missed.state)


def test_predicted_errors_rise_after_a_month_away():
    learned = after(*LESSON, answer(0, [GATO]), answer(1, [PERRO]), answer(0), answer(0))
    assert gato(learned, days=30) > gato(learned) + 0.1
    # Someone who has never missed a word may have known them all along, so they are expected to lose less.
    flawless = after(*LESSON, answer(0), answer(0))
    assert gato(learned, days=30) > gato(flawless, days=30) > 2 * gato(flawless)


def test_help_and_easier_formats_lower_the_prediction():
    beliefs = after(*LESSON, answer(0, [GATO]))
    assert gato(beliefs, help=Help.SHOWN) < gato(beliefs, help=Help.HINT) < gato(beliefs)
    assert gato(beliefs, format=Format.STUDY) < gato(beliefs, format=Format.BANK) < gato(beliefs)


def test_a_beginner_will_miss_unseen_words_and_an_expert_will_not():
    course = load_course("es")
    asked, unseen = np.arange(0, 300, 20), np.arange(310, 380)
    beginner = after(*(answer(n, course.exercises[n].words, course=course) for n in asked.tolist()), course=course)
    expert = after(*(answer(n, course=course) for n in asked.tolist()), course=course)
    assert beginner.predict(unseen, NOON).mean() > 0.75
    assert expert.predict(unseen, NOON).mean() < 0.25
    assert sum(beginner.new_words(n).sum() for n in unseen) > 20 > sum(expert.new_words(n).sum() for n in unseen)


def test_it_learns_in_a_language_that_it_never_saw():
    words = tuple(map(Word, ["кошка", "пьёт", "молоко"]))
    course = Course.of(Outline("ru", "Russian", "ru"), [Exercise("The cat drinks milk.", "", "", words)])
    beliefs = after(*[answer(0, words[2:], course=course)] * 3, course=course)
    *hit, missed = beliefs.predict(np.array([0]), NOON)
    assert max(hit) < missed - 0.2


def test_a_sentence_is_predicted_alike_alone_and_among_others():
    beliefs = after(*LESSON)
    alone = [beliefs.predict(np.array([exercise]), NOON) for exercise in EVERY]
    assert beliefs.predict(EVERY, NOON) == pytest.approx(np.concatenate(alone), abs=1e-5)


def test_a_snapshot_restores_the_beliefs_exactly():
    beliefs = after(*LESSON, answer(0, [GATO]))
    restored = after(answer(1), answer(2))
    restored.restore(beliefs.snapshot())
    for twin in (beliefs, restored):
        twin.observe(answer(0, moment=NOON.after(DAY)))
    assert restored.snapshot() == beliefs.snapshot()
    assert restored.predict(EVERY, NOON).tolist() == beliefs.predict(EVERY, NOON).tolist()


def test_a_snapshot_does_not_grow_with_the_answers():
    assert len(after(*LESSON * 50).snapshot()) == len(after(*LESSON).snapshot())


def test_a_tracer_of_an_unknown_kind_is_refused():
    bundle = Bundle()
    bundle.cards["tracer"] = replace(bundle.cards["tracer"], settings={"kind": "crystal ball"})
    with pytest.raises(HabloError, match="unknown kind"):
        Beliefs(COURSE, bundle)


@pytest.mark.parametrize(
    "observation",
    [
        answer(1, missed=[PERRO]),
        answer(3),
        answer(1, help=Help.HINT),
        answer(1, format=Format.BANK),
        answer(1, moment=NOON.after(DAY)),
        replace(answer(1), words=answer(0).words),
    ],
)
def test_a_prediction_changes_nothing_that_follows(observation):
    asked = after(*LESSON)
    asked.predict(EVERY[:3], NOON)
    for _ in range(2):
        asked.observe(observation)
    expected = after(*LESSON, observation, observation).predict(EVERY, NOON)
    assert asked.predict(EVERY, NOON) == pytest.approx(expected, abs=1e-6)
