"""How hard, and how broadly, the learner can be taught now."""

from dataclasses import dataclass
from typing import Self

from engine.scheduling.choice import Difficulty
from engine.scheduling.outlook import Outlook

_SETTLING_WORDS = 20  # Keeps the first few answers from counting as a trend.
# Breadth grows from 0 to 1 along each of these, and is their product.
_DURABILITY = (0.25, 0.49)
_UNMET_WORDS = (0.08, 0.14)  # As a share of the running words.
_STRAIN = (0.125, 0.0)
_ANSWERS = (60, 240)  # The first days are gentle, whoever the learner is.


@dataclass(frozen=True, slots=True)
class Band:
    ceiling: float  # On the recent share of taught words missed.
    new_words: int


BANDS = {Difficulty.EASIER: Band(0.17, 1), Difficulty.NORMAL: Band(0.244, 2), Difficulty.HARDER: Band(0.35, 2)}


@dataclass(frozen=True, slots=True)
class Pace:
    band: Band
    room: float  # How many more misses the recent answers could have had and stayed under the ceiling.
    strain: float  # How far the recent share of taught words missed lies above the ceiling. It is negative below it.
    breadth: float  # From 0, few words drilled until they last, to 1, many words met lightly.

    @classmethod
    def of(cls, outlook: Outlook, band: Band) -> Self:
        """Meeting a word once pays only for a learner who will keep it, and while common words are left to meet."""
        memory = outlook.memory
        room = band.ceiling * memory.recent_asked - memory.recent_missed
        strain = -room / (memory.recent_asked + _SETTLING_WORDS)
        unmet = float(outlook.frequency @ outlook.new)
        breadth = _along(memory.durability.share, _DURABILITY) * _along(unmet, _UNMET_WORDS)
        breadth *= _along(strain, _STRAIN) * _along(memory.answers, _ANSWERS)
        return cls(band, room, strain, breadth)

    def between(self, deep: float, broad: float) -> float:
        return deep + self.breadth * (broad - deep)


def _along(value: float, stretch: tuple[float, float]) -> float:
    start, end = stretch
    return min(max((value - start) / (end - start), 0.0), 1.0)
