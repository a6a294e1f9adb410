"""The SQLite file: opening it, its transactions, and plain words for its failures."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from windfall.core.refusals import noted, worded
from windfall.tables.errors import NewerDatabase, StorageError
from windfall.tables.schema import MIGRATIONS

FILE_NAME = "windfall.sqlite3"
IN_MEMORY = Path(":memory:")

_DAMAGED = worded(
    "storage.damaged", "it is damaged; `windfall restore FILE` puts a backup in its place"
)
_CAUSES = {
    sqlite3.SQLITE_FULL: worded("storage.disk", "the disk is full"),
    sqlite3.SQLITE_READONLY: worded("storage.readOnly", "it is read-only"),
    sqlite3.SQLITE_CANTOPEN: worded(
        "storage.readOnly", "it cannot be opened; is its folder read-only?"
    ),
    sqlite3.SQLITE_BUSY: worded("storage.locked", "another program has locked it"),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_IOERR: worded("storage.disk", "the disk failed, or is full"),
}
_SETTINGS = (
    # A rollback journal, because WAL before SQLite 3.51.3 can be corrupted by two writers,
    # and the terminal may write while the server runs.
    "journal_mode = TRUNCATE",
    "synchronous = FULL",  # A commit survives a loss of power.
    "fullfsync = ON",  # On macOS, a plain sync stops at the drive's cache.
    "secure_delete = ON",  # A deleted class leaves no names in the file.
)


class Database:
    """One connection, for one thread at a time."""

    def __init__(self, path: Path, as_it_is: bool = False) -> None:
        """It is brought up to today's version, unless it is opened `as_it_is`, only to be read."""
        self.path = path
        try:
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        except sqlite3.Error as error:
            raise self._explained(error) from error
        self._connection.text_factory = lambda data: data.decode(errors="replace")
        self._connection.row_factory = sqlite3.Row
        try:
            if not as_it_is:
                self._prepare()
        except StorageError:
            self.close()
            raise

    def _prepare(self) -> None:
        self.refuse_if_newer()
        for setting in _SETTINGS:
            self.rows(f"PRAGMA {setting}")
        if self._version() < len(MIGRATIONS):
            self.check_pages()
            with self.transaction():
                for migrate in MIGRATIONS[self._version() :]:
                    migrate(self.rows)
                self.rows(f"PRAGMA user_version = {len(MIGRATIONS)}")
        self.rows("PRAGMA foreign_keys = ON")  # Only now, so that a migration can remake a table.

    def refuse_if_newer(self) -> None:
        if self._version() > len(MIGRATIONS):
            english = f"{self.path} was made by a newer Windfall: upgrade to open it"
            raise NewerDatabase(worded("file.newer", english))

    def is_older(self) -> bool:
        """Whether an earlier release made it."""
        return 0 < self._version() < len(MIGRATIONS)

    def check(self) -> None:
        """Refuse a damaged or read-only file now, before a write can make things worse."""
        self.check_pages()
        with self.transaction():
            self.rows(f"PRAGMA user_version = {self._version()}")

    def check_pages(self, indexes: bool = False) -> None:
        """With `indexes`, which is slower, each is also compared with its table."""
        if self.rows(f"PRAGMA {'integrity' if indexes else 'quick'}_check(1)")[0][0] != "ok":
            raise StorageError(noted(_DAMAGED, before=f"cannot use {self.path}: "))

    def _version(self) -> int:
        return int(self.rows("PRAGMA user_version")[0][0])

    def table_names(self) -> list[str]:
        """In the order that they were made."""
        return [
            name for (name,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]

    def others_commits(self) -> int:
        """A number that changes whenever another connection has written."""
        return int(self.rows("PRAGMA data_version")[0][0])

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self._explained(error) from error

    @property
    def rows_changed(self) -> int:
        """By this connection, since it was opened."""
        return self._connection.total_changes

    @property
    def in_transaction(self) -> bool:
        return self._connection.in_transaction

    @contextmanager
    def transaction(self, writes: bool = True) -> Iterator[None]:
        """The block sees one moment. All its writes are on disk when it ends, or none is."""
        self.rows("BEGIN IMMEDIATE" if writes else "BEGIN")
        try:
            yield
            self.commit()
        finally:
            if self.in_transaction:
                self.rows("ROLLBACK")

    def commit(self) -> None:
        """End a transaction early, to choose which thread waits for the disk."""
        if self.in_transaction:
            self.rows("COMMIT")

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """A part of a transaction that can fail alone."""
        self.rows("SAVEPOINT part")
        try:
            yield
        except BaseException:
            if self.in_transaction:  # A full disk may have ended it.
                self.rows("ROLLBACK TO part")
            raise
        finally:
            if self.in_transaction:
                self.rows("RELEASE part")

    def copy_to(self, path: Path) -> None:
        try:
            with closing(sqlite3.connect(path)) as copy:
                self._connection.backup(copy)
        except sqlite3.Error as error:
            raise self._explained(error, path) from error

    def close(self) -> None:
        self._connection.close()

    def _explained(self, error: sqlite3.Error, copy: Path | None = None) -> StorageError:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))
        attempt = f"copy the database to {copy}" if copy else f"use {self.path}"
        return StorageError(noted(cause, before=f"cannot {attempt}: "))
