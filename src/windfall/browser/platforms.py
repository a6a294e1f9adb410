"""What the browser hands the application."""

import asyncio
import json
import pickle
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import Literal, Protocol, TypeVar

from windfall.core.errors import Unavailable
from windfall.core.progress import ON_PROGRESS
from windfall.core.refusals import worded
from windfall.tables import safety_copies
from windfall.tables.backups import as_backup
from windfall.tables.database import Database
from windfall.tables.errors import StorageError

T = TypeVar("T")

Outcome = Literal["done", "changed", "full", "failed", "newer"]

_PROBLEMS = {
    "full": worded("storage.full"),
    "failed": worded("storage.failed"),
    "newer": worded("storage.newer"),
}


class Disk(Protocol):
    """What `site/disk.js` or `site/copies.js` keeps in the browser's storage, for every tab."""

    path: str

    def pull(self) -> Awaitable[Outcome]:
        """Bring the file up to date. `changed` if it was not."""

    def push(self) -> Awaitable[Outcome]:
        """Store what was written. `changed`, and nothing stored, if another tab came first."""


class Search(Protocol):
    """A job on its way through the search's worker."""

    answer: Awaitable[bytes | None]
    """The pickle of its value and its error. None if the worker failed."""

    def stop(self) -> None: ...


StartSearch = Callable[[bytes, Callable[[str], None]], Search]
"""Takes a pickled job, and who is told each report of its progress, as JSON."""


class BrowserPlatform:
    def __init__(self, disk: Disk, copies: Disk, start_search: StartSearch) -> None:
        self._disk, self._copies, self._start_search = disk, copies, start_search
        self._database: Database | None = None
        self._before_upgrade: bytes | None = None
        """An upgrade is stored with the first write, so until then games open on a full device."""
        self._lock = asyncio.Lock()

    def now(self) -> float:
        return time.time()

    async def transact(self, job: Callable[[Database], T], writes: bool) -> T:
        return await _shielded(self._transact(job, writes, in_folder=False))

    async def transact_in_folder(self, job: Callable[[Database, Path], T], writes: bool) -> T:
        folder = Path(self._copies.path)
        work = self._transact(lambda database: job(database, folder), writes, in_folder=True)
        return await _shielded(work)

    async def _transact(self, job: Callable[[Database], T], writes: bool, in_folder: bool) -> T:
        async with self._lock:
            while True:  # If another tab writes first, the job is done again on what it wrote.
                database = await self._up_to_date()
                if writes or in_folder:
                    await self._keep_what_was_upgraded()
                if in_folder:
                    _unless_failed(await self._copies.pull())
                with database.transaction(writes):
                    answer = job(database)
                    if in_folder and writes:
                        _unless_failed(await self._copies.push())
                if not writes or _unless_failed(await self._disk.push()) == "done":
                    return answer

    async def _up_to_date(self) -> Database:
        if _unless_failed(await self._disk.pull()) == "changed" and self._database:
            self._database.close()  # Its cached pages, and perhaps its version, are out of date.
            self._database = None
        if not self._database:
            with closing(Database(Path(self._disk.path), as_it_is=True)) as stored:
                self._before_upgrade = as_backup(stored) if stored.is_older() else None
            self._database = Database(Path(self._disk.path))
        return self._database

    async def _keep_what_was_upgraded(self) -> None:
        if self._before_upgrade:
            _unless_failed(await self._copies.pull())
            safety_copies.keep(Path(self._copies.path), "upgrade", self._before_upgrade)
            _unless_failed(await self._copies.push())
            self._before_upgrade = None

    async def aside(self, job: Callable[[], T]) -> T:
        return job()

    async def search(self, job: Callable[[], T]) -> T:
        tell = ON_PROGRESS.get()
        search = self._start_search(pickle.dumps(job), lambda report: tell(json.loads(report)))
        try:
            answer = await search.answer
        except asyncio.CancelledError:
            search.stop()
            raise
        if not answer:
            raise Unavailable(worded("search.stopped"))
        value: T
        value, error = pickle.loads(answer)
        if error:
            raise error
        return value


async def _shielded(work: Awaitable[T]) -> T:
    """A write that has begun must reach storage though its screen has gone."""
    task = asyncio.ensure_future(work)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    return await asyncio.shield(task)


def _unless_failed(outcome: Outcome) -> Outcome:
    if outcome in _PROBLEMS:
        raise StorageError(_PROBLEMS[outcome])
    return outcome
