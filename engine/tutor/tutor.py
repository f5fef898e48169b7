"""The one tutor that the app, line mode and the simulator all drive."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Bools
from engine.clock import Moment
from engine.course.amended import own_exercise, with_sentences
from engine.course.course import Course
from engine.errors import HabloError
from engine.grading.grade import Verdict
from engine.grading.grader import Grader
from engine.history.amendment import Amendment, Kind, own_sentences
from engine.history.answer import Answer, Purpose, Status
from engine.history.history import History
from engine.history.settings import Settings
from engine.language.text import normalise
from engine.models.bundle import Bundle
from engine.phrasing.phraser import Phraser
from engine.tracing.memory import Memory
from engine.tracing.observation import Format, Help
from engine.tutor import progress
from engine.tutor.planner import Planner
from engine.tutor.question import Note, Question
from engine.tutor.reasons import Reasons
from engine.tutor.replay import Replay
from engine.tutor.situation import NO_REPLY, last_reply, situation_of
from engine.tutor.standing import Standing

_LONGEST_PAUSE = 300.0  # Seconds. Beyond this the learner was away, not thinking.


class _Step(NamedTuple):
    """Something that the learner did with a question."""

    question: Question
    reverse: Callable[[], object]
    answered: bool = False


class Tutor:
    """`answer` only grades and stores, so that feedback is at once; the models run in `ask`, which stores nothing.

    Any thread may call it, but only one at a time. `formats`, if given, overrides the settings' choice.
    """

    def __init__(
        self,
        course: Course,
        bundle: Bundle,
        history: History,
        settings: Settings,
        formats: Collection[Format] | None = None,
        seed: int = 0,
    ) -> None:
        self.history, self._settings = history, settings
        self._original, self._bundle, self._formats, self._seed = course, bundle, formats, seed
        self._id = course.outline.id
        self._skipped: list[str] = []
        self._steps: list[_Step] = []
        self._focus: Bools | None = None
        self._amendments = self._read_amendments()
        self._phraser = Phraser(bundle)
        self._open_course()

    @property
    def settings(self) -> Settings:
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._settings = settings
        self._open_grader()

    @property
    def memory(self) -> Memory:
        self.replay.catch_up()
        return self.replay.beliefs.memory

    def ask(self, now: Moment) -> Question:
        rng = np.random.default_rng([self._seed, self.memory.answers, len(self._skipped)])
        question = self._planner.next_question(self.settings, self._formats, self._allowed(), now, rng)
        if self.settings.terse:
            return question
        reply = None if not self._steps else last_reply(self.replay) if self._steps[-1].answered else NO_REPLY
        wording = self._phraser.phrase(situation_of(question, self._number(question), reply, self.replay, now), rng)
        return replace(question, reaction=wording.reaction, lead_in=wording.lead_in)

    def why(self, question: Question, now: Moment) -> Reasons:
        self.replay.catch_up()
        return self._planner.reasons(question, self._number(question), self.settings, now)

    def note_for(self, question: Question) -> Note | None:
        """The note that came with a question, or else that of its unit."""
        units, number = self.course.outline.units, self.course.units[self._number(question)]
        return question.note or (Note.of(units[number]) if units and units[number].note else None)

    def can_ask(self, question: Question) -> bool:
        """Whether a question from an earlier run is still in the course as it was."""
        number = self.course.find(question.prompt)
        return (
            question.course == self._id
            and number is not None
            and self.course.exercises[number].answer == question.answer
        )

    def mark(self, question: Question, typed: str, now: Moment, seconds: float = 0.0) -> Answer:
        """Stores nothing. The last grade is remembered, so marking a draft ahead of time makes `answer` quicker."""
        claimed = tuple(each.text for each in self.amendments(Kind.ACCEPT) if each.prompt == question.prompt)
        exercise = self.course.exercises[self._number(question)]
        grade = self._grade(exercise, typed, claimed, question.format is Format.LISTEN)
        helped = {word.form: level for word, level in zip(question.words, question.help, strict=True)}
        return Answer(
            course=self._id,
            moment=now,
            prompt=question.prompt,
            typed=typed,
            marked=grade,
            help=tuple(helped.get(marked.word.form, Help.NONE) for marked in grade.words),
            format=question.format,
            purpose=question.purpose,
            text=question.text,
            talk=question.talk,
            note=question.note.point if question.note else "",
            seconds=min(max(seconds, 0.0), _LONGEST_PAUSE),
        )

    def answer(
        self,
        question: Question,
        typed: str,
        now: Moment,
        seconds: float = 0.0,
        flushing: Callable[[Answer], object] | None = None,
    ) -> Answer:
        """Returns once the answer is on disk. Nothing typed means "I don't know"."""
        answer = self.history.add(self.mark(question, typed, now, seconds), flushing)
        self._steps.append(_Step(question, lambda: self._revise(answer, Status.UNDONE), answered=True))
        return answer

    def claim(self, answer: Answer) -> Answer:
        """Regrades an answer as right and accepts it from now on. On a claimed answer, takes that back."""
        if answer.status is Status.CLAIMED:
            return self._revise(answer, Status.KEPT)
        if answer.marked.verdict is Verdict.CORRECT:
            raise HabloError("That answer is already marked correct.")
        if not any(marked.typed for marked in answer.marked.words):
            raise HabloError("There is nothing to accept, because no words were typed.")
        return self._revise(answer, Status.CLAIMED)

    def skip(self, question: Question) -> None:
        """Leaves a sentence out for the rest of this sitting. To skip typing it again leaves nothing out."""
        if question.purpose is Purpose.RETRY:
            return
        self._skipped.append(question.prompt)
        self._steps.append(_Step(question, self._skipped.pop))

    def hide(self, question: Question) -> None:
        """Leaves a sentence out for good."""
        if len(self.amendments(Kind.HIDE)) + 1 >= len(self.course.units):
            raise HabloError("This is the last sentence left, so it cannot be hidden; bring back another first.")
        amendment = Amendment(self._id, question.prompt, Kind.HIDE)
        self._amend(amendment)
        self._steps.append(_Step(question, lambda: self.take_back(amendment)))

    def undo(self) -> Question:
        """Reverses this sitting's last answer, skip or hiding, and returns its question."""
        if not self._steps:
            raise HabloError("There is nothing to undo.")
        self._steps[-1].reverse()
        return self._steps.pop().question

    def write_sentence(self, prompt: str, answer: str) -> None:
        """Adds a sentence to the course, or corrects the one with this prompt."""
        prompt, answer = normalise(prompt), normalise(answer)
        own_exercise(prompt, answer, self.course.outline.language)
        earlier = [replace(each, active=False) for each in self.amendments(Kind.WRITE) if each.prompt == prompt]
        self._amend(*earlier, Amendment(self._id, prompt, Kind.WRITE, answer))

    def amendments(self, kind: Kind) -> list[Amendment]:
        return [amendment for amendment in self._amendments if amendment.kind is kind]

    def take_back(self, amendment: Amendment) -> None:
        self._amend(replace(amendment, active=False))

    def focus_on_unit(self, unit: int) -> None:
        self._narrow(self.course.units == unit, "That unit has no sentences to practise; choose another.")

    def focus_on_weak_words(self, now: Moment) -> None:
        weak = progress.sentences_with_weak_words(self.memory, now)
        self._narrow(weak, "None of the words that you have met is weak; carry on with the course.")

    def clear_focus(self) -> None:
        self._focus = None

    def standing(self, now: Moment) -> Standing:
        return progress.standing(self.memory, self.history, now)

    def _open_course(self) -> None:
        self.course = with_sentences(self._original, own_sentences(self._amendments))
        self.replay = Replay(self.course, self._bundle, self.history)
        self._planner = Planner(self.course, self._bundle, self.replay)
        self._open_grader()

    def _open_grader(self) -> None:
        self._grade = lru_cache(maxsize=1)(Grader(self.course, self.settings.strict_accents).grade)

    def _number(self, question: Question) -> int:
        number = self.course.find(question.prompt)
        if number is None:
            raise HabloError("That sentence is no longer in the course; skip it.")
        return number

    def _allowed(self) -> Bools | None:
        """What is not hidden. The focus and the skips narrow that, unless they would leave nothing."""
        hidden = [amendment.prompt for amendment in self.amendments(Kind.HIDE)]
        if not hidden and not self._skipped and self._focus is None:
            return None
        allowed = np.ones(len(self.course.units), bool)
        for narrowing in (self._all_but(hidden), self._focus, self._all_but(self._skipped)):
            if narrowing is not None and (allowed & narrowing).any():
                allowed &= narrowing
        return allowed

    def _all_but(self, prompts: list[str]) -> Bools:
        mask = np.ones(len(self.course.units), bool)
        mask[[number for number in map(self.course.find, prompts) if number is not None]] = False
        return mask

    def _narrow(self, focus: Bools, complaint: str) -> None:
        if not focus.any():
            raise HabloError(complaint)
        self._focus = focus

    def _revise(self, answer: Answer, status: Status) -> Answer:
        before = self.history.revise(answer, status)
        if Status.CLAIMED in (before, status):
            self._amend(Amendment(self._id, answer.prompt, Kind.ACCEPT, answer.typed, active=status is Status.CLAIMED))
        return replace(answer, status=status)

    def _amend(self, *amendments: Amendment) -> None:
        self.history.amend(*amendments)
        sentences, self._amendments = own_sentences(self._amendments), self._read_amendments()
        if own_sentences(self._amendments) != sentences:
            self.clear_focus()
            self._open_course()

    def _read_amendments(self) -> list[Amendment]:
        return [amendment for amendment in self.history.amendments(self._id) if amendment.active]
