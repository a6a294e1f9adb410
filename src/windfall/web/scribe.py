"""The scribe: the one thread that uses the store, so that the disk never holds up a table."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from windfall.tables.store import Stale, Store
from windfall.tables.table import Table

T = TypeVar("T")


class Scribe:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._changes: deque[tuple[Table, Table, Future[None]]] = deque()

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job, *arguments)

    async def update(self, old: Table, new: Table) -> None:
        """Return once the change is on disk."""
        written: Future[None] = Future()
        written.set_running_or_notify_cancel()  # From here on it cannot be called back.
        self._changes.append((old, new, written))
        self._thread.submit(self._write_waiting)
        await asyncio.wrap_future(written)

    def _write_waiting(self) -> None:
        """Syncing is most of a write's cost, so all the changes that wait share one."""
        changes = [self._changes.popleft() for _ in range(len(self._changes))]
        if not changes:
            return
        failure: Exception | None = None
        try:
            with self._store.database.transaction():
                for old, new, written in changes:
                    try:
                        self._store.update(old, new)
                    except Stale as error:  # It wrote nothing, so the others can go on.
                        written.set_exception(error)
        except Exception as error:
            failure = error
        for _, _, written in changes:
            if written.done():
                continue
            if failure:
                written.set_exception(failure)
            else:
                written.set_result(None)

    def close(self) -> None:
        self._thread.shutdown()
