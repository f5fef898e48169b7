import json
from collections import Counter
from dataclasses import asdict
from itertools import groupby

import numpy as np
import pytest

from engine.language.text import split_words
from engine.tracing.observation import Format
from engine.tutor.bank import word_bank
from engine.tutor.formats import choose_format
from engine.tutor.question import Question
from tests.engine.tutor.sitting import Sitting


@pytest.fixture(scope="module")
def questions(spanish, bundle):
    """Those of a learner who gets everything right."""
    return Sitting(spanish, bundle, sound=True).practise(150)


@pytest.mark.parametrize(
    ("risk", "expected"),
    [(0.8, {Format.BANK}), (0.35, {Format.TRANSLATE}), (0.05, {Format.TRANSLATE, Format.LISTEN})],
)
def test_formats_get_harder_as_words_get_stronger(risk, expected):
    rng = np.random.default_rng(0)
    assert {choose_format(np.full(4, risk), np.zeros(4, bool), set(Format), [], rng) for _ in range(20)} == expected


@pytest.mark.parametrize(("length", "heard"), [(1, False), (3, False), (4, True)])
def test_only_a_long_sentence_is_heard_with_a_new_word(length, heard):
    rng, new = np.random.default_rng(0), np.arange(length) == 0
    formats = {choose_format(np.full(length, 0.05), new, set(Format), [], rng) for _ in range(20)}
    assert (Format.LISTEN in formats) is heard


def test_nothing_is_spoken_until_sound_is_turned_on(spanish, bundle, questions):
    assert Format.LISTEN in {question.format for question in questions}
    assert Format.LISTEN not in {question.format for question in Sitting(spanish, bundle, terse=True).practise(80)}


def test_a_listening_question_shows_neither_side_of_its_sentence(questions):
    for question in (question for question in questions if question.format is Format.LISTEN and not question.note):
        assert question.prompt not in question.text and question.answer not in question.text


def test_scenes_come_once_the_learner_is_ready_and_run_to_their_end(questions):
    assert not any(question.line for question in questions[:5])
    scenes = [list(lines) for is_scene, lines in groupby((each.line for each in questions), key=bool) if is_scene]
    assert len(scenes) >= 2
    for lines in scenes[:-1]:
        assert [line.number for line in lines] == list(range(1, lines[0].total + 1))


def test_each_grammar_note_appears_once(questions):
    counts = Counter(question.note.point for question in questions if question.note)
    assert len(counts) >= 3 and set(counts.values()) == {1}


def test_a_question_survives_being_stored(questions):
    assert [Question.from_record(json.loads(json.dumps(asdict(question)))) for question in questions] == questions


def test_a_word_bank_holds_the_answer_and_some_distractors(spanish):
    rng = np.random.default_rng(0)
    for number in range(50, len(spanish.exercises), 97):
        tiles = Counter(tile.lower() for tile in word_bank(spanish, number, rng))
        needed = Counter(split_words(spanish.exercises[number].answer.lower(), "es"))
        assert not needed - tiles
        assert 2 <= (tiles - needed).total() <= 4
