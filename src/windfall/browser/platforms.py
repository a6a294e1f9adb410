"""What the browser hands the application."""

import asyncio
import json
import pickle
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Literal, Protocol, TypeVar

from windfall.core.errors import Unavailable
from windfall.core.progress import ON_PROGRESS
from windfall.core.refusals import worded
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
    """A file in memory that `site/disk.js` keeps in the browser's storage, for every tab."""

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
    def __init__(self, disk: Disk, start_search: StartSearch) -> None:
        self._disk, self._start_search = disk, start_search
        self._database: Database | None = None
        self._lock = asyncio.Lock()

    def now(self) -> float:
        return time.time()

    async def transact(self, job: Callable[[Database], T], writes: bool) -> T:
        # Shielded, because a write that has begun must reach storage though its screen has gone.
        task = asyncio.ensure_future(self._transact(job, writes))
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)

    async def _transact(self, job: Callable[[Database], T], writes: bool) -> T:
        async with self._lock:
            while True:  # If another tab writes first, the job is done again on what it wrote.
                database = await self._up_to_date()
                with database.transaction(writes):
                    answer = job(database)
                if not writes or _unless_failed(await self._disk.push()) == "done":
                    return answer

    async def _up_to_date(self) -> Database:
        if _unless_failed(await self._disk.pull()) == "changed" and self._database:
            self._database.close()  # Its cached pages, and perhaps its version, are out of date.
            self._database = None
        self._database = self._database or Database(Path(self._disk.path))
        return self._database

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


def _unless_failed(outcome: Outcome) -> Outcome:
    if outcome in _PROBLEMS:
        raise StorageError(_PROBLEMS[outcome])
    return outcome
