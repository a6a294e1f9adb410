"""Taking turns at the database.

Jobs run on the event loop: SQLite gives up the GIL at every row, so on a thread of their own they
would spend longer getting it back than working. Only the wait for the disk is on another thread.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import Any, NamedTuple, TypeVar

from windfall.tables.database import Database
from windfall.tables.errors import StorageError

T = TypeVar("T")

GATHERING_SECONDS = 0.004
"""When many tables are busy more writes will come, and the load benchmark needs them to share."""


class _Waiting(NamedTuple):
    job: Callable[[Database], Any]
    answer: asyncio.Future[Any]


class _Outcome(NamedTuple):
    value: Any = None
    error: Exception | None = None


class StoreQueue:
    """Syncing is most of a write's cost, so all the writes that are waiting share one commit."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="commit")
        self._reads: list[_Waiting] = []
        self._writes: list[_Waiting] = []
        self._working: asyncio.Task[None] | None = None
        self._closed = False

    async def run(self, job: Callable[[Database], T], writes: bool) -> T:
        if self._closed:  # To use a connection while another thread closes it is a crash.
            raise StorageError("the server is stopping")
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        (self._writes if writes else self._reads).append(_Waiting(job, answer))
        self._working = self._working or asyncio.create_task(self._work())
        return await answer

    async def _work(self) -> None:
        # Reads have their own transactions, so that they go on when the disk takes no writes.
        while self._reads or self._writes:
            await self._do_all(self._reads, writes=False)
            written = len(self._writes)
            await self._do_all(self._writes, writes=True)
            busy = written > 1 or bool(self._writes)
            await asyncio.sleep(GATHERING_SECONDS if busy else 0)
        self._working = None

    async def _do_all(self, queue: list[_Waiting], writes: bool) -> None:
        batch = [each for each in queue if not each.answer.cancelled()]
        queue.clear()
        if not batch:
            return
        try:
            with self._database.transaction(writes):
                outcomes = [self._attempt(job, writes) for job, _ in batch]
                if writes:
                    await asyncio.wrap_future(self._thread.submit(self._database.commit))
        except Exception as failure:
            outcomes = [_Outcome(error=failure)] * len(batch)
        for (_, answer), (value, error) in zip(batch, outcomes, strict=True):
            if not answer.cancelled():
                answer.set_exception(error) if error else answer.set_result(value)

    def _attempt(self, job: Callable[[Database], Any], writes: bool) -> _Outcome:
        try:
            with self._database.savepoint() if writes else nullcontext():
                return _Outcome(job(self._database))
        except Exception as error:
            if not self._database.in_transaction:  # It took the others' writes with it.
                raise
            return _Outcome(error=error)

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown()
        if self._working:
            self._working.cancel()
