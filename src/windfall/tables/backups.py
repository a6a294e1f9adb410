"""Backing up the database, and restoring it."""

import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from windfall.tables.database import FILE_NAME, Database
from windfall.tables.folder import StorageError, only_server


def back_up(folder: Path, target: Path) -> int:
    """Copy the database as of one moment, even while a server writes. Returns how many games."""
    if not (folder / FILE_NAME).exists():
        raise StorageError(f"there are no games to back up in {folder}")
    if target.exists():
        raise StorageError(f"{target} already exists: choose another name")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            source = sqlite3.connect(f"{(folder / FILE_NAME).resolve().as_uri()}?mode=rw", uri=True)
            with closing(source), closing(sqlite3.connect(Path(scratch, FILE_NAME))) as copy:
                source.backup(copy)
            games = _count_games(Path(scratch), folder / FILE_NAME)
            Path(scratch, FILE_NAME).replace(target)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(
            f"cannot back up to {target}: {getattr(error, 'strerror', error)}"
        ) from error
    return games


def restore(folder: Path, backup: Path) -> tuple[int, Path | None]:
    """Put a checked backup in place. Returns how many games, and where the old database went."""
    current, kept = folder / FILE_NAME, None
    try:
        with only_server(folder), tempfile.TemporaryDirectory(dir=folder) as scratch:
            with backup.open("rb") as file:
                header = file.read(64)
            if not header.startswith(b"SQLite format 3") or not any(header[60:]):  # Its version.
                raise StorageError(f"{backup} is not a Windfall backup")
            shutil.copyfile(backup, Path(scratch, FILE_NAME))
            games = _count_games(Path(scratch), backup)
            if current.exists():
                kept = Path(
                    tempfile.mkdtemp(prefix=time.strftime("before-restore-%Y%m%d-"), dir=folder)
                )
                for part in folder.glob(f"{FILE_NAME}*"):  # A journal belongs with its database.
                    part.replace(kept / part.name)
            Path(scratch, FILE_NAME).replace(current)
    except OSError as error:
        raise StorageError(f"cannot restore {backup}: {error.strerror}") from error
    return games, kept


def _count_games(scratch: Path, original: Path) -> int:
    try:
        with closing(Database(scratch)) as database:
            database.check()
            return int(database.rows("SELECT count(*) FROM games")[0][0])
    except StorageError as error:
        raise StorageError(str(error).replace(str(scratch / FILE_NAME), str(original))) from error
