"""Simulated learners. Their rates are assumptions, not fits to people."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

import numpy as np
from numpy.random import Generator

from engine.arrays import Bools, Floats, Ints
from engine.clock import Moment
from engine.course.course import Course
from engine.course.exercise import Exercise
from engine.errors import HabloError
from engine.simulation.protocols import LEARNERS
from engine.tracing import bkt
from engine.tracing.observation import Format, Help, Observation
from engine.tracing.skills import PADDING, Skills, skills_of

# The chance that the format, or the help, hands over a word that the learner would have missed.
_FORMAT_GIVES = {Format.TRANSLATE: 0, Format.CONVERSE: 0, Format.LISTEN: 0.35, Format.BANK: 0.55, Format.STUDY: 0.98}
_HELP_GIVES = np.array([{Help.NONE: 0, Help.HINT: 0.35, Help.SHOWN: 0.98}[level] for level in Help])
_CONSOLIDATION = 1.6
_LONG_KNOWN = 100  # The days of practice behind a word that was known before the course.


@dataclass(frozen=True, slots=True)
class Traits:
    learn: float  # The chance that one exposure teaches a skill.
    slip: float
    guess: float
    forget: float = 0.0  # The chance that a night takes away a word practised on one day only.
    level: float = 0.0  # The share of the course's running words known at the start.
    spread: float = 0.0  # How much words differ in ease: the deviation of the logarithm of their learning rates.
    lasting: float = 0.0  # The chance that a word, when it is learned, is learned for good (Atkinson, 1972).

    def nightly_loss(self, days: Ints) -> Floats:
        return self.forget / np.maximum(days, 1) ** _CONSOLIDATION

    def retention(self, skills: Skills, days: Ints, nights: int) -> Floats:
        """The chance that each skill, practised on so many days, outlasts some nights. Grammar always does."""
        by_days = (1 - self.nightly_loss(np.arange(days.max() + 1))) ** nights
        kept = by_days.take(days)
        kept[: skills.first_form] = 1
        return kept


PAPER = Traits(learn=0.1, slip=0.1, guess=0.001)
REFERENCE = Traits(learn=0.45, slip=0.1, guess=0.05, forget=0.2)


class Learner:
    """A BKT learner: each skill is known or not, and a word is known when all of its skills are."""

    def __init__(self, course: Course, traits: Traits, rng: Generator) -> None:
        self.course = course
        self.traits = traits
        self.skills = skills_of(course)
        self.day = 0
        self._rng = rng
        self.learn_rates = np.minimum(traits.learn * rng.lognormal(0, traits.spread, self.skills.count), 1)
        self._known = _head_start(self.skills, traits.level, rng)
        self.days_practised: Ints = np.where(self._known, _LONG_KNOWN, 0)
        self.for_good = np.zeros(self.skills.count, bool)
        self._last_day = np.full(self.skills.count, -1)

    def answer(self, exercise: int, format: Format = Format.TRANSLATE, help: Help | Ints = Help.NONE) -> Bools:
        """Which words the learner gets wrong. They then learn from the right answer."""
        rows = self.skills.of_word[self.course.tokens[self.course.starts[exercise] : self.course.starts[exercise + 1]]]
        recalled = self._recall(rows)
        correct = bkt.p_correct(recalled.all(axis=1).astype(float), self.traits.slip, self.traits.guess)
        missed = (1 - correct) * (1 - _FORMAT_GIVES[format]) * (1 - _HELP_GIVES[help])
        self._practise(rows, recalled)
        return self._rng.random(len(rows)) < missed

    def sleep(self, nights: int = 1) -> None:
        self._known &= self._rng.random(self.skills.count) < self.retention(nights)
        self.day += nights

    def known(self, nights: int = 0) -> Floats:
        """The true chance that each of the course's words is known after some more nights without practice."""
        return self.skills_known(nights)[self.skills.of_word.T].prod(axis=0)

    def skills_known(self, nights: int = 0) -> Floats:
        return self._known * self.retention(nights)

    def practice_gains(self, nights: int) -> Floats:
        """What one exposure now would add to the chance that each skill is known some nights later."""
        practised = bkt.learn(self._known.astype(float), self.learn_rates)
        return practised * self.retention(nights, self.unpractised_today) - self.skills_known(nights)

    @property
    def unpractised_today(self) -> Bools:
        return self._last_day != self.day

    def retention(self, nights: int, more_days: Ints | Bools | int = 0) -> Floats:
        """The chance that each skill outlasts some nights, after so many more days of practice."""
        kept = self.traits.retention(self.skills, np.add(self.days_practised, more_days), nights)
        return np.maximum(kept, self.for_good)

    def _recall(self, rows: Ints) -> Bools:
        return self._known[rows]

    def _practise(self, rows: Ints, recalled: Bools) -> None:
        draws, rates = self._rng.random(rows.shape), self.learn_rates[rows]
        self.for_good[rows[~self._known[rows] & (draws < rates * self.traits.lasting)]] = True
        self._known[rows[draws < rates]] = True
        self.days_practised[rows] += self._last_day[rows] != self.day
        self._last_day[rows] = self.day


class FsrsLearner(Learner):
    """Another family: once a word has sunk in, it fades and strengthens as an FSRS card does."""

    def __init__(self, course: Course, traits: Traits, rng: Generator) -> None:
        import fsrs

        super().__init__(course, traits, rng)
        self._fsrs = fsrs
        self._model = fsrs.Scheduler(enable_fuzzing=False)
        self._cards = {
            form: fsrs.Card(form, fsrs.State.Review, stability=10.0 * _LONG_KNOWN, difficulty=5, last_review=_date(0))
            for form in np.flatnonzero(self._known).tolist()
            if form >= self.skills.first_form
        }
        self._retention: dict[int, Floats] = {}  # By the number of nights from today.

    def sleep(self, nights: int = 1) -> None:
        self.day += nights
        self._retention.clear()

    def practice_gains(self, nights: int) -> Floats:
        """Roughly: a day's first review saves what the nights would have taken."""
        return np.where(self._known, (1 - self.retention(nights)) * self.unpractised_today, self.learn_rates)

    def retention(self, nights: int, more_days: Ints | Bools | int = 0) -> Floats:
        if nights not in self._retention:
            self._retention[nights] = np.ones(self.skills.count)
            self._retention[nights][list(self._cards)] = [self._retrievability(form, nights) for form in self._cards]
        return self._retention[nights]

    def _retrievability(self, form: int, nights: int) -> float:
        card = self._cards.get(form)
        return self._model.get_card_retrievability(card, _date(self.day + nights)) if card else 0

    def _recall(self, rows: Ints) -> Bools:
        recalled = super()._recall(rows)
        recalled[:, 0] = self._rng.random(len(rows)) < [self._retrievability(form, 0) for form in rows[:, 0].tolist()]
        return recalled

    def _practise(self, rows: Ints, recalled: Bools) -> None:
        super()._practise(rows, recalled)
        for form, remembered in dict(zip(rows[:, 0].tolist(), recalled[:, 0], strict=True)).items():
            if self._known[form]:
                card = self._cards.get(form) or self._fsrs.Card(form, due=_date(self.day))
                rating = self._fsrs.Rating.Good if remembered else self._fsrs.Rating.Again
                self._cards[form], _ = self._model.review_card(card, rating, _date(self.day))
                for nights, kept in self._retention.items():
                    kept[form] = self._retrievability(form, nights)


def make_learner(kind: str, course: Course, rng: Generator, **changes: float) -> Learner:
    """A learner of one of the four kinds, with any of its `Traits` changed."""
    if kind not in LEARNERS:
        raise HabloError(f"There is no learner {kind!r}; choose one of {', '.join(LEARNERS)}.")
    traits = draw_traits(rng) if kind == "individual" else PAPER if kind == "paper" else REFERENCE
    return (FsrsLearner if kind == "fsrs" else Learner)(course, replace(traits, **changes), rng)


def draw_traits(rng: Generator) -> Traits:
    """An individual. The abler ones learn faster, slip less and forget less, and half are beginners."""
    learning, care, memory = np.clip(rng.random() + rng.normal(0, 0.2, 3), 0, 1).tolist()
    return Traits(
        learn=0.15 + 0.5 * learning,
        slip=0.15 - 0.12 * care,
        guess=rng.uniform(0, 0.1),
        forget=0.3 - 0.25 * memory,
        level=max(0.0, rng.uniform(-0.6, 0.6)),
        spread=0.3,
    )


def observation_of(exercise: Exercise, mistakes: Bools, help: Ints, moment: Moment) -> Observation:
    """A translation as the tutor would record it."""
    levels = tuple(map(Help, help.tolist()))
    return Observation(exercise.prompt, exercise.words, tuple(mistakes.tolist()), levels, Format.TRANSLATE, moment)


def _head_start(skills: Skills, level: float, rng: Generator) -> Bools:
    """Forms that add up to a share of the running words, the commoner the likelier, with the grammar they use."""
    uses = skills.form_uses
    order = np.argsort(-uses * rng.lognormal(0, 1, skills.count))
    known = np.zeros(skills.count, bool)
    known[order] = uses[order].cumsum() - uses[order] / 2 < level * uses.sum()
    known[skills.of_word[known[skills.form_of_word]]] = True
    known[PADDING] = True
    return known


def _date(day: int) -> datetime:
    return datetime(2000, 1, 1, tzinfo=UTC) + timedelta(days=day)
