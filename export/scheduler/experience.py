"""Simulated learners for the Q-network to practise on, and the rewards that it earns from them."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any, cast

from numpy.random import Generator
from numpy.typing import NDArray

from engine.arrays import Floats
from engine.clock import Moment
from engine.course.course import Course
from engine.models.bundle import Bundle
from engine.models.embedder import embedder_of
from engine.scheduling.choice import Choice, Difficulty
from engine.scheduling.features import make_offer
from engine.simulation.learners import Learner, draw_traits
from engine.simulation.policies import TracedPolicy
from engine.simulation.protocols import COURSE, DAILY
from engine.simulation.run import Run
from engine.simulation.setup import Setup
from export.scheduler.rewards import Rewards

Inputs = dict[str, NDArray[Any]]
Act = Callable[[Inputs, Generator], int]
_FIRST_SEED = 10**6  # Clear of the seeds that results are reported on.


@dataclass(frozen=True, slots=True)
class Turn:
    inputs: Inputs
    # Of everything on offer: a simulator can tell what each sentence would have earned.
    word_rewards: Floats
    grammar_rewards: Floats
    taken: int

    @property
    def size(self) -> int:
        return len(self.grammar_rewards)


def draw_setup(courses: Sequence[Course], bundle: Bundle, rng: Generator) -> Setup:
    """Mostly individuals who practise daily, and some who cram. The FSRS family is kept for testing."""
    traits = replace(draw_traits(rng), lasting=max(0.0, rng.uniform(-0.6, 0.6)))
    protocol = replace(DAILY, exercises_a_round=int(rng.choice([15, 30, 30, 60])), missed_days=rng.uniform(0, 0.3))
    if rng.random() < 0.15:
        protocol, traits = (
            COURSE,
            replace(traits, learn=rng.uniform(0.05, 0.3), guess=traits.guess**2, forget=0, level=0),
        )
    elif rng.random() < 0.1:
        traits = replace(traits, level=rng.uniform(0.6, 0.95))
    difficulty = list(Difficulty)[rng.choice(3, p=[0.1, 0.8, 0.1])]
    seed = int(rng.integers(_FIRST_SEED, 2 * _FIRST_SEED))
    return Setup(courses[int(rng.integers(len(courses)))], bundle, protocol, seed, asdict(traits), difficulty)


class Apprentice(TracedPolicy):
    """Chooses from the shortlist with `act`, and keeps a record of each turn."""

    def __init__(self, setup: Setup, learner: Learner, act: Act) -> None:
        super().__init__(setup)
        self.turns: list[Turn] = []
        self._rewards, self._act = Rewards(learner), act
        self._vectors = embedder_of(setup.bundle).of(self.course)

    def choose(self, moment: Moment, rng: Generator) -> Choice:
        offer = make_offer(self.beliefs, self._vectors, moment, self.band, rng, None)
        taken = self._act(offer.inputs, rng)
        self.turns.append(Turn(offer.inputs, *self._rewards.of(offer), taken))
        return Choice(int(offer.exercises[taken]))


def play(setup: Setup, act: Act, exercises: int) -> list[Turn]:
    run = Run(setup, partial(Apprentice, act=act))
    for _ in range(exercises):
        run.step()
    return cast(Apprentice, run.policy).turns
