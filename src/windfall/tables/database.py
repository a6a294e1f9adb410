"""The SQLite file: its schema, its transactions, and plain words for its failures."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from windfall.tables.folder import StorageError

FILE_NAME = "windfall.sqlite3"

MIGRATIONS = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            version INTEGER NOT NULL,
            created REAL NOT NULL,
            updated REAL NOT NULL,
            over INTEGER NOT NULL,
            deal TEXT,
            summary TEXT NOT NULL,
            record TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_time ON games (updated)",
        """CREATE TABLE tokens (
            digest TEXT PRIMARY KEY,
            game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL
        )""",
        "CREATE INDEX tokens_by_game ON tokens (game_id)",
        "CREATE INDEX games_by_deal ON games (deal, over)",
        """CREATE TABLE meetings (
            deal TEXT NOT NULL,
            player TEXT NOT NULL,
            attempts INTEGER NOT NULL,
            known INTEGER NOT NULL,
            PRIMARY KEY (deal, player)
        )""",
        """CREATE TABLE results (
            game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            deal TEXT NOT NULL,
            cards INTEGER NOT NULL,
            player TEXT NOT NULL,
            name TEXT NOT NULL,
            finished REAL NOT NULL,
            score INTEGER NOT NULL,
            tokens INTEGER NOT NULL,
            dice INTEGER NOT NULL,
            ranked INTEGER NOT NULL,
            claimed INTEGER NOT NULL,
            marks TEXT NOT NULL
        )""",
        "CREATE INDEX results_by_deal ON results (deal)",
        "CREATE INDEX results_by_player ON results (player, cards, finished, claimed, score, deal)",
        """CREATE TABLE seasons (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            created REAL NOT NULL,
            deals TEXT NOT NULL
        )""",
        """CREATE TABLE season_games (
            season_id TEXT NOT NULL REFERENCES seasons ON DELETE CASCADE,
            player TEXT NOT NULL,
            place INTEGER NOT NULL,
            game_id TEXT UNIQUE REFERENCES games ON DELETE SET NULL,
            score INTEGER
        )""",
        """CREATE TABLE solutions (
            deal TEXT PRIMARY KEY,
            score INTEGER NOT NULL,
            steps TEXT NOT NULL
        )""",
    ),
)
"""Entry n takes the schema from version n to n + 1. A released entry is never edited."""

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened; is its folder read-only?",
    sqlite3.SQLITE_BUSY: "another program has locked it",
    sqlite3.SQLITE_CORRUPT: "it is damaged",
    sqlite3.SQLITE_NOTADB: "it is damaged, or is not a database",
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
        if self._version() < len(MIGRATIONS):
            with self.transaction() as connection:
                for statements in MIGRATIONS[self._version() :]:
                    for statement in statements:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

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
