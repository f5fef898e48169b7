"""The sentences that one choice looks at: all of a small course, or a draw from a large one."""

from functools import cached_property, lru_cache

import numpy as np
from numpy.random import Generator

from engine.arrays import Bools, Floats, Ints
from engine.course.course import Course
from engine.errors import HabloError
from engine.tracing.skills import PADDING, skills_of

_WHOLE = 4000  # A course of up to this many sentences is looked at whole.
_WANTED_FORMS = 120
_DRAWS_A_FORM = 10
_DRAWS_AT_LARGE = 100


class Pool:
    def __init__(self, course: Course, exercises: Ints) -> None:
        skills = skills_of(course)
        words, _ = course.gather(exercises)
        self.exercises = exercises
        self.lengths = course.lengths[exercises]
        owners = np.repeat(np.arange(len(exercises)), self.lengths)
        pairs = np.sort(owners * skills.count + skills.form_of_word[words])
        self._owners, self._forms = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], skills.count)
        self._grammar = np.zeros((skills.first_form, len(exercises)), np.float32)
        self._grammar[skills.of_word[words, 1:], owners[:, None]] = 1
        self._grammar[PADDING] = 0

    def over_forms(self, values: Floats | Bools) -> Floats:
        """Given a value for each skill, the sum over each sentence's distinct forms."""
        weights = values.astype(float, copy=False).take(self._forms)
        return np.bincount(self._owners, weights, len(self.exercises)).astype(float, copy=False)

    def over_grammar(self, values: Floats) -> Floats:
        skills = values[: len(self._grammar)].nonzero()[0]
        return values[skills].astype(np.float32) @ self._grammar[skills]

    def over_skills(self, values: Floats) -> Floats:
        return self.over_forms(values) + self.over_grammar(values)


class Sentences:
    """A course's sentences, filed under the rarest form of each, so that those which teach a form are at hand."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._skills = skills_of(course)
        # Each skill's share of the course's running words.
        rows = self._skills.of_word
        uses = np.bincount(rows.ravel(), np.repeat(self._skills.word_uses, rows.shape[1]), self._skills.count)
        uses[PADDING] = 0
        self.frequency: Floats = uses / len(course.tokens)
        self.form_frequencies = -np.sort(-self.frequency[self._skills.form_uses > 0])

    def pool(self, wanted: Floats, rng: Generator, allowed: Bools | None = None) -> Pool:
        """`wanted` ranks the skills by how much each needs practice."""
        if allowed is None and len(self._course.lengths) <= _WHOLE:
            return self._whole
        open_ = self._all if allowed is None else np.flatnonzero(allowed)
        if not len(open_):
            raise HabloError("No sentence is left to ask; bring back hidden sentences or practise the whole course.")
        if len(open_) <= _WHOLE:
            return Pool(self._course, open_)
        drawn = self._draw(wanted, rng)
        drawn = drawn if allowed is None else drawn[allowed[drawn]]
        return Pool(self._course, np.unique(np.append(drawn, rng.choice(open_, _DRAWS_AT_LARGE))))

    def _draw(self, wanted: Floats, rng: Generator) -> Ints:
        filed, starts, counts = self._files
        forms = np.flatnonzero(counts)
        forms = forms[np.argsort(-wanted[forms])[:_WANTED_FORMS]]
        # A file is in order of length, and squaring favours its short sentences.
        places = rng.random((len(forms), _DRAWS_A_FORM)) ** 2 * counts[forms, None]
        return filed[starts[forms, None] + places.astype(np.intp)].ravel()

    @cached_property
    def _all(self) -> Ints:
        return np.arange(len(self._course.lengths))

    @cached_property
    def _whole(self) -> Pool:
        return Pool(self._course, self._all)

    @cached_property
    def _files(self) -> tuple[Ints, Ints, Ints]:
        by_frequency = np.argsort(-self.frequency, kind="stable")
        rank_of_word = np.argsort(by_frequency).astype(np.int32)[self._skills.form_of_word]
        rarest = by_frequency[np.maximum.reduceat(rank_of_word[self._course.tokens], self._course.starts[:-1])]
        counts = np.bincount(rarest, minlength=self._skills.count)
        return np.lexsort((self._course.lengths, rarest)), counts.cumsum() - counts, counts


@lru_cache(maxsize=4)
def sentences_of(course: Course) -> Sentences:
    return Sentences(course)
