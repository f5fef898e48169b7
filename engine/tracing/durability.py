"""How much a learner keeps of the words that they met only briefly, long ago.

Some people lose such a word altogether, and others keep much of it for good. The forgetting curve cannot tell them
apart, and they need different teaching.
"""

import numpy as np

from engine.arrays import Bools, Floats

_FADED = 0.52  # A memory is tested by a word of which the curve leaves less than this.
_PRESUMED, _PRESUMPTION = 0.37, 0.87  # The share before any evidence, and the weight of that guess.
_RECENCY = 0.998  # For each word.


class Durability:
    """A least-squares fit of P(right) = guess + share * P(it was learned) * (1 - slip - guess)."""

    def __init__(self) -> None:
        self.evidence: Floats = np.zeros(2)

    @property
    def share(self) -> float:
        recalled, expected = self.evidence.tolist()
        return float((recalled + _PRESUMED * _PRESUMPTION) / (expected + _PRESUMPTION))

    def observe(self, learned: Floats, retained: Floats, mistakes: Bools, slip: float, guess: Floats) -> None:
        if (faded := (retained < _FADED) & (learned > 0)).any():
            if_kept = (learned * (1 - slip - guess))[faded]
            news = [if_kept @ (~mistakes - guess)[faded], if_kept @ if_kept]
            self.evidence = self.evidence * _RECENCY ** len(if_kept) + news
