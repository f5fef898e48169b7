import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.models.bundle import Bundle
from engine.phrasing.phraser import Phraser
from engine.phrasing.repertoire import Slot, split_pieces
from engine.phrasing.situation import Outcome, Reply, Situation
from engine.tracing.observation import Format
from export.phraser.dialogues import Dialogues
from tests.benchmarks.phrasing import PRAISE, faults, most_repeats

SOUP = Situation("My cousin made the soup.", "Mi primo hizo la sopa.", "My cousin made the soup.", "es")
HIT = Reply(Outcome.CORRECT, "Hola.")


@pytest.fixture(scope="module")
def phraser():
    return Phraser(Bundle())


@pytest.fixture(scope="module")
def written():
    return {piece.text: piece for piece in Dialogues().pieces}


def samples(phraser, situation, count=40):
    rng = np.random.default_rng(0)
    return [phraser.phrase(situation, rng) for _ in range(count)]


def pieces_of(wordings, written):
    return [written[text] for wording in wordings for text in split_pieces(wording.talk)]


@given(
    st.builds(
        Situation,
        prompt=st.text(min_size=1),
        answer=st.text(),
        english=st.text(),
        language=st.sampled_from(["es", "fr", "en", "de"]),
        format=st.sampled_from(Format),
        reply=st.none() | st.builds(Reply, st.sampled_from(Outcome), st.text(), st.sampled_from(["", "VERB", "X"])),
        difficulty=st.floats(0, 1),
        has_new_words=st.booleans(),
        strength=st.floats(0, 1),
        recent=st.lists(st.text()),
    )
)
def test_any_situation_gets_a_sound_wording(phraser, situation):
    assert faults(situation, phraser.phrase(situation, np.random.default_rng(0))) == []


def test_the_seed_decides_the_wording(phraser):
    assert samples(phraser, SOUP, 5) == samples(phraser, SOUP, 5)
    assert len(set(samples(phraser, SOUP, 5))) > 1


@pytest.mark.parametrize(
    ("format", "outcome"), list(zip(Format, ["correct", "almost", "wrong", "gave-up", "wrong"], strict=True))
)
def test_the_same_turn_again_and_again_stays_varied_and_secret(phraser, format, outcome):
    answer = "How would you say this in English?"
    situation = Situation("¿Cómo dirías esto en inglés?", answer, answer, "en", format, reply=Reply(Outcome(outcome)))
    rng, wordings = np.random.default_rng(0), []
    for _ in range(130):
        wordings.append(phraser.phrase(replace(situation, recent=[wording.talk for wording in wordings]), rng))
    assert not any(faults(situation, wording) for wording in wordings)
    assert most_repeats([wording.reaction for wording in wordings]) <= 5
    assert most_repeats([wording.lead_in for wording in wordings]) <= 5


def test_inflections_and_other_accepted_answers_are_secret_too(phraser):
    situation = Situation("Como.", "I eat.", "I eat.", "en", accepted="I [eat|have some food].")
    assert not any(re.search(r"\b(eat|food)", wording.talk.lower()) for wording in samples(phraser, situation))


def test_an_answer_that_rules_out_all_talk_gets_none(phraser, written):
    [wording] = samples(phraser, replace(SOUP, answer=" ".join(written)), 1)
    assert not wording.talk


def test_a_dictation_is_worded_the_same_whatever_its_sentence(phraser):
    soup = replace(SOUP, format=Format.LISTEN)
    assert samples(phraser, soup, 10) == samples(phraser, replace(soup, prompt="Why?", english="Why?"), 10)


def test_a_hit_is_praised_and_a_skip_gets_no_reaction(phraser):
    assert any(PRAISE.search(wording.reaction) for wording in samples(phraser, replace(SOUP, reply=HIT)))
    assert not any(wording.reaction for wording in samples(phraser, replace(SOUP, reply=Reply(Outcome.SKIPPED))))


def test_a_word_that_stuck_is_named_by_its_kind(phraser):
    reactions = " ".join(w.reaction for w in samples(phraser, replace(SOUP, reply=replace(HIT, pos="VERB"))))
    assert "verb" in reactions
    assert "noun" not in reactions


@pytest.mark.parametrize("language", ["es", "fr"])
def test_stronger_learners_hear_more_of_their_language(phraser, written, language):
    def share(strength):
        wordings = samples(phraser, replace(SOUP, language=language, reply=HIT, strength=strength))
        languages = [piece.language for piece in pieces_of(wordings, written)]
        assert set(languages) <= {"en", language}
        return languages.count(language) / len(languages)

    assert 0 == share(0.05) < share(0.25) < 0.6 < share(0.8)


@pytest.mark.parametrize("language", ["en", "de"])
def test_other_courses_are_tutored_in_english(phraser, written, language):
    wordings = samples(phraser, replace(SOUP, language=language, reply=HIT, strength=0.9), 20)
    assert {piece.language for piece in pieces_of(wordings, written)} == {"en"}


@pytest.mark.parametrize(
    ("english", "topic"),
    [("The goat and the horse are outside.", "animals"), ("It rains a lot here.", "weather"), ("cheese", "food")],
)
def test_the_scene_follows_the_sentence(phraser, written, english, topic):
    pieces = pieces_of(samples(phraser, Situation(english, "", english, "de")), written)
    topics = [piece.needs.split()[0] for piece in pieces if piece.slot == Slot.SCENE]
    assert topics.count(topic) > 10
