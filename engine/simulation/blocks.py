"""The paper's protocol: blocks of teaching and test exercises, and a reward for the gain on each test."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats, Ints
from engine.clock import Moment
from engine.errors import HabloError
from engine.models.embedder import embedder_of
from engine.scheduling.scheduler import Scheduler
from engine.simulation.learners import Learner, observation_of
from engine.simulation.linear import LinearQ
from engine.simulation.protocols import START
from engine.simulation.setup import Setup
from engine.tracing import bkt
from engine.tracing.beliefs import Beliefs
from engine.tracing.observation import Help

TEACHING, TESTING = 50, 20
BLOCKS = 2000
COST = 1.0  # Of an exercise, in percentage points of test accuracy.


@dataclass(frozen=True, slots=True)
class Block:
    exercises: int
    words: int
    mistakes: int
    gain: float  # In percentage points.


class Teacher(ABC):
    """Teaches a learner from one block at a time."""

    def __init__(self, setup: Setup, cost: float = COST) -> None:
        if len(setup.taught.lengths) < TEACHING + TESTING:
            raise HabloError(f"The course {setup.course.outline.id!r} is smaller than one block; choose a larger one.")
        self.course, self.cost = setup.taught, cost
        self.learner = setup.new_learner()
        self.beliefs: Beliefs | None = None
        self._starts, self._rng = setup.rng("blocks"), setup.rng("policy")
        self._moment = Moment(START)
        self._seconds = setup.protocol.seconds

    def play_block(self) -> Block:
        start = self._starts.integers(len(self.course.lengths) - TEACHING - TESTING + 1)
        left, tested = np.split(start + np.arange(TEACHING + TESTING), [TEACHING])
        before, marks = self._accuracy(tested), []
        while (action := self._act(left, self._rng)) < len(left):
            marks.append(self._teach(int(left[action])))
            left = np.delete(left, action)
            self._rewarded(-self.cost, left)
        gain = self._accuracy(tested) - before
        self._rewarded(gain, None)
        return Block(len(marks), sum(map(len, marks)), sum(map(sum, marks)), gain)

    @abstractmethod
    def _act(self, left: Ints, rng: Generator) -> int:
        """A place among the exercises left, or one past the last to stop."""

    def _rewarded(self, reward: float, left: Ints | None) -> None:  # noqa: B027
        """Takes the reward for the last action. `left` is None once the block is over."""

    def _teach(self, exercise: int) -> list[bool]:
        mistakes = self.learner.answer(exercise)
        if self.beliefs:
            self._moment = self._moment.after(self._seconds)
            unaided = np.full(len(mistakes), Help.NONE)
            self.beliefs.observe(observation_of(self.course.exercises[exercise], mistakes, unaided, self._moment))
        return mistakes.tolist()

    def _accuracy(self, tested: Ints) -> float:
        """The expected score on a test, which teaches nothing."""
        learner = self.learner
        known = learner.skills_known()[learner.skills.of_word[self.course.gather(tested)[0]]].prod(axis=1)
        return 100 * float(bkt.p_correct(known, learner.traits.slip, learner.traits.guess).mean())


class RandomTeacher(Teacher):
    def _act(self, left: Ints, rng: Generator) -> int:
        return int(rng.integers(len(left) + 1))


class StopAtOnce(Teacher):
    def _act(self, left: Ints, rng: Generator) -> int:
        return len(left)


class LinearTeacher(Teacher):
    """It learns while it teaches, as in the paper."""

    def __init__(self, setup: Setup, cost: float = COST, *, sees_truth: bool = False) -> None:
        super().__init__(setup, cost)
        self.beliefs = None if sees_truth else Beliefs(self.course, setup.bundle)
        embedder = embedder_of(setup.bundle)
        self.vectors = embedder.of(self.course)
        self.q = LinearQ(len(state_of(self.learner, self.beliefs)), embedder.size)

    def _act(self, left: Ints, rng: Generator) -> int:
        state, embeddings = self._view(left)
        self._last = state, embeddings, self.q.explore(state, embeddings, rng)
        return self._last[2]

    def _rewarded(self, reward: float, left: Ints | None) -> None:
        self.q.update(*self._last, reward, 0 if left is None else self.q.values(*self._view(left)).max())

    def _view(self, left: Ints) -> tuple[Floats, Floats]:
        return state_of(self.learner, self.beliefs), self.vectors.sentences(left)


class NetworkTeacher(Teacher):
    """The Q-network has no stop action, so it stops when its choice is expected to gain less than it costs."""

    def __init__(self, setup: Setup, cost: float = COST) -> None:
        super().__init__(setup, cost)
        self.beliefs = self._beliefs = Beliefs(self.course, setup.bundle)
        self._scheduler = Scheduler(self.course, setup.bundle)

    def _act(self, left: Ints, rng: Generator) -> int:
        if not len(left):
            return 0
        allowed = np.zeros(len(self.course.lengths), bool)
        allowed[left] = True
        choice = self._scheduler.choose(self._beliefs, self._moment, rng, allowed, difficulty=None)
        gain = 100 * self.learner.traits.learn * sum(word.frequency * (1 - word.known) for word in choice.words)
        return int(left.searchsorted(choice.exercise)) if gain > self.cost else len(left)


def state_of(learner: Learner, beliefs: Beliefs | None) -> Floats:
    """The traced state or, with no beliefs, the true one."""
    return beliefs.state if beliefs else learner.skills_known()
