"""Worker processes for search, so that no thinking ever holds up a table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from windfall.app.errors import Busy
from windfall.core.errors import Unavailable
from windfall.core.processes import end_pool, start_pool, usable_cores

T = TypeVar("T")

MOST_WORKERS = 4
MOST_QUEUED = 32
LONGEST_JOB = 120


class Workers:
    def __init__(self) -> None:
        self.size = max(1, min(MOST_WORKERS, usable_cores() - 1))  # One core stays free.
        self._places = asyncio.Semaphore(self.size)
        self._pool: ProcessPoolExecutor | None = None
        self._queued, self._closed = 0, False

    async def run(self, job: Callable[[], T]) -> T:
        """Run a job in a worker. If the worker dies or sticks, a new one gets one more try."""
        if self._queued >= MOST_QUEUED:
            raise Busy(f"{MOST_QUEUED} searches are already waiting: try again in a moment")
        self._queued += 1
        try:
            async with self._places:
                for _ in range(2):
                    if self._closed:
                        raise Unavailable("the server is stopping")
                    pool = self._pool = self._pool or start_pool(self.size)
                    try:
                        work = asyncio.wrap_future(pool.submit(job))
                        return await asyncio.wait_for(work, LONGEST_JOB)
                    except (BrokenProcessPool, TimeoutError):
                        if pool is self._pool:
                            self._end_pool()
            raise Unavailable("the search stopped before it had an answer")
        finally:
            self._queued -= 1

    def close(self) -> None:
        """Those who are waiting are refused, and no new worker starts."""
        self._closed = True
        self._end_pool()

    def _end_pool(self) -> None:
        if pool := self._pool:
            self._pool = None
            end_pool(pool)
