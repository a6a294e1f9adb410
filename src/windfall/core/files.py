"""Reading and writing text files as people really save them."""

import math
import os
import time
from functools import partial
from pathlib import Path

from windfall.core.errors import WindfallError
from windfall.core.refusals import worded

MEGABYTE = 1 << 20

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # Seconds between tries to move a file.

_ENCODINGS = (
    "utf_8",
    "cp1252",
    *(f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
)


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order mark."""
    from charset_normalizer import from_bytes

    # Our files are not prose: no reading is too untidy, and no words in one name its encoding.
    match = from_bytes(
        data, cp_isolation=list(_ENCODINGS), threshold=math.inf, preemptive_behaviour=False
    ).best()
    if match is None:
        raise WindfallError(worded("file.notText"))
    return str(match).lstrip("\ufeff").rstrip("\x1a")


def read_start(path: Path, limit: int) -> bytes:
    """At most one byte more than `limit`, so that a huge file can be refused unread."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise WindfallError(f"cannot read {path}: {error.strerror}") from error


def move_into_place(source: Path, target: Path) -> None:
    """Replace `target` in one step, or raise `OSError`.

    Windows refuses while another program has either file open, as a virus scanner or an indexer
    does for a moment after each write.
    """
    for pause in _PAUSES:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


def write_whole(path: Path, content: str | bytes, mode: int = 0o666) -> None:
    """Write a file so that a crash leaves the old one or the new one, never half of either."""
    draft = path.parent / f".{path.name}.{os.getpid()}"
    try:
        try:
            with open(draft, "wb", opener=partial(os.open, mode=mode)) as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            move_into_place(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise WindfallError(f"cannot write {path}: {error.strerror}") from error
