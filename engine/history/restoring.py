"""Merges a saved history, or a backup, into a profile."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from io import TextIOWrapper
from itertools import chain, count
from pathlib import Path
from typing import IO, Any

from engine.clock import DAY
from engine.errors import HabloError
from engine.history.amendment import Amendment
from engine.history.answer import Answer
from engine.history.exporting import JSONL_VERSION
from engine.history.history import History, amendment_from
from engine.history.profile import Profile
from engine.history.settings import Settings

LONGEST_LINE = 1_000_000
_SQLITE = b"SQLite format 3\0"
_RANGES = {
    "utc": (0, 1e11),
    "utc_offset": (1 - DAY, DAY),
    "seconds": (0, 1e9),
    "position": (0, 2**62),
    "revision": (0, 1e9),
}

_Entry = Answer | Amendment | Settings


@dataclass(frozen=True, slots=True)
class Restored:
    merged: int  # Answers that were new, or later revised.
    courses: list[str]  # That the history now has answers in.


def restore(profile: Profile, path: Path) -> Restored:
    """All or nothing. Settings are taken only by a profile that has none."""
    with path.open("rb") as file:  # Only once, since it may be a pipe.
        if not (start := file.peek()):
            raise HabloError(f"{path} is empty; give a file from `hablo history --format jsonl --output FILE`.")
        with profile.open_history() as history:
            if start.startswith(_SQLITE):
                merged = _merge_backup(history, path)
            else:
                text = TextIOWrapper(file, json.detect_encoding(start), errors="surrogateescape")
                merged = _merge_entries(history, _entries(text, path), profile)
            return Restored(merged, history.courses())


def _merge_backup(history: History, path: Path) -> int:
    with History.copy_of(path) as backup:
        answers = chain.from_iterable(backup.answers(course, undone=True) for course in backup.courses())
        return history.merge(answers, backup.amendments())


def _merge_entries(history: History, entries: Iterator[_Entry], profile: Profile) -> int:
    amendments: list[Amendment] = []
    settings: list[Settings] = []

    def answers() -> Iterator[Answer]:
        for entry in entries:
            if isinstance(entry, Answer):
                yield entry
            elif isinstance(entry, Amendment):
                amendments.append(entry)
            else:
                settings.append(entry)

    # The answers stream in, and `merge` turns to the amendments only after the last of them.
    merged = history.merge(answers(), amendments)
    if settings and not profile.has_settings:
        profile.save_settings(settings[-1])
    return merged


def _entries(file: IO[str], path: Path) -> Iterator[_Entry]:
    for number in count(1):
        try:
            if not (line := file.readline(LONGEST_LINE)):
                return
            if text := line.removeprefix("\ufeff").strip():
                yield _entry(json.loads(text), path)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise HabloError(
                f"Line {number} of {path} is not part of a saved history, so nothing was restored; "
                "give an unedited file from `hablo history --format jsonl --output FILE`."
            ) from error


def _entry(record: dict[str, Any], path: Path) -> _Entry:
    kind = record.pop("type")
    if record.pop("version") > JSONL_VERSION:
        raise HabloError(f"{path} was written by a newer hablo; upgrade hablo to restore it.")
    if kind == "settings":
        return Settings.from_record(record)
    _check(record)
    if kind == "amendment":
        return amendment_from(record)
    if kind == "answer":
        return Answer.from_record(record)
    raise ValueError(kind)


def _check(record: dict[str, Any]) -> None:
    """Refuses values that would be stored without complaint, and fail at every later start."""
    for key, (low, high) in _RANGES.items():
        if key in record and not low <= record[key] < high:
            raise ValueError(key)
    texts = [value for key, value in record.items() if key not in (*_RANGES, "words", "active")]
    texts += [text for word in record.get("words", ()) for text in word[:-1]]
    "".join(texts).encode()  # Raises on a value that is no text, and on bytes that did not decode.
