"""A belief about each skill: Bayesian knowledge tracing, with forgetting."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Bools, Floats, Ints
from engine.clock import DAY, Moment
from engine.course.course import Course
from engine.course.exercise import Word
from engine.tracing import bkt, forgetting
from engine.tracing.durability import Durability
from engine.tracing.level import OUTSIDE_CELL, Level
from engine.tracing.observation import Format, Help, Observation
from engine.tracing.skills import PADDING, skills_of
from engine.tracing.snapshot import Arrays

RATES = bkt.Rates(learn=0.35, slip=0.1, guess=0.03)
NEVER = 0  # Steps count from 1.
RECORD = np.dtype(
    [
        ("known", "f8"),  # Just after the last answer that used the skill.
        ("stability", "f8"),
        ("time", "f8"),  # Of that answer, as are `step`, `day` and `last_missed`.
        ("step", "i4"),
        ("day", "i4"),
        ("days", "i4"),  # On how many days it was practised.
        ("seen", "i4"),  # In how many answers, whether shown or asked.
        ("missed", "i4"),
        ("last_missed", "?"),
        ("cell", "i2"),  # Where `Level` keeps its prior.
    ],
    align=True,
)
Records = NDArray[Any]

# The chance that the format, or the help, supplies a word that the learner does not know.
_FORMAT_GIVES = {Format.TRANSLATE: 0.0, Format.CONVERSE: 0.0, Format.LISTEN: 0.3, Format.BANK: 0.5, Format.STUDY: 1.0}
_HELP_GIVES = np.array([{Help.NONE: 0.0, Help.HINT: 0.35, Help.SHOWN: 1.0}[level] for level in Help])
_PROBABLY_KNOWN = 0.6
_RECENCY = 0.97
_DOUBT = 1e-4  # A belief that reached certainty could never change again.


class Memory:
    """Arguments named `words` are numbers of course words, such as `course.gather` gives."""

    def __init__(self, course: Course, rates: bkt.Rates = RATES) -> None:
        self.course = course
        self.rates = rates
        self.skills = skills_of(course)
        self.level = Level(self.skills)
        self.durability = Durability()
        self.answers = 0
        self.last_time = 0.0
        # Fading counts of the words that were asked after being taught, and of those missed.
        self.recent_asked = self.recent_missed = 0.0
        self.exercise_step = np.full(len(course.lengths), NEVER, np.int32)
        self._outside: dict[str, int] = {}
        self.records = self._blank_records()  # One for each skill.

    def known(self, moment: Moment, words: Ints | None = None) -> Floats:
        """P(known) of some words, or of every word of the course."""
        rows = self.skills.of_word if words is None else self.skills.of_word[words]
        return self.recall(self.records.take(rows[:, 0]), moment) * self.grammar_known(rows, moment)

    def knowledge(self, moment: Moment) -> float:
        """The share of the course's running words that is known."""
        return float(np.average(self.known(moment), weights=self.skills.word_uses))

    def records_of(self, words: Ints) -> Records:
        """The record of each word's form."""
        return self.records.take(self.skills.form_of_word[words])

    def is_new(self, words: Ints) -> Bools:
        """Which words must be shown before they are asked: those never met and probably unknown."""
        return self.are_new(self.records_of(words))

    def are_new(self, records: Records) -> Bools:
        return (records["seen"] == 0) & (self.level.prior_of_cell < _PROBABLY_KNOWN).take(records["cell"])

    def recall(self, records: Records, moment: Moment) -> Floats:
        """P(known) of some skills: the prior until one is met, and a fading belief from then on."""
        faded = records["known"] * retention(records, moment)
        return np.where(records["seen"], faded, self.level.prior_of_cell.take(records["cell"]))

    def grammar_known(self, rows: Ints, moment: Moment) -> Floats:
        """P(all of the grammar is known), for rows of skills."""
        grammar = self.recall(self.records[: self.skills.first_form], moment)
        grammar[PADDING] = 1
        return grammar[rows[:, 1:].T].prod(axis=0)

    def guess(self, format: Format, help: Ints) -> Floats:
        """The chance of getting an unknown word right. For a word in view it equals that for a known word."""
        withheld = (1 - _FORMAT_GIVES[format]) * (1 - _HELP_GIVES[help])
        return self.rates.guess * withheld + (1 - self.rates.slip) * (1 - withheld)

    def skill_rows(self, words: Sequence[Word]) -> Ints:
        """Rows like `Skills.of_word` for any words. A form that the course lacks is given a record."""
        rows = [[self._form_number(word.form), *self.skills.grammar_of(word)] for word in words]
        return np.array(rows, np.intp).reshape(len(words), self.skills.of_word.shape[1])

    def observe(self, observation: Observation) -> None:
        self.answers += 1
        self.last_time = observation.moment.utc
        if (exercise := self.course.find(observation.prompt)) is not None:
            self.exercise_step[exercise] = self.answers
        rows = self.skill_rows(observation.words)
        mistakes = np.array(observation.mistakes, bool)
        guess = self.guess(observation.format, np.array(observation.help, np.intp))
        forms = self.records.take(rows[:, 0])
        first = forms["seen"] == 0
        if first.any():
            self.level.observe(forms["cell"][first], mistakes[first], self.rates.slip, guess[first])
        self.durability.observe(forms["known"], retention(forms, observation.moment), mistakes, self.rates.slip, guess)
        asked = mistakes[~first & (guess < 1 - self.rates.slip)].tolist()
        self.recent_asked = _RECENCY * self.recent_asked + len(asked)
        self.recent_missed = _RECENCY * self.recent_missed + sum(asked)
        self._update_skills(rows, mistakes, guess, observation.moment)

    def save(self) -> Arrays:
        met, asked = np.flatnonzero(self.records["seen"]), np.flatnonzero(self.exercise_step)
        return {
            "totals": np.array([self.answers, self.last_time, self.recent_asked, self.recent_missed]),
            "level": self.level.evidence,
            "durability": self.durability.evidence,
            "outside": np.array(list(self._outside), np.str_),
            "met": met,
            "asked": asked,
            "steps": self.exercise_step[asked],
            **{field: self.records[field][met] for field in RECORD.names or ()},
        }

    def load(self, arrays: Arrays) -> None:
        """Takes what `save` gave on the same course."""
        answers, self.last_time, self.recent_asked, self.recent_missed = arrays["totals"].tolist()
        self.answers = int(answers)
        self.level.weigh(arrays["level"])
        self.durability.evidence = arrays["durability"]
        self._outside = {form: number for number, form in enumerate(arrays["outside"].tolist(), self.skills.count)}
        self.exercise_step[:] = NEVER
        self.exercise_step[arrays["asked"]] = arrays["steps"]
        self.records = self._blank_records()
        for field in RECORD.names or ():
            self.records[field][arrays["met"]] = arrays[field]

    def _update_skills(self, rows: Ints, mistakes: Bools, guess: Floats, moment: Moment) -> None:
        skills = np.array(sorted({PADDING, *rows.ravel().tolist()}))
        places = skills.searchsorted(rows)
        records = self.records.take(skills)
        before = np.minimum(np.maximum(self.recall(records, moment), _DOUBT), 1 - _DOUBT)
        before[PADDING] = 1 - _DOUBT**2
        prior = before[places]
        gain = _odds(bkt.share_blame(prior, mistakes, self.rates.slip, guess)) / _odds(prior)
        # Several words may share a skill, and each brings its own evidence.
        odds = _odds(before) * np.exp(np.bincount(places.ravel(), np.log(gain).ravel(), len(skills)).clip(-20, 20))
        after = odds / (1 + odds)
        missed = np.bincount(places[mistakes].ravel(), minlength=len(skills)) > 0

        records["stability"] = np.where(
            records["seen"],
            forgetting.next_stability(records["stability"], retention(records, moment), np.minimum(after / before, 1)),
            forgetting.first_stability(np.where(skills < self.skills.first_form, 1, after)),
        )
        records["known"] = bkt.learn(after, self.rates.learn)
        records["days"] += (records["day"] != moment.day) | (records["seen"] == 0)
        records["time"], records["day"], records["step"] = moment.utc, moment.day, self.answers
        records["seen"] += 1
        records["missed"] += missed
        records["last_missed"] = missed
        self.records.put(skills[1:], records[1:])

    def _form_number(self, form: str) -> int:
        if number := self.skills.forms.get(form) or self._outside.get(form):
            return number
        self._outside[form] = number = self.skills.count + len(self._outside)
        if number == len(self.records):
            self.records = np.concatenate([self.records, _blank(np.full(64, OUTSIDE_CELL))], dtype=RECORD)
        return number

    def _blank_records(self) -> Records:
        return _blank(np.append(self.level.profiles.cell_of_skill, np.full(len(self._outside), OUTSIDE_CELL)))


def retention(records: Records, moment: Moment) -> Floats:
    """The share of each memory that is left. If the clock has jumped back, no time has passed."""
    return forgetting.retention(np.maximum(moment.utc - records["time"], 0) / DAY, records["stability"])


def _blank(cells: Ints) -> Records:
    records = np.zeros(len(cells), RECORD)
    records["cell"] = cells
    records["stability"] = forgetting.NEW_STABILITY
    return records


def _odds(probability: Floats) -> Floats:
    return probability / np.maximum(1 - probability, 1e-15)
