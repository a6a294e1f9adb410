"""The data folder: the database in it, and the host key."""

import os
import secrets
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from windfall.core.files import decode, move_into_place, read_start, write_whole
from windfall.tables.database import FILE_NAME, Database
from windfall.tables.errors import StorageError
from windfall.tables.locks import one_of_many_users, only_opener


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"cannot make the data folder {folder}: {error.strerror}") from error
    return folder


@contextmanager
def open_database(folder: Path) -> Iterator[Database]:
    """The folder's database, made if there is none. It cannot be restored over while it is open."""
    path = folder / FILE_NAME
    with one_of_many_users(folder):
        with only_opener(folder):
            if not path.exists():
                _create(path)
        refuse_if_emptied(path)
        with closing(Database(path)) as database:
            yield database


def refuse_if_emptied(path: Path) -> None:
    if not path.stat().st_size:
        raise StorageError(
            f"cannot use {path}: it is empty, so its games are gone. `windfall restore FILE` puts "
            "a backup in its place; or delete it to start afresh"
        )


def _create(path: Path) -> None:
    """Made aside, so that an empty file under the real name can only mean lost games."""
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            Database(Path(scratch, FILE_NAME)).close()
            set_aside(path.parent, "leftovers")
            move_into_place(Path(scratch, FILE_NAME), path)
    except OSError as error:
        raise StorageError(f"cannot make {path}: {error.strerror}") from error


def set_aside(folder: Path, reason: str) -> Path | None:
    """Move the database and its journal to a new folder, if there is anything to move.

    SQLite would play a journal that is left behind into the next database of that name.
    """
    parts = [folder / f"{FILE_NAME}{ending}" for ending in ("-journal", "-wal", "-shm")]
    parts = [part for part in parts if part.exists() and part.stat().st_size]
    parts += filter(Path.exists, [folder / FILE_NAME])
    if not parts:
        return None
    kept = Path(tempfile.mkdtemp(prefix=time.strftime(f"{reason}-%Y%m%d-"), dir=folder))
    for part in parts:
        move_into_place(part, kept / part.name)
    return kept


def host_key(folder: Path) -> str:
    if given := os.environ.get("WINDFALL_HOST_KEY", "").strip():
        return given
    path = folder / "host-key"
    if path.exists() and (kept := decode(read_start(path, 1000)).strip()):
        return kept
    key = secrets.token_urlsafe(24)
    write_whole(path, f"{key}\n", mode=0o600)
    return key
