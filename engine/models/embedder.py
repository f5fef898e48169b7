"""Vectors for any word or sentence, from hashed character n-grams."""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np

from engine.arrays import Floats, Ints
from engine.course.course import Course
from engine.models.bundle import Bundle

FILE = "embedder.onnx"
_PIECES = 32
_BATCH = 512


class Embedder:
    """Every vector that it gives has length 1."""

    def __init__(self, bundle: Bundle) -> None:
        settings = bundle.card("embedder").settings
        self.size: int = settings["size"]
        self._buckets: int = settings["buckets"]
        self._session = bundle.session("embedder", FILE)

    def words(self, forms: Sequence[str]) -> Floats:
        return _unit(self.weighted(forms))

    def sentence(self, forms: Sequence[str]) -> Floats:
        return _unit(self.weighted(forms).sum(axis=0))

    def weighted(self, forms: Sequence[str]) -> Floats:
        """Word vectors whose lengths say how much each word adds to the meaning of a sentence."""
        vectors = np.empty((len(forms), self.size), np.float32)
        for start in range(0, len(forms), _BATCH):
            batch = slice(start, start + _BATCH)
            vectors[batch] = self._session.run(None, {"pieces": hash_pieces(forms[batch], self._buckets)})[0]
        return vectors

    def of(self, course: Course) -> "CourseVectors":
        return _course_vectors(self, course)


class CourseVectors:
    """A course's vectors. Each word is embedded when it is first needed."""

    def __init__(self, embedder: Embedder, course: Course) -> None:
        self._embedder = embedder
        self._course = course
        self._vectors = np.zeros((len(course.words), embedder.size), np.float32)
        self._ready = np.zeros(len(course.words), bool)

    def words(self, words: Ints) -> Floats:
        return _unit(self._weighted(words))

    def sentences(self, exercises: Ints) -> Floats:
        words, starts = self._course.gather(exercises)
        return _unit(np.add.reduceat(self._weighted(words), starts))

    def _weighted(self, words: Ints) -> Floats:
        if missing := list(set(words[~self._ready[words]].tolist())):
            self._vectors[missing] = self._embedder.weighted([self._course.words[word].form for word in missing])
            self._ready[missing] = True
        return self._vectors.take(words, axis=0)


embedder_of = lru_cache(maxsize=2)(Embedder)  # So that the tracer and the scheduler share their vectors.


def hash_pieces(forms: Sequence[str], buckets: int) -> Ints:
    """A row of buckets for each form, padded with 0: the whole form, then its n-grams of 3 to 5 characters."""
    rows = np.zeros((len(forms), _PIECES), np.int64)
    for row, form in zip(rows, forms, strict=True):
        marked = f"<{form.lower()}>"
        grams = [marked[start : start + n] for start in range(len(marked)) for n in (3, 4, 5)]
        pieces = [f"={marked}", f"~{marked}", *dict.fromkeys(gram for gram in grams if len(gram) > 2)][:_PIECES]
        row[: len(pieces)] = [1 + crc32(piece.encode(errors="replace")) % (buckets - 1) for piece in pieces]
    return rows


@lru_cache(maxsize=4)
def _course_vectors(embedder: Embedder, course: Course) -> CourseVectors:
    return CourseVectors(embedder, course)


def _unit(vectors: Floats) -> Floats:
    return vectors / np.sqrt(np.einsum("...i,...i", vectors, vectors) + 1e-12)[..., None]
