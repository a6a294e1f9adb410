"""What Windfall keeps in the data folder beside the database: older ones, and terminal saves."""

import os
import tempfile
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from windfall.core.errors import WindfallError
from windfall.core.files import move_into_place, write_whole
from windfall.core.refusals import worded
from windfall.tables.database import FILE_NAME
from windfall.tables.errors import StorageError

_JOURNALS = ("-journal", "-wal", "-shm")
_PATTERNS = (f"before-*/*{FILE_NAME}*", f"leftovers-*/{FILE_NAME}*", "saves/*.json")


class KeptDatabase(NamedTuple):
    made: float
    name: str
    """Its path in the data folder."""

    @property
    def before(self) -> str:
        """What it was kept before, such as `restore`."""
        return self.name.split("/")[0].split("-")[1]


def _files(folder: Path) -> dict[str, Path]:
    found = sorted(path for pattern in _PATTERNS for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path for path in found}


def databases(folder: Path) -> list[KeptDatabase]:
    """The latest first."""
    found = []
    for name, path in _files(folder).items():
        if path.name == FILE_NAME and name.startswith("before-"):
            with suppress(OSError):
                found.append(KeptDatabase(path.stat().st_mtime, name))
    return sorted(found, reverse=True)


def _new_folder(folder: Path, reason: str) -> Path:
    return Path(tempfile.mkdtemp(prefix=time.strftime(f"{reason}-%Y%m%d-%H%M%S-"), dir=folder))


def keep(folder: Path, before: str, backup: bytes) -> None:
    """Keep what a `restore`, an `undo` or an `upgrade` is about to replace, or refuse."""
    try:
        for latest in databases(folder)[:1]:  # Trying again and again must not fill the disk.
            if latest.before == before and (folder / latest.name).read_bytes() == backup:
                return os.utime(folder / latest.name)
        kept = _new_folder(folder, f"before-{before}")
        try:
            return write_whole(kept / FILE_NAME, backup)
        except WindfallError:
            kept.rmdir()
            raise
    except (OSError, WindfallError) as error:
        cause = getattr(error.__cause__ or error, "strerror", error)
        english = f"cannot keep a safety copy in {folder}, so nothing was changed: {cause}"
        raise StorageError(worded("copy.unkept", english)) from error


def set_aside(folder: Path, reason: str) -> Path | None:
    """Keep a database that nothing has open, in whatever state, by moving it with its journal.

    SQLite would play a journal that is left behind into the next database of that name.
    """
    parts = [folder / f"{FILE_NAME}{ending}" for ending in _JOURNALS]
    parts = [part for part in parts if part.exists() and part.stat().st_size]
    parts += filter(Path.exists, [folder / FILE_NAME])
    if not parts:
        return None
    kept = _new_folder(folder, reason)
    for part in parts:
        move_into_place(part, kept / part.name)
        with suppress(OSError):
            os.utime(kept / part.name)
    return kept


def holding(folder: Path, texts: Collection[str]) -> list[str]:
    """The copies with any of these texts. Their bytes are searched, as a copy may be damaged."""
    found = []
    for name, path in _files(folder).items():
        with suppress(OSError):
            data = path.read_bytes()
            if any(text.encode() in data for text in texts):
                found.append(name)
    return found


def delete(folder: Path, names: Collection[str]) -> None:
    """A database's journal goes with it."""
    for name, path in _files(folder).items():
        if name in names or any(name.removesuffix(ending) in names for ending in _JOURNALS):
            try:
                path.unlink()
            except OSError as error:
                raise StorageError(f"cannot delete {path}: {error.strerror}") from error
            with suppress(OSError):  # It goes only once it is empty.
                path.parent.rmdir()
