"""The SQLite file: opening it, its transactions, and plain words for its failures."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from windfall.tables.folder import StorageError
from windfall.tables.schema import MIGRATIONS

FILE_NAME = "windfall.sqlite3"

_DAMAGED = "it is damaged; `windfall restore FILE` puts a backup in its place"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened; is its folder read-only?",
    sqlite3.SQLITE_BUSY: "another program has locked it",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_IOERR: "the disk failed, or is full",
}


class Database:
    """One connection, shared between threads a transaction at a time."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._lock = threading.RLock()
        with self._explained():
            self._connection = sqlite3.connect(
                self.path, isolation_level=None, check_same_thread=False
            )
        self._connection.text_factory = lambda data: data.decode(errors="replace")
        try:
            self._prepare()
        except StorageError:
            self.close()
            raise

    def _prepare(self) -> None:
        if self._version() > len(MIGRATIONS):
            raise StorageError(f"{self.path} was made by a newer Windfall: upgrade to open it")
        # A rollback journal, because WAL before SQLite 3.51.3 can be corrupted by two writers,
        # and the terminal may write while the server runs. FULL survives a loss of power.
        for pragma in ("journal_mode = TRUNCATE", "synchronous = FULL", "foreign_keys = ON"):
            self.rows(f"PRAGMA {pragma}")
        self.rows("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the drive's cache.
        self.rows("PRAGMA secure_delete = ON")  # A deleted class leaves no names in the file.
        if self._version() < len(MIGRATIONS):
            with self.transaction() as connection:
                for statements in MIGRATIONS[self._version() :]:
                    for statement in statements:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def check(self) -> None:
        """Refuse a damaged or read-only file now, before a write can make things worse."""
        if self.rows("PRAGMA quick_check(1)")[0][0] != "ok":
            raise StorageError(f"cannot use {self.path}: {_DAMAGED}")
        with self.transaction() as connection:
            connection.execute("DELETE FROM games WHERE 0")

    def _version(self) -> int:
        return int(self.rows("PRAGMA user_version")[0][0])

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._lock, self._explained():
            cursor = self._connection.cursor()
            cursor.row_factory = sqlite3.Row
            return cursor.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of the block's writes are on disk when it ends, or none of them is."""
        with self._lock, self._explained():
            if self._connection.in_transaction:
                yield self._connection
                return
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield self._connection

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))
            raise StorageError(f"cannot use {self.path}: {cause}") from error
