"""The tenth of a course that is kept out of teaching, and on which knowledge is measured."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats, Ints
from engine.course.course import Course
from engine.course.exercise import Exercise
from engine.errors import HabloError
from engine.tracing.skills import skills_of


@dataclass(frozen=True)
class Holdout:
    taught: Course  # A course of its own, so that not even its word counts tell of the test.
    weights: Floats  # Each course word's share of the held-out running words whose forms are taught.

    def knowledge(self, known: Floats) -> float:
        return float(self.weights @ known)


def hold_out(course: Course, rng: Generator) -> Holdout:
    tested, kept = np.split(rng.permutation(len(course.lengths)), [len(course.lengths) // 10])
    taught = _part(course, np.sort(kept))
    skills = skills_of(taught)
    uses = np.bincount(course.gather(tested)[0], minlength=len(course.words))
    uses[skills.form_uses[skills.form_of_word] == 0] = 0
    if not uses.any():
        raise HabloError(
            f"The course {course.outline.id!r} is too small to keep a tenth as a test; choose a larger one."
        )
    return Holdout(taught, uses / uses.sum())


class _Selection(Sequence[Exercise]):
    """Some of a course's exercises, read only when first asked for."""

    def __init__(self, course: Course, numbers: Ints) -> None:
        self.course = course
        self.numbers = numbers
        self._read: dict[int, Exercise] = {}
        self._places: dict[str, int] = {}  # By prompt, of those that have been read.

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, index: Any) -> Any:
        if index not in self._read:
            exercise = self._read[index] = self.course.exercises[int(self.numbers[index])]
            self._places[exercise.prompt] = int(index % len(self))
        return self._read[index]

    def find(self, prompt: str) -> int | None:
        if prompt in self._places:
            return self._places[prompt]
        number = self.course.find(prompt)
        place = int(self.numbers.searchsorted(-1 if number is None else number))
        return place if place < len(self) and self.numbers[place] == number else None


@dataclass(frozen=True, eq=False)
class _Part(Course):
    exercises: _Selection

    def find(self, prompt: str) -> int | None:
        return self.exercises.find(prompt)


def _part(course: Course, numbers: Ints) -> Course:
    tokens, starts = course.gather(numbers)
    outline = replace(course.outline, scenes=())  # Scenes refer to exercises by number.
    selection = _Selection(course, numbers)
    return _Part(outline, selection, list(course.words), tokens, np.append(starts, len(tokens)), course.units[numbers])
