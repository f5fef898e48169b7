"""A deck as it was read, whatever its format."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Skip(StrEnum):
    """Why a note makes no exercise."""

    SUSPENDED = "suspended in Anki"
    MEDIA = "only a picture or a sound on one side"
    ONE_SIDED = "no words on one side"
    TOO_LONG = "too long for one exercise"
    SPELLING = "about a letter or a sound"
    OTHER_LANGUAGE = "the answer is in another language"
    UNCLEAR_FIELDS = "a note type with no clear answer field"
    TITLE = "above the header"
    COMMENT = "a comment at the top, which starts with #"
    RAGGED = "more columns than the other rows"
    DAMAGED = "damaged characters"
    FORMULA = "a spreadsheet's error, such as #NAME?"
    UNSPACED = "a script with no spaces between words"
    RIGHT_TO_LEFT = "a right-to-left script"


class Review(NamedTuple):
    milliseconds: int  # Since 1970.
    template: int  # Which of its note's cards was reviewed, from 0.
    passed: bool
    seconds: float


class Note(NamedTuple):
    """A row of a table, or a note of Anki's. Its cells are clean text."""

    cells: Sequence[str]
    unit: str = ""
    has_media: bool = False
    fronts: Sequence[str] = ()  # The question side of each of its card templates.
    suspended: frozenset[int] = frozenset()  # The templates of those of its cards that are.
    reviews: Sequence[Review] = ()


@dataclass
class Sheet:
    """Notes that have the same columns."""

    labels: Sequence[str] = ()
    notes: list[Note] = field(default_factory=list)


@dataclass
class Deck:
    sheets: list[Sheet] = field(default_factory=list)
    skipped: Counter[Skip] = field(default_factory=Counter)
    attribution: str = ""
    header: Sequence[str] = ()  # The row that was taken for one, which may have been a card.

    @property
    def size(self) -> int:
        return sum(len(sheet.notes) for sheet in self.sheets) + self.skipped.total()


class Card(NamedTuple):
    """An exercise before its words are tagged."""

    prompt: str
    answers: list[str]  # The first is the one to show.
    unit: str = ""
    is_gap: bool = False  # The prompt is a sentence with the answer left out, not its meaning.
    produced: Sequence[Review] = ()  # Reviews that asked for the answer.
    recognised: Sequence[Review] = ()  # Reviews that showed it, and asked for its meaning.
