"""Locks on a data folder. They are SQLite's, which work everywhere and die with their process."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from windfall.tables.errors import StorageError

_SERVER, _USERS = "server.lock", "users.lock"
_PATIENCE = 5


def only_server(folder: Path) -> AbstractContextManager[None]:
    busy = f"a Windfall server is already using {folder}: stop it first"
    return _held(folder / _SERVER, "EXCLUSIVE", 0, busy)


def one_of_many_users(folder: Path) -> AbstractContextManager[None]:
    """Held for as long as the database is open."""
    busy = f"{folder} is being restored or upgraded: try again in a moment"
    return _held(folder / _USERS, "DEFERRED", _PATIENCE, busy)


def only_opener(folder: Path) -> AbstractContextManager[None]:
    """Held while the database is found or made. It does not wait for the folder's users."""
    busy = f"another Windfall is setting up {folder}: try again in a moment"
    return _held(folder / _USERS, "IMMEDIATE", _PATIENCE, busy)


def only_user(folder: Path) -> AbstractContextManager[None]:
    busy = (
        f"another Windfall command, such as a game in a terminal, is using {folder}: end it first"
    )
    return _held(folder / _USERS, "EXCLUSIVE", 0, busy)


def only_upgrader(folder: Path) -> AbstractContextManager[None]:
    """Of two that start together, the second waits, and does not take the first for an old one."""
    busy = f"another Windfall is upgrading {folder}: try again in a moment"
    return _held(folder / "upgrade.lock", "EXCLUSIVE", _PATIENCE, busy)


@contextmanager
def no_older_windfall(folder: Path) -> Iterator[None]:
    """Earlier releases take these same locks. A second is long enough for one who only looks."""
    busy = f"an older Windfall is using {folder}, which this one must upgrade: "
    with (
        _held(folder / _SERVER, "EXCLUSIVE", 0, f"{busy}stop its server first"),
        _held(folder / _USERS, "EXCLUSIVE", 1, f"{busy}end its game or command first"),
    ):
        yield


@contextmanager
def _held(path: Path, mode: str, seconds: float, busy: str) -> Iterator[None]:
    try:
        try:
            lock = _take(path, mode, seconds)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                raise
            path.write_bytes(b"")  # What the file holds means nothing.
            lock = _take(path, mode, seconds)
    except (sqlite3.Error, OSError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise StorageError(busy) from error
        raise StorageError(f"cannot write in {path.parent}: is it read-only or full?") from error
    with closing(lock):
        yield


def _take(path: Path, mode: str, seconds: float) -> sqlite3.Connection:
    lock = sqlite3.connect(path, timeout=seconds, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute(f"BEGIN {mode}")
        lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.Error:
        lock.close()
        raise
    return lock
