"""Decides what to ask and how, short of the wording."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from engine.arrays import Bools
from engine.clock import Moment
from engine.course.course import Course
from engine.course.exercise import Exercise
from engine.history.answer import Purpose
from engine.history.settings import Settings
from engine.models.bundle import Bundle
from engine.scheduling.choice import Choice, Difficulty
from engine.scheduling.scheduler import Scheduler
from engine.tracing import placement
from engine.tracing.observation import Format, Help
from engine.tutor.bank import word_bank
from engine.tutor.formats import choose_format, formats_of
from engine.tutor.question import Note, Question
from engine.tutor.reasons import Reasons, explain_choice
from engine.tutor.replay import Replay
from engine.tutor.scenes import Scenes

_ANSWERS_BETWEEN_NOTES = 3
_NEEDS_NO_NOTE = 0.8  # A learner this likely to know a unit's words is not told its grammar.


class Planner:
    def __init__(self, course: Course, bundle: Bundle, replay: Replay) -> None:
        self._course, self._replay = course, replay
        self._scheduler = Scheduler(course, bundle)
        self._scenes = Scenes(course)
        self._choice: Choice | None = None

    def next_question(
        self,
        settings: Settings,
        formats: Collection[Format] | None,
        allowed: Bools | None,
        now: Moment,
        rng: np.random.Generator,
    ) -> Question:
        beliefs, recent = self._replay.beliefs, self._replay.without_retries()
        formats = formats or formats_of(settings)
        self._choice = None

        def may_ask(number: int) -> bool:
            return allowed is None or bool(allowed[number])

        if self._is_placing(settings) and (number := placement.next_exercise(beliefs.memory, rng, allowed)) is not None:
            return replace(self._plain(self._course.exercises[number]), purpose=Purpose.PLACEMENT)
        conversing = Format.CONVERSE in formats
        if conversing and (number := self._scenes.continuing(recent, now)) is not None and may_ask(number):
            return self._reply(number, now)
        self._choice = self._scheduler.choose(beliefs, now, rng, allowed, Difficulty(settings.difficulty))
        chosen = self._choice.exercise
        if (
            conversing
            and (number := self._scenes.opening(chosen, beliefs, recent, now)) is not None
            and may_ask(number)
        ):
            return self._reply(number, now)

        question = self._taught(chosen, now)
        if question.format is Format.STUDY:
            return question
        risks = beliefs.predict(np.array([chosen]), now, Format.TRANSLATE, np.array(question.help))
        format = choose_format(risks, beliefs.new_words(chosen), formats, recent, rng)
        return replace(
            question, format=format, bank=word_bank(self._course, chosen, rng) if format is Format.BANK else ()
        )

    def reasons(self, question: Question, number: int, settings: Settings, now: Moment) -> Reasons:
        choice = self._choice
        if choice is None or choice.exercise != number:
            # It was chosen in an earlier run, or by a rule, so it is weighed on its own.
            alone = np.arange(len(self._course.units)) == number
            difficulty = Difficulty(settings.difficulty)
            choice = self._scheduler.choose(self._replay.beliefs, now, np.random.default_rng(0), alone, difficulty)
        return explain_choice(question, choice, self._course)

    def _is_placing(self, settings: Settings) -> bool:
        return self._course.outline.id in settings.placed and all(
            answer.purpose is Purpose.PLACEMENT for answer in self._replay.without_retries()
        )

    def _plain(self, exercise: Exercise) -> Question:
        units, unaided = self._course.outline.units, (Help.NONE,) * len(exercise.words)
        unit = units[exercise.unit].title if units else ""
        return Question(self._course.outline.id, exercise.prompt, exercise.answer, exercise.words, unaided, unit=unit)

    def _taught(self, number: int, now: Moment) -> Question:
        """With its new words shown, or its whole answer if some of them have no meaning to show."""
        exercise, new = self._course.exercises[number], self._replay.beliefs.new_words(number)
        question = replace(self._plain(exercise), note=self._note_due(exercise, now))
        if any(is_new and not word.meaning for word, is_new in zip(exercise.words, new, strict=True)):
            return question.in_view()
        return replace(question, help=tuple(Help.SHOWN if is_new else Help.NONE for is_new in new))

    def _reply(self, number: int, now: Moment) -> Question:
        return replace(self._taught(number, now), format=Format.CONVERSE, line=self._scenes.line_before(number))

    def _note_due(self, exercise: Exercise, now: Moment) -> Note | None:
        """The note of the sentence's unit, if the sentence shows its point.

        Other units' points turn up in set phrases and look-alike forms, where their notes would mislead.
        """
        units = self._course.outline.units
        if not units or any(answer.note for answer in list(self._replay.recent)[-_ANSWERS_BETWEEN_NOTES:]):
            return None
        unit, note = units[exercise.unit], Note.of(units[exercise.unit])
        is_met = not unit.point or any(map(unit.is_shown_by, exercise.words))
        is_unread = bool(note.text) and note.point not in self._replay.notes_met
        return note if is_met and is_unread and not self._knows_unit(exercise.unit, now) else None

    def _knows_unit(self, unit: int, now: Moment) -> bool:
        words, _ = self._course.gather(np.flatnonzero(self._course.units == unit))
        return bool(self._replay.beliefs.memory.known(now, words).mean() >= _NEEDS_NO_NOTE)
