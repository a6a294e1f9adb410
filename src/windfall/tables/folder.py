"""The data folder: the database in it, and the host key."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from windfall.core.files import decode, move_into_place, read_start, write_whole
from windfall.tables import safety_copies
from windfall.tables.backups import as_backup
from windfall.tables.database import FILE_NAME, IN_MEMORY, Database
from windfall.tables.errors import StorageError
from windfall.tables.locks import no_older_windfall, one_of_many_users, only_opener, only_upgrader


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
    upgrade(folder)
    with one_of_many_users(folder):
        with only_opener(folder):
            if not path.exists():
                with closing(Database(IN_MEMORY)) as new:
                    put_in_place(new, folder, "leftovers")
        _refuse_if_emptied(path)
        with closing(Database(path)) as database:
            yield database


@contextmanager
def database_as_it_is(folder: Path) -> Iterator[Database]:
    """The database that the folder has, in whatever version, to be read."""
    with one_of_many_users(folder):
        _refuse_if_emptied(folder / FILE_NAME)
        with closing(Database(folder / FILE_NAME, as_it_is=True)) as database:
            yield database


def _refuse_if_emptied(path: Path) -> None:
    if not path.stat().st_size:
        raise StorageError(
            f"cannot use {path}: it is empty, so its games are gone. `windfall restore FILE` puts "
            "a backup in its place; or delete it to start afresh"
        )


def upgrade(folder: Path) -> None:
    """Bring an earlier release's database up to date, once it is kept and nothing is using it."""
    if not _is_older(folder):
        return
    with only_upgrader(folder):
        if _is_older(folder):  # Or another has just done it.
            with no_older_windfall(folder):
                with closing(Database(folder / FILE_NAME, as_it_is=True)) as old:
                    old.check_pages()
                    safety_copies.keep(folder, "upgrade", as_backup(old))
                Database(folder / FILE_NAME).close()


def _is_older(folder: Path) -> bool:
    if not (folder / FILE_NAME).exists():
        return False
    with database_as_it_is(folder) as database:
        return database.is_older()


def put_in_place(database: Database, folder: Path, reason: str) -> Path | None:
    """Make this the folder's database. Returns where whatever was there has been set aside.

    It is written aside, so that an empty file under the real name can only mean lost games.
    """
    path = folder / FILE_NAME
    try:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            database.copy_to(Path(scratch, FILE_NAME))
            kept = safety_copies.set_aside(folder, reason)
            move_into_place(Path(scratch, FILE_NAME), path)
    except OSError as error:
        raise StorageError(f"cannot make {path}: {error.strerror}") from error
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
