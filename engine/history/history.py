"""A learner's answers and amendments, in every course."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Self

from sqlite_utils import Database

from engine.clock import HOUR, Moment, date_of
from engine.history.amendment import Amendment, Kind
from engine.history.answer import Answer, Status
from engine.history.backups import backups_of
from engine.history.database import HistoryFile

START = -1  # The position before every answer.
_PAGE = 2000
_SNAPSHOTS = 3


@dataclass(frozen=True, slots=True)
class Day:
    day: int
    answers: int = 0
    asked: int = 0  # Those that count toward the daily goal: no retries, no imported reviews.
    passed: int = 0
    seconds: float = 0.0


class History:
    """With no path, it lives in memory and is gone when it closes."""

    def __init__(self, path: Path | None = None) -> None:
        self._file = HistoryFile(path)
        self._changed = False

    @classmethod
    def copy_of(cls, backup: Path) -> Self:
        history = cls()
        history._file.load(backup)
        return history

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Takes a backup first, if there is anything new and the last is over an hour old."""
        try:
            if self._changed and self._file.path:
                now, backups = Moment.now(), backups_of(self._file.path)
                if not backups or abs(now.utc - backups[-1].stat().st_mtime) > HOUR:
                    self._file.back_up(date_of(now.day).isoformat())
        finally:
            self._changed = False
            self._file.close()

    def expect_answers(self) -> None:
        """Makes the first answer as quick to store as the rest."""
        self._file.start_log()

    def add(self, answer: Answer, flushing: Callable[[Answer], object] | None = None) -> Answer:
        """Commits an answer, after all the others whatever the clock says.

        `flushing` is told when only the wait for the disk is left, which another thread can put to use.
        """
        with self._file.writing() as db:
            (last,) = db.execute("SELECT max(position) FROM answers WHERE course = ?", [answer.course]).fetchone()
            answer = replace(answer, position=max(position_at(answer.moment), (START if last is None else last) + 1))
            _insert(db, answer)
            if flushing:
                flushing(answer)
        self._changed = True
        return answer

    def revise(self, answer: Answer, status: Status) -> Status:
        """Changes a stored answer's status, and returns what it was."""
        [stored] = self._rows("SELECT status, revision FROM answers WHERE id = ?", answer.id)
        self.merge([replace(answer, status=status, revision=stored["revision"] + 1)])
        return Status(stored["status"])

    def merge(self, answers: Iterable[Answer], amendments: Iterable[Amendment] = ()) -> int:
        """Takes in whatever is new or later revised, all or nothing. Returns how many answers that was."""
        earliest: dict[str, int] = {}
        merged = 0
        with self._file.writing() as db:
            for answer in answers:
                if _insert(db, answer) or _update(db, answer):
                    earliest[answer.course] = min(answer.position, earliest.get(answer.course, answer.position))
                    merged += 1
            for course, position in earliest.items():
                db.execute("DELETE FROM snapshots WHERE course = ? AND position >= ?", [course, position])
                db.execute("INSERT INTO rewrites VALUES (?, 1) ON CONFLICT DO UPDATE SET total = total + 1", [course])
            for amendment in amendments:
                db.execute(
                    f"{_AMEND} active = :active, revision = :revision WHERE (:revision, :active) > (revision, active)",
                    asdict(amendment),
                )
        self._changed = True
        return merged

    def amend(self, *amendments: Amendment) -> None:
        with self._file.writing() as db:
            for amendment in amendments:
                db.execute(f"{_AMEND} active = :active, revision = revision + 1", asdict(amendment))
        self._changed = True

    def amendments(self, course: str | None = None) -> list[Amendment]:
        """Those that were taken back too."""
        with self._file.reading() as db:
            return [
                amendment_from(row)
                for row in db.query("SELECT * FROM amendments WHERE coalesce(course = ?, 1) ORDER BY rowid", [course])
            ]

    def courses(self) -> list[str]:
        return [row["course"] for row in self._rows("SELECT course FROM days UNION SELECT course FROM amendments")]

    def answers(self, course: str, after: int = START, undone: bool = False) -> Iterator[Answer]:
        """In the order of replay. Read a page at a time, so that a slow reader never holds up a writer."""
        last = (after + 1, "")
        while page := self._rows(
            "SELECT * FROM answers WHERE course = ? AND (position, id) > (?, ?) AND (? OR status != 'undone') "
            "ORDER BY position, id LIMIT ?",
            *(course, *last, undone, _PAGE),
        ):
            yield from map(Answer.from_row, page)
            last = page[-1]["position"], page[-1]["id"]

    def latest(self, course: str, count: int, until: int) -> list[Answer]:
        """The last answers up to a position, oldest first."""
        rows = self._rows(
            "SELECT * FROM answers WHERE course = ? AND position <= ? AND status != 'undone' "
            "ORDER BY position DESC, id DESC LIMIT ?",
            *(course, until, count),
        )
        return [Answer.from_row(row) for row in reversed(rows)]

    def mistakes(self, course: str, form: str, count: int) -> list[Answer]:
        """The last answers that missed a word, newest first."""
        rows = self._rows(
            "SELECT answers.* FROM mistakes JOIN answers ON answers.id = mistakes.answer "
            "WHERE mistakes.course = ? AND form = ? AND status = 'kept' ORDER BY mistakes.rowid DESC LIMIT ?",
            *(course, form, count),
        )
        return [Answer.from_row(row) for row in rows]

    def days(self, course: str, since: int = START) -> list[Day]:
        rows = self._rows(
            "SELECT day, answers, asked, passed, seconds FROM days WHERE course = ? AND day >= ? AND answers > 0 "
            "ORDER BY day",
            *(course, since),
        )
        return [Day(**row) for row in rows]

    def rewrites(self, course: str) -> int:
        """How often the past has changed. State that was derived before the last change is out of date."""
        with self._file.reading() as db:
            return _rewrites(db, course)

    def snapshot(self, course: str, basis: str) -> tuple[int, bytes] | None:
        """The latest state whose basis starts with this one, and the position of the last answer in it."""
        rows = self._rows(
            "SELECT position, state FROM snapshots WHERE course = ? AND instr(basis, ?) = 1 "
            "ORDER BY position DESC LIMIT 1",
            *(course, basis),
        )
        return (rows[0]["position"], rows[0]["state"]) if rows else None

    def save_snapshot(self, course: str, basis: str, position: int, state: bytes, rewrites: int) -> None:
        """Keeps a state, unless the past has changed since it was derived."""
        with self._file.writing() as db:
            if rewrites == _rewrites(db, course):
                db.execute("REPLACE INTO snapshots VALUES (?, ?, ?, ?)", [course, position, basis, state])
                db.execute(
                    "DELETE FROM snapshots WHERE course = :course AND position NOT IN "
                    "(SELECT position FROM snapshots WHERE course = :course ORDER BY rowid DESC LIMIT :kept)",
                    {"course": course, "kept": _SNAPSHOTS},
                )

    def _rows(self, sql: str, *parameters: object) -> list[dict[str, Any]]:
        with self._file.reading() as db:
            return list(db.query(sql, parameters))


_AMEND = "INSERT INTO amendments VALUES (:course, :prompt, :kind, :text, :active, :revision) ON CONFLICT DO UPDATE SET"


def position_at(moment: Moment) -> int:
    return max(0, round(moment.utc * 1e6))


def amendment_from(record: dict[str, Any]) -> Amendment:
    typed: dict[str, Any] = {"kind": Kind(record["kind"]), "active": bool(record["active"])}
    return Amendment(**record | typed)


def _insert(db: Database, answer: Answer) -> bool:
    row = answer.to_record() | {"day": answer.moment.day}
    row["words"] = json.dumps(row["words"], ensure_ascii=False, separators=(",", ":"))
    sql = f"INSERT INTO answers ({', '.join(row)}) VALUES (:{', :'.join(row)}) ON CONFLICT (id) DO NOTHING"
    if not db.execute(sql, row).rowcount:
        return False
    for form in {marked.word.form for marked in answer.marked.words if marked.mark.is_mistake and marked.word.text}:
        db.execute("INSERT INTO mistakes VALUES (?, ?, ?)", [answer.course, form, answer.id])
    return True


def _update(db: Database, answer: Answer) -> bool:
    sql = (
        "UPDATE answers SET status = :status, revision = :revision "
        "WHERE id = :id AND (:revision, :status) > (revision, status)"
    )
    return db.execute(sql, {"id": answer.id, "status": answer.status, "revision": answer.revision}).rowcount > 0


def _rewrites(db: Database, course: str) -> int:
    return db.execute("SELECT coalesce(max(total), 0) FROM rewrites WHERE course = ?", [course]).fetchone()[0]
