"""Backing up the database, and restoring it."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from windfall.core.file_kinds import TELLING_BYTES, is_backup, where_it_goes
from windfall.core.files import move_into_place
from windfall.tables.database import FILE_NAME, Database
from windfall.tables.errors import StorageError
from windfall.tables.folder import refuse_if_emptied, set_aside
from windfall.tables.locks import one_of_many_users, only_server, only_user
from windfall.tables.store import Replays, Store


def back_up(folder: Path, target: Path) -> int:
    """Copy the database as of one moment, even while a server writes. Returns how many games."""
    if not (folder / FILE_NAME).exists():
        raise StorageError(f"there are no games to back up in {folder}")
    refuse_if_emptied(folder / FILE_NAME)
    if target.exists():
        raise StorageError(f"{target} already exists: choose another name")
    try:
        with one_of_many_users(folder), tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            # Not a `Database`, which would migrate it, and not a URI, which a UNC share breaks.
            source = sqlite3.connect(folder / FILE_NAME)
            with closing(source), closing(sqlite3.connect(Path(scratch, FILE_NAME))) as copy:
                source.backup(copy)
            games = _count_games(Path(scratch), folder / FILE_NAME)
            move_into_place(Path(scratch, FILE_NAME), target)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(
            f"cannot back up to {target}: {getattr(error, 'strerror', error)}"
        ) from error
    return games


def restore(folder: Path, backup: Path) -> tuple[int, Path | None]:
    """Put a checked backup in place. Returns how many games, and where the old database went."""
    try:
        with (
            only_server(folder),
            only_user(folder),
            tempfile.TemporaryDirectory(dir=folder) as scratch,
        ):
            with backup.open("rb") as file:
                header = file.read(TELLING_BYTES)
            if not is_backup(header):
                raise StorageError(f"{backup} is not a Windfall backup{where_it_goes(header)}")
            shutil.copyfile(backup, Path(scratch, FILE_NAME))
            games = _count_games(Path(scratch), backup)
            kept = set_aside(folder, "before-restore")
            move_into_place(Path(scratch, FILE_NAME), folder / FILE_NAME)
    except OSError as error:
        raise StorageError(f"cannot restore {backup}: {error.strerror}") from error
    return games, kept


def _count_games(scratch: Path, original: Path) -> int:
    try:
        with closing(Database(scratch / FILE_NAME)) as database:
            database.check()
            return Store(database, Replays(), 0).count()[0]
    except StorageError as error:
        raise StorageError(str(error).replace(str(scratch / FILE_NAME), str(original))) from error
