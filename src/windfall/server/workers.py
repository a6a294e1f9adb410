"""Worker processes for search, so that no thinking ever holds up a table."""

import asyncio
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from windfall.app.errors import Busy
from windfall.core.errors import Unavailable
from windfall.core.processes import usable_cores
from windfall.core.refusals import worded
from windfall.server.worker import Worker

T = TypeVar("T")

MOST_WORKERS = 4
MOST_QUEUED = 32
LONGEST_JOB = 120


class Workers:
    def __init__(self) -> None:
        self.size = max(1, min(MOST_WORKERS, usable_cores() - 1))  # One core stays free.
        self._places = asyncio.Semaphore(self.size)
        self._idle: list[Worker] = []
        self._alive: set[Worker] = set()
        self._queued, self._closed = 0, False

    async def run(self, job: Callable[[], T]) -> T:
        """Run a job in a worker. If the worker dies or sticks, a new one gets one more try."""
        if self._queued >= MOST_QUEUED:
            raise Busy(
                worded(
                    "search.busy",
                    f"{MOST_QUEUED} searches are already waiting: try again in a moment",
                )
            )
        self._queued += 1
        try:
            async with self._places:
                for _ in range(2):
                    if self._closed:
                        raise Unavailable(worded("search.stopped", "the server is stopping"))
                    worker = self._idle.pop() if self._idle else Worker()
                    self._alive.add(worker)
                    try:
                        async with asyncio.timeout(LONGEST_JOB):
                            return await worker.run(job)
                    except (BrokenProcessPool, TimeoutError):
                        self._end(worker)
                    finally:
                        if worker in self._alive:
                            self._idle.append(worker)
            raise Unavailable(worded("search.stopped"))
        finally:
            self._queued -= 1

    def close(self) -> None:
        """Those who are waiting are refused, and no new worker starts."""
        self._closed = True
        for worker in list(self._alive):
            self._end(worker)

    def _end(self, worker: Worker) -> None:
        if worker in self._alive:
            self._alive.remove(worker)
            worker.end()
