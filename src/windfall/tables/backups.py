"""A database as a backup's bytes, the check of such bytes, and one database's rows over another's.

A backup is an SQLite file. SQLite has no checksum, so a backup is sealed with one, in two fields of
its header: the application's id and the change counter. Whatever writes to the file through SQLite
moves the counter, which leaves it an ordinary database with no seal.
"""

import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from windfall.core.errors import WindfallError
from windfall.core.file_kinds import TELLING_BYTES, is_backup, where_it_goes
from windfall.core.refusals import explanation, noted, worded
from windfall.tables.database import FILE_NAME, IN_MEMORY, Database
from windfall.tables.errors import BadBackup, NewerDatabase, StorageError

_SQLITE = b"SQLite format 3\0"
_HEADER = 100
_PAGE_SIZE, _COUNTER, _PAGES = slice(16, 18), slice(24, 28), slice(28, 32)
_APPLICATION, _COUNTER_AGAIN = slice(68, 72), slice(92, 96)
_IN_EVERY_VERSION = {"games", "results", "seasons", "solutions"}

_DAMAGED = worded("backup.damaged")
_FOREIGN = worded(
    "backup.other", "this file is not a Windfall backup: it is a database, but not Windfall's"
)


@contextmanager
def _scratch() -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory() as scratch:
            yield Path(scratch, FILE_NAME)
    except OSError as error:
        cause = f"cannot write a temporary file: {error.strerror}"
        raise StorageError(worded("storage.disk", cause)) from error


def _checksum(data: bytes) -> bytes:
    header = data[: _COUNTER.start] + data[_COUNTER.stop : _APPLICATION.start]
    return zlib.crc32(memoryview(data)[_HEADER:], zlib.crc32(header)).to_bytes(4)


def as_backup(database: Database) -> bytes:
    """As of one moment, even while another process writes. Not in a transaction that writes."""
    with _scratch() as path:
        database.copy_to(path)
        data = path.read_bytes()
    header = bytearray(data[:_HEADER])
    header[_COUNTER] = header[_COUNTER_AGAIN] = header[_APPLICATION] = _checksum(data)
    return bytes(header) + data[_HEADER:]


def read_file(path: Path) -> bytes:
    """A file that nothing has open, less any unfinished write that its journal takes back."""
    with path.open("rb") as file:
        data = file.read(TELLING_BYTES)
        data += file.read() if data.startswith(_SQLITE) else b""
    journal = Path(f"{path}-journal")
    if not (journal.is_file() and (unfinished := journal.read_bytes())):
        return data
    with _scratch() as copy:
        copy.write_bytes(data)
        Path(f"{copy}-journal").write_bytes(unfinished)
        with suppress(StorageError), closing(Database(copy, as_it_is=True)) as database:
            database.table_names()
        return copy.read_bytes()


def open_backup(data: bytes) -> Database:
    """A new database in memory, of today's version, with all that a sound backup holds."""
    is_sealed = _check_bytes(data)
    with _scratch() as path:
        path.write_bytes(data)
        try:
            with closing(Database(path, as_it_is=True)) as found:
                if not _IN_EVERY_VERSION.issubset(found.table_names()):
                    raise BadBackup(_FOREIGN)
                # With a seal, an index that disagrees is the original's fault, and is made anew.
                found.check_pages(indexes=not is_sealed)
            with closing(Database(path)) as upgraded:
                return twin(upgraded)
        except NewerDatabase as error:
            newer = "this backup was made by a newer Windfall: upgrade to open it"
            raise BadBackup(worded("file.newer", newer)) from error
        except (StorageError, UnicodeDecodeError) as error:  # SQLite quotes a damaged schema.
            if isinstance(error, WindfallError) and explanation(error)["code"] == "storage.disk":
                raise
            raise BadBackup(_DAMAGED) from error


def _check_bytes(data: bytes) -> bool:
    """Returns whether they are sealed."""
    if not data.startswith(_SQLITE):
        raise BadBackup(noted(worded("backup.other"), after=where_it_goes(data)))
    page_size = int.from_bytes(data[_PAGE_SIZE])
    size = int.from_bytes(data[_PAGES]) * (65536 if page_size == 1 else page_size)
    if len(data) < max(size, _HEADER):
        cut = worded("note.cut", ": its end is cut off, so copy or download it again")
        raise BadBackup(noted(_DAMAGED, after=cut))
    if not is_backup(data):
        raise BadBackup(_FOREIGN)
    is_sealed = any(data[_COUNTER]) and data[_COUNTER] == data[_APPLICATION]
    if len(data) > size or (is_sealed and data[_COUNTER] != _checksum(data)):
        raise BadBackup(_DAMAGED)
    return is_sealed


def twin(database: Database) -> Database:
    """A new database in memory, with the same rows."""
    made = Database(IN_MEMORY)
    try:
        with made.transaction():
            replace_rows(made, database)
    except BaseException:
        made.close()
        raise
    return made


def replace_rows(target: Database, source: Database) -> None:
    """In the target's transaction. Only what it has a place for is read from the source."""
    names = target.table_names()
    target.rows("PRAGMA defer_foreign_keys = ON")  # Until the commit, so that any order will do.
    for name in names:
        target.rows(f"DELETE FROM {name}")
    for name in names:
        columns = [each["name"] for each in target.rows(f"PRAGMA table_info({name})")]
        insert = f"INSERT INTO {name} VALUES ({', '.join('?' * len(columns))})"
        for row in source.rows(f"SELECT {', '.join(columns)} FROM {name} ORDER BY rowid"):
            target.rows(insert, *row)
    # What is left of a game that another program deleted would forbid the commit.
    for name, orphan, *_ in target.rows("PRAGMA foreign_key_check"):
        target.rows(f"DELETE FROM {name} WHERE rowid = ?", orphan)
