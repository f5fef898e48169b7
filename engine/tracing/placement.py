"""Placement: a few unaided questions, chosen to tell the learner's level."""

import numpy as np

from engine.arrays import Bools
from engine.tracing.memory import NEVER, Memory

MOST_QUESTIONS = 15
_FEWEST_QUESTIONS = 3
_SURE = 0.045  # The standard deviation of the share known.
_BEGINNER = 0.22  # Below this share, more questions would only be more failures.
_CANDIDATES = 200
_LONGEST = 8


def next_exercise(memory: Memory, rng: np.random.Generator, allowed: Bools | None = None) -> int | None:
    """The exercise to ask next, with no word shown, or None once the level is known or none is left."""
    profiles, weights = memory.level.profiles, memory.level.open_minded
    deviation = profiles.shares - profiles.shares @ weights
    beginner = weights[profiles.shares < _BEGINNER].sum() > 0.9
    sure = memory.answers >= _FEWEST_QUESTIONS and (beginner or deviation**2 @ weights < _SURE**2)
    unasked = np.flatnonzero((memory.exercise_step == NEVER) & (True if allowed is None else allowed))
    if sure or memory.answers >= MOST_QUESTIONS or not unasked.size:
        return None
    candidates = rng.choice(unasked, min(_CANDIDATES, unasked.size), replace=False)
    words, starts = memory.course.gather(candidates)
    records = memory.records_of(words)
    # By how much the answer to a word would shrink the variance of the share known.
    known = profiles.known[records["cell"]]
    mean = known @ weights
    tells = (known @ (weights * deviation)) ** 2 / (mean * (1 - mean) + 0.1) * (records["seen"] == 0)
    worth = np.add.reduceat(tells, starts) / np.maximum(memory.course.lengths[candidates] / _LONGEST, 1) ** 2
    return int(candidates[worth.argmax()])
