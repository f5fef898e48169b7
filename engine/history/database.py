"""One SQLite file, opened so that a commit survives a crash and a failure has a plain explanation."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlite_utils import Database

from engine.errors import HabloError, StorageError
from engine.history.backups import DamagedHistoryError, back_up, backups_of, check, corruption, set_aside
from engine.history.schema import MIGRATIONS

_PATIENCE = 60.0  # Seconds to wait for another copy of hablo, which may be merging a long history.
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full; free some space and try again",
    sqlite3.SQLITE_IOERR: "the disk is full or failing; free some space and try again",
    sqlite3.SQLITE_READONLY: "it is read-only; make its folder writable, or set HABLO_HOME to one that is",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened; make its folder writable, or set HABLO_HOME to one that is",
    sqlite3.SQLITE_BUSY: "another program has it locked; close that program and try again",
}


class HistoryFile:
    """With no path, it lives in memory. Any thread may use it, but only one at a time."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._db: Database | None = None

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """A transaction that sees one state of the file throughout."""
        with self._explaining_failure("read"), self._open().atomic() as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """A transaction that is on disk, whole, by the time it ends."""
        with self._explaining_failure("save to"), _locked(self._open()) as db:
            yield db

    def start_log(self) -> None:
        """The first commit has to make the log, and so takes thrice as long. This one changes nothing."""
        with suppress(sqlite3.DatabaseError), _locked(self._open()) as db:  # A real commit will report any fault.
            db.execute(f"PRAGMA user_version = {_version(db.conn, self.path)}")

    def load(self, path: Path) -> None:
        """Fills a file in memory from a backup, which is left as it is."""
        copy = sqlite3.connect(":memory:")
        try:
            with closing(sqlite3.connect(path)) as original:
                original.backup(copy)
            check(copy)
            copy.execute("SELECT id, typed FROM answers LIMIT 1")
            _version(copy, path)
        except sqlite3.DatabaseError as error:
            raise HabloError(f"{path} is damaged or is not a hablo history; try another backup.") from error
        self._db = _migrated(copy, None)

    def back_up(self, label: str) -> None:
        if self.path:
            with self._explaining_failure("back up"):
                back_up(self._open().conn, self.path, label)

    def close(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    def _open(self) -> Database:
        if self._db is None:
            connection = sqlite3.connect(self.path or ":memory:", timeout=_PATIENCE, check_same_thread=False)
            try:
                self._db = _migrated(connection, self.path)
            except BaseException:
                connection.close()
                raise
        return self._db

    @contextmanager
    def _explaining_failure(self, verb: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if self.path and code in _DAMAGED:
                self.close()
                raise DamagedHistoryError(*set_aside(self.path)) from error
            if code in _CAUSES:
                raise StorageError(f"Could not {verb} your history, {self.path}, because {_CAUSES[code]}.") from error
            raise


def _migrated(connection: sqlite3.Connection, path: Path | None) -> Database:
    version = _version(connection, path)
    db = Database(connection, execute_plugins=False)
    db.execute("PRAGMA synchronous = FULL")
    if version < len(MIGRATIONS):
        if not version and path and backups_of(path):
            raise corruption("the history has backups but is empty")
        if version and path:
            back_up(connection, path, f"version-{version}")
        with _locked(db):
            # Another copy may have migrated it while this one waited for the lock.
            for migrate in MIGRATIONS[_version(connection, path) :]:
                migrate(db)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    # A log makes a commit one flush, not three. The switch fails if another copy is busy, and is then only put off.
    with suppress(sqlite3.OperationalError):
        db.enable_wal()
    return db


def _version(connection: sqlite3.Connection, path: Path | None) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise HabloError(f"{path} was written by a newer hablo and is left as it is; upgrade hablo to open it.")
    return version


@contextmanager
def _locked(db: Database) -> Iterator[Database]:
    # A deferred transaction that reads first would fail at once, not wait, when another copy is writing.
    db.execute("BEGIN IMMEDIATE")
    try:
        yield db
        db.commit()
    finally:
        db.rollback()
