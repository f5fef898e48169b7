"""A course: its exercises one by one, and as arrays for the models."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from engine.arrays import Ints
from engine.course.exercise import Exercise, Scene, Unit, Word


@dataclass(frozen=True, slots=True)
class Outline:
    """What a course is, without its sentences."""

    id: str
    title: str
    language: str
    prompt_language: str = "en"
    units: tuple[Unit, ...] = ()
    scenes: tuple[Scene, ...] = ()
    attribution: str = ""


@dataclass(frozen=True, eq=False)
class Course:
    """Exercises in teaching order. Exercise `i` has the words `words[tokens[starts[i]:starts[i + 1]]]`."""

    outline: Outline
    exercises: Sequence[Exercise]
    words: Sequence[Word]  # Each distinct tagged word, once.
    tokens: Ints
    starts: Ints
    units: Ints  # The unit of each exercise.

    @classmethod
    def of(cls, outline: Outline, exercises: Sequence[Exercise]) -> Self:
        numbers: dict[Word, int] = {}
        tokens = [numbers.setdefault(word, len(numbers)) for exercise in exercises for word in exercise.words]
        starts = np.cumsum([0, *(len(exercise.words) for exercise in exercises)], dtype=np.int32)
        units = np.array([exercise.unit for exercise in exercises], np.int32)
        return cls(outline, exercises, list(numbers), np.array(tokens, np.int32), starts, units)

    @cached_property
    def lengths(self) -> Ints:
        return np.diff(self.starts)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever anything in the course does, so caches can be keyed on it."""
        digest = hashlib.sha256(repr((self.outline, list(self.words))).encode())
        for array in (self.tokens, self.starts, self.units):
            digest.update(array.astype("<i4").tobytes())
        for exercise in self.exercises:
            digest.update(f"{exercise.prompt}\n{exercise.answer}\n{exercise.accepted}\n".encode())
        return digest.hexdigest()[:16]

    def gather(self, exercises: Ints) -> tuple[Ints, Ints]:
        """The word numbers of some exercises end to end, and where each exercise starts among them."""
        lengths = self.lengths[exercises]
        starts = lengths.cumsum() - lengths
        offsets = (self.starts[exercises] - starts).repeat(lengths)
        return self.tokens.take(offsets + np.arange(len(offsets))), starts

    def find(self, prompt: str) -> int | None:
        return self._numbers.get(prompt)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {exercise.prompt: number for number, exercise in enumerate(self.exercises)}
