"""Worker processes for search, so that no thinking ever holds up a table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from windfall.core.errors import Unavailable, WindfallError
from windfall.core.processes import end_pool, start_pool, usable_cores

T = TypeVar("T")

MOST_WORKERS = 4
MOST_QUEUED = 32
LONGEST_JOB = 120


class Busy(WindfallError):
    """A limit on load has been reached. The same request may work a little later."""


class Workers:
    def __init__(self) -> None:
        self.size = max(1, min(MOST_WORKERS, usable_cores() - 1))  # One core stays free.
        self._turns = asyncio.Semaphore(self.size)
        self._pool: ProcessPoolExecutor | None = None
        self._queued = 0

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        """Run a job in a worker. If the worker dies or sticks, a new one gets one more try."""
        if self._queued >= MOST_QUEUED:
            raise Busy(f"{MOST_QUEUED} searches are already waiting: try again in a moment")
        self._queued += 1
        try:
            async with self._turns:
                for _ in range(2):
                    pool = self._pool = self._pool or start_pool(self.size)
                    try:
                        work = asyncio.wrap_future(pool.submit(job, *arguments))
                        return await asyncio.wait_for(work, LONGEST_JOB)
                    except (BrokenProcessPool, TimeoutError):
                        if pool is self._pool:
                            self.close()
            raise Unavailable("the search stopped before it had an answer")
        finally:
            self._queued -= 1

    def close(self) -> None:
        if pool := self._pool:
            self._pool = None
            end_pool(pool)
