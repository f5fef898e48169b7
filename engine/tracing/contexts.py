"""A word in ever wider contexts, each named by a hash, so that any language can be counted without a vocabulary."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Self
from zlib import crc32

import numpy as np

from engine.arrays import Bools, Floats, Ints

CONTEXTS = ("word", "place", "sentence", "ending", "with previous", "with next", "gap", "length")
WORD, PLACE, SENTENCE = range(3)
_SALTS = np.arange(1, len(CONTEXTS) + 1)[:, None] << 40
_ODD = 0x2545F4914F6CDD1D


@dataclass(frozen=True, slots=True)
class Contexts:
    """Of some sentences, end to end. Each array has a column for each word."""

    keys: Ints  # A row for each of CONTEXTS.
    spans: Ints  # Where the word's sentence starts, and where it ends.
    shape: Floats  # The word's length, whether it has an accent, its place from each end, and its sentence's length.

    @classmethod
    def of(cls, spellings: Ints, lengths: Ints) -> Self:
        word, ending, letters, accented = spellings.T
        ends = lengths.cumsum()
        spans = np.array([ends - lengths, ends]).repeat(lengths, axis=1)
        position = np.arange(len(word)) - spans[0]
        previous, following = np.zeros((2, len(word)), np.int64)
        previous[1:], following[:-1] = word[:-1], word[1:]
        previous[spans[0]] = following[spans[1] - 1] = 0
        placed, length = _mix(word + position), spans[1] - spans[0]
        sentence = np.add.reduceat(placed, ends - lengths).repeat(lengths)
        gap = sentence - placed + position  # Shared by the accepted answers that differ in this word alone.
        keys = [
            word,
            sentence + position,
            sentence,
            ending,
            word * _ODD + previous,
            word * _ODD + following,
            gap,
            length,
        ]
        shape = np.log1p(np.minimum([letters, accented, position, length - position, length], 20), dtype=np.float32)
        return cls(_mix(np.array(keys) + _SALTS), spans, shape)

    def sentence(self, span: slice) -> "Contexts":
        return Contexts(self.keys[:, span], self.spans[:, span] - span.start, self.shape[:, span])

    def occasions(self, met: Bools, previous_sentence: Ints | int) -> Ints:
        """The keys, and more that also tell whether the word and its place were met before, and what came last."""
        after = self.keys[PLACE] * _ODD + previous_sentence
        return np.concatenate([self.keys, _mix(self.keys[:SENTENCE] + met[:SENTENCE] + 1), _mix(after[None])])


def spell(forms: Iterable[str]) -> Ints:
    """A row for each form, for `Contexts.of`."""
    return np.array([_spelling(form) for form in forms], np.int64).reshape(-1, 4)


@lru_cache(maxsize=4096)
def _spelling(form: str) -> tuple[int, int, int, int]:
    letters = form.encode(errors="replace")
    return crc32(letters), crc32(letters[-2:]), len(form), not form.isascii()


def _mix(keys: Ints) -> Ints:
    """Scrambles integers, so that any of their bits can choose a slot in a table."""
    keys = keys * _ODD
    return keys ^ (keys >> 29)
