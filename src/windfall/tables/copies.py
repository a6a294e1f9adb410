"""An open database as bytes, and from bytes. `backups` does the same for a folder at rest."""

import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from windfall.core.errors import WindfallError
from windfall.core.file_kinds import is_backup, where_it_goes
from windfall.core.refusals import noted, worded
from windfall.tables.database import FILE_NAME, Database
from windfall.tables.errors import NewerDatabase, StorageError
from windfall.tables.store import Store

T = TypeVar("T")

Contents = dict[str, list[Any]]
"""The rows of each of the database's tables."""


def as_bytes(database: Database) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        database.copy_to(Path(scratch, FILE_NAME))
        return Path(scratch, FILE_NAME).read_bytes()


def read_backup(data: bytes, look: Callable[[Database], T]) -> T:
    """Look into a backup, once it is checked and brought up to today's schema."""
    if not is_backup(data):
        raise WindfallError(noted(worded("backup.other"), after=where_it_goes(data)))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, FILE_NAME)
        path.write_bytes(data)
        try:
            with closing(Database(path)) as backup:
                backup.check()
                return look(backup)
        except NewerDatabase as error:
            raise WindfallError(
                worded("file.newer", "this backup was made by a newer Windfall: upgrade to open it")
            ) from error
        except StorageError as error:
            raise WindfallError(worded("backup.damaged")) from error


def contents_of(backup: Database) -> Contents:
    """Only what a new database has is read, whatever else the file holds."""
    contents = {}
    with closing(Database(Path(":memory:"))) as new:
        for (name,) in new.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
            columns = ", ".join(each["name"] for each in new.rows(f"PRAGMA table_info({name})"))
            contents[name] = backup.rows(f"SELECT {columns} FROM {name} ORDER BY rowid")
    return contents


def replace_contents(store: Store, contents: Contents) -> None:
    store.rows("PRAGMA defer_foreign_keys = ON")  # Until the commit, so that any order will do.
    for name in contents:
        store.rows(f"DELETE FROM {name}")
    for name, rows in contents.items():
        for row in rows:
            store.rows(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", *row)
