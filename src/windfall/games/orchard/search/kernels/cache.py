"""Where compiled code is kept.

Numba watches only a function's own file, but compiles in the constants and functions of others.
So each version of all the sources gets a folder of its own.
"""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

MOST_VERSIONS = 8
_PREFIX = "windfall-search-"


def fingerprint(sources: Path, *tools: str) -> str:
    """Changes with any Python file in this folder or below, and with the tools' versions."""
    digest = hashlib.sha256(repr(tools).encode())
    for path in sorted(sources.rglob("[!.]*.py")):
        digest.update(path.relative_to(sources).as_posix().encode())
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def cache_folder(sources: Path, chosen: str, *tools: str) -> Path | None:
    """This version's folder, in the first place that can be written. None if there is none.

    `chosen` is the user's setting for Numba. A shared temporary folder is never used, because
    whoever can write to the cache can run code.
    """
    name = _PREFIX + fingerprint(sources, *tools)
    for place in _places(sources, chosen):
        try:
            (place / name).mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=place / name).close()
        except OSError:
            continue
        with suppress(OSError):  # Another process may be tidying too.
            os.utime(place / name)
            _drop_least_recent(place)
        return place / name
    return None


def _places(sources: Path, chosen: str) -> Iterator[Path]:
    if chosen:
        yield Path(chosen).absolute()
    yield sources / "__pycache__"
    with suppress(RuntimeError):
        # With no home, this raises or leaves a "~" in the path.
        if (personal := user_cache_path("windfall", appauthor=False)).is_absolute():
            yield personal


def _drop_least_recent(place: Path) -> None:
    versions = sorted(place.glob(f"{_PREFIX}*"), key=lambda folder: folder.stat().st_mtime)
    for folder in versions[:-MOST_VERSIONS]:
        shutil.rmtree(folder, ignore_errors=True)
