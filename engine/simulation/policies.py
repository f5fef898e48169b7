"""The shipped scheduler and its rivals, as policies for a simulated run."""

import heapq
from abc import ABC, abstractmethod
from datetime import UTC, datetime, timedelta

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats
from engine.clock import Moment
from engine.scheduling.choice import Choice
from engine.scheduling.outlook import Outlook
from engine.scheduling.pace import BANDS, Pace
from engine.scheduling.pool import sentences_of
from engine.scheduling.scheduler import Scheduler
from engine.scheduling.shortlist import shortlist
from engine.simulation.learners import PAPER, REFERENCE, Learner
from engine.simulation.setup import Setup
from engine.tracing import bkt
from engine.tracing.beliefs import Beliefs
from engine.tracing.memory import NEVER, Memory
from engine.tracing.observation import Help, Observation


class Policy(ABC):
    """Every policy has a memory, if only because the tutor needs one to tell which words to show."""

    def __init__(self, setup: Setup) -> None:
        self.course = setup.taught
        self.memory = Memory(self.course)
        self.difficulty = setup.difficulty if setup.protocol.bounded else None
        self.band = BANDS[self.difficulty] if self.difficulty else None

    @abstractmethod
    def choose(self, moment: Moment, rng: Generator) -> Choice: ...

    def observe(self, exercise: int, observation: Observation) -> None:
        self.memory.observe(observation)


class TracedPolicy(Policy):
    """A policy that runs the tracer too."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.beliefs = Beliefs(self.course, setup.bundle)
        self.memory = self.beliefs.memory

    def observe(self, exercise: int, observation: Observation) -> None:
        self.beliefs.observe(observation)


class QNetwork(TracedPolicy):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._scheduler = Scheduler(self.course, setup.bundle)

    def choose(self, moment: Moment, rng: Generator) -> Choice:
        return self._scheduler.choose(self.beliefs, moment, rng, difficulty=self.difficulty, explain=False)


class Random(Policy):
    def choose(self, moment: Moment, rng: Generator) -> Choice:
        return Choice(int(rng.integers(len(self.course.lengths))))


class InOrder(Policy):
    def choose(self, moment: Moment, rng: Generator) -> Choice:
        return Choice(self.memory.answers % len(self.course.lengths))


class Greedy(Policy):
    """The best expected gain for each word typed, on BKT beliefs and within the Q-network's bounds.

    It is told the rates of the paper's or the reference learner, and counts what would be left after `horizon` nights.
    """

    def __init__(self, setup: Setup, horizon: int = 3) -> None:
        super().__init__(setup)
        self._traits = PAPER if setup.protocol.learner == "paper" else REFERENCE
        self._horizon = horizon
        self.memory = Memory(self.course, bkt.Rates(self._traits.learn, self._traits.slip, self._traits.guess))

    def choose(self, moment: Moment, rng: Generator) -> Choice:
        outlook = Outlook.of(self.memory, moment)
        gains = self._gains(outlook) * outlook.frequency
        pool = sentences_of(self.course).pool(gains, rng)
        pace = Pace.of(outlook, self.band) if self.band else None
        (best,) = shortlist(pool, pool.over_skills(gains) / pool.lengths, outlook, pace, 1)
        return Choice(int(pool.exercises[best]))

    def _gains(self, outlook: Outlook) -> Floats:
        days = outlook.records["days"]
        kept, kept_if_practised = (
            self._traits.retention(self.memory.skills, days, self._horizon)
            for days in (days, days + (outlook.records["day"] != outlook.moment.day))
        )
        return bkt.learn(outlook.known, self._traits.learn) * kept_if_practised - outlook.known * kept


class Oracle(Greedy):
    """Greedy on the learner's true state."""

    def __init__(self, setup: Setup, learner: Learner, horizon: int = 2) -> None:
        super().__init__(setup, horizon)
        self._learner = learner

    def _gains(self, outlook: Outlook) -> Floats:
        return self._learner.practice_gains(self._horizon)


class OneWeakWord(Policy):
    """i+1, as in AnkiMorphs: the shortest sentence whose one weak word is the most frequent."""

    def __init__(self, setup: Setup, weak_below: float = 0.25, rest: int = 30) -> None:
        super().__init__(setup)
        self._weak_below, self._rest = weak_below, rest

    def choose(self, moment: Moment, rng: Generator) -> Choice:
        outlook = Outlook.of(self.memory, moment)
        weak = outlook.known < self._weak_below
        wanted = weak * outlook.frequency
        pool = sentences_of(self.course).pool(wanted, rng)
        counts, asked = pool.over_forms(weak), self.memory.exercise_step[pool.exercises]
        resting = (asked != NEVER) & (self.memory.answers - asked < self._rest)
        places = np.arange(len(counts))
        for key in (resting, counts == 0, counts, -pool.over_forms(wanted), pool.lengths, asked):
            places = places[key[places] == key[places].min()]
        return Choice(int(pool.exercises[places[0]]))


class Cards(Policy):
    """A card for each sentence, as in Anki: those that are due, and then new ones in the course's order."""

    def __init__(self, setup: Setup, retention: float = 0.6, steps: tuple[int, ...] = (), forgiven: int = 2) -> None:
        """`steps` are Anki's learning steps in minutes. Up to `forgiven` words lacking still rates as "hard"."""
        import fsrs

        super().__init__(setup)
        waits = [timedelta(minutes=minutes) for minutes in steps]
        self._fsrs, self._forgiven = fsrs, forgiven
        self._model = fsrs.Scheduler(
            desired_retention=retention, learning_steps=waits, relearning_steps=waits[-1:], enable_fuzzing=False
        )
        self._cards: dict[int, fsrs.Card] = {}
        self._queue: list[tuple[datetime, int]] = []

    def choose(self, moment: Moment, rng: Generator) -> Choice:
        none_new = len(self._cards) == len(self.course.lengths)
        if self._queue and (none_new or self._queue[0][0] <= datetime.fromtimestamp(moment.utc, UTC)):
            return Choice(heapq.heappop(self._queue)[1])
        return Choice(len(self._cards))

    def observe(self, exercise: int, observation: Observation) -> None:
        super().observe(exercise, observation)
        now, rating = datetime.fromtimestamp(observation.moment.utc, UTC), self._fsrs.Rating
        lacking = sum(
            missed or level == Help.SHOWN for missed, level in zip(observation.mistakes, observation.help, strict=True)
        )
        card, _ = self._model.review_card(
            self._cards.get(exercise) or self._fsrs.Card(exercise, due=now),
            rating.Good if not lacking else rating.Hard if lacking <= self._forgiven else rating.Again,
            now,
        )
        self._cards[exercise] = card
        # As in Anki, a review is due from the start of its day.
        is_review = card.state is self._fsrs.State.Review
        heapq.heappush(self._queue, (card.due.replace(hour=0) if is_review else card.due, exercise))
