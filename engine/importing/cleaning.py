"""A cell as plain text that is safe to show."""

import re

from engine.importing.limits import MOST_CELL_CHARACTERS
from engine.importing.markup import text_of
from engine.language.text import normalise

BLANK = "___"
LOST_LETTER = re.compile(r"\?[a-zß-ÿ](?![\w.-]*=)")  # As in "te?ekkürler", but not in a link's query.

_WORD = re.compile(r"[^\W_]")
_MEDIA = re.compile(r"\[sound:|<(?:img|audio|video|object|svg)\b", re.IGNORECASE)
_ANKI_TAG = re.compile(r"\[sound:[^\[\]]*\]|\[/?anki:[^\[\]]*\]")
_TERMINAL_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*\x07?")
_CONTROL = re.compile("[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_UNDERSCORES = re.compile(r"([^\W_])?_{2,}([^\W_])?")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_STRESS = re.compile("(?<=[аеиоуыэюяёіїє])\u0301", re.IGNORECASE)


def clean(cell: str, is_html: bool = True) -> str:
    if len(cell) > MOST_CELL_CHARACTERS:
        return cell  # It is left for the limit on length to skip.
    if is_html and ("<" in cell or "&" in cell):
        cell = text_of(cell)
    if "[" in cell:
        cell = _ANKI_TAG.sub(" ", cell)
    if "**" in cell:
        cell = _BOLD.sub(r"\1", cell)
    if "__" in cell:
        cell = _UNDERSCORES.sub(lambda blank: " ".join(filter(None, (blank[1], BLANK, blank[2]))), cell)
    if "\u0301" in cell:  # Nobody types the stress marks of a Russian textbook.
        cell = _STRESS.sub("", cell)
    return normalise(without_controls(cell))


def without_controls(text: str) -> str:
    """Nothing in a deck may move the cursor, change colours or reorder the line."""
    return _CONTROL.sub("", _TERMINAL_CODE.sub("", text)) if _CONTROL.search(text) else text


def has_words(text: str) -> bool:
    return bool(_WORD.search(text))


def has_media(raw: str) -> bool:
    return bool(_MEDIA.search(raw))
