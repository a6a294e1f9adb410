"""An open database as bytes, and from bytes. `backups` does the same for a folder at rest."""

import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from windfall.core.errors import WindfallError
from windfall.core.file_kinds import is_backup, where_it_goes
from windfall.core.refusals import noted, worded
from windfall.tables.database import FILE_NAME, Database
from windfall.tables.errors import NewerDatabase, StorageError
from windfall.tables.store import Store

Contents = dict[str, list[Any]]

_TABLES = (
    *("games", "access_tokens", "rooms", "classes", "attempts", "results"),
    *("seasons", "season_games", "solutions", "verdicts"),
    *("children", "child_seats", "finishes"),
)
"""Each comes after those that it refers to."""


def as_bytes(database: Database) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        database.copy_to(Path(scratch, FILE_NAME))
        return Path(scratch, FILE_NAME).read_bytes()


def read_contents(data: bytes) -> Contents:
    """A backup's rows, checked and brought up to today's schema."""
    if not is_backup(data):
        raise WindfallError(noted(worded("backup.other"), after=where_it_goes(data)))
    with tempfile.TemporaryDirectory() as scratch, closing(Database(Path(scratch, "new"))) as new:
        path = Path(scratch, FILE_NAME)
        path.write_bytes(data)
        try:
            with closing(Database(path)) as backup:
                backup.check()
                return {
                    table: backup.rows(f"SELECT {_columns(new, table)} FROM {table} ORDER BY rowid")
                    for table in _TABLES
                }
        except NewerDatabase as error:
            raise WindfallError(
                worded("file.newer", "this backup was made by a newer Windfall: upgrade to open it")
            ) from error
        except StorageError as error:
            raise WindfallError(worded("backup.damaged")) from error


def _columns(database: Database, table: str) -> str:
    return ", ".join(column["name"] for column in database.rows(f"PRAGMA table_info({table})"))


def replace_contents(store: Store, contents: Contents) -> None:
    for table in reversed(_TABLES):
        store.rows(f"DELETE FROM {table}")
    for table in _TABLES:
        for row in contents[table]:
            store.rows(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)
