"""Telling Windfall's own files apart, so that one in the wrong place is sent to the right one."""

from windfall.core.refusals import worded

RECORD_FORMAT = "windfall-record"
TELLING_BYTES = 4096
"""How much of a file's start says what it is."""

_IT_IS = ": it is {}. Open it with {}, in Past games, or windfall {}"
_A_BACKUP = worded(
    "note.backup", _IT_IS.format("a backup of everything", "Restore a backup", "restore")
)
_A_RECORD = worded("note.record", _IT_IS.format("one game's file", "Import a game", "replay"))


def is_backup(start: bytes) -> bool:
    """Whether a file begins as SQLite's do, with a version of our schema."""
    return start.startswith(b"SQLite format 3") and any(start[60:64])


def _is_record(start: bytes) -> bool:
    # Without its zero bytes, ASCII is the same in every encoding that a record may have.
    return f'"{RECORD_FORMAT}"'.encode() in start[:TELLING_BYTES].replace(b"\0", b"")


def where_it_goes(start: bytes) -> str:
    """The end of a refusal: what the file is and what opens it. Empty if it is not one of ours."""
    return _A_BACKUP if is_backup(start) else _A_RECORD if _is_record(start) else ""
