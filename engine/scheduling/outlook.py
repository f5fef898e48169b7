"""What the memory says of every skill at one moment."""

from dataclasses import dataclass
from typing import Self

from engine.arrays import Bools, Floats
from engine.clock import Moment
from engine.scheduling.pool import sentences_of
from engine.tracing.memory import Memory, Records


@dataclass(frozen=True)
class Outlook:
    memory: Memory
    moment: Moment
    known: Floats
    new: Bools
    frequency: Floats

    @classmethod
    def of(cls, memory: Memory, moment: Moment) -> Self:
        records = memory.records[: memory.skills.count]
        new = memory.are_new(records)
        new[: memory.skills.first_form] = False
        return cls(memory, moment, memory.recall(records, moment), new, sentences_of(memory.course).frequency)

    @property
    def records(self) -> Records:
        return self.memory.records[: len(self.known)]
