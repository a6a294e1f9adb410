"""The data folder, and the host key that is kept in it."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs

from windfall.core.errors import WindfallError
from windfall.core.files import decode, read_start, write_whole


class StorageError(WindfallError):
    """The data folder or its database cannot be used."""


def data_folder(chosen: Path | None = None) -> Path:
    """The chosen folder or the user's own, made if it is missing."""
    folder = chosen or platformdirs.user_data_path("windfall", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"cannot make the data folder {folder}: {error.strerror}") from error
    return folder


@contextmanager
def only_server(folder: Path) -> Iterator[None]:
    """Hold the folder for one server. SQLite's lock works everywhere, and dies with its process."""
    try:
        lock = sqlite3.connect(folder / "server.lock", timeout=0, isolation_level=None)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StorageError(
                f"a Windfall server is already using {folder}: stop it first"
            ) from error
        raise StorageError(f"cannot write in {folder}: is it read-only or full?") from error
    with closing(lock):
        yield


def host_key(folder: Path) -> str:
    if given := os.environ.get("WINDFALL_HOST_KEY", "").strip():
        return given
    path = folder / "host-key"
    if path.exists() and (kept := decode(read_start(path, 1000)).strip()):
        return kept
    key = secrets.token_urlsafe(24)
    write_whole(path, f"{key}\n", mode=0o600)
    return key
