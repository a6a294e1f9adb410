"""What Windfall keeps in the data folder beside the database: older ones, and terminal saves."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from windfall.tables.database import FILE_NAME
from windfall.tables.errors import StorageError

_PATTERNS = (f"before-*/{FILE_NAME}*", f"leftovers-*/{FILE_NAME}*", "saves/*.json")


def _files(folder: Path) -> dict[str, Path]:
    found = sorted(path for pattern in _PATTERNS for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path for path in found}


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
    for name, path in _files(folder).items():
        if name in names:
            try:
                path.unlink()
            except OSError as error:
                raise StorageError(f"cannot delete {path}: {error.strerror}") from error
            with suppress(OSError):  # It goes only once it is empty.
                path.parent.rmdir()
