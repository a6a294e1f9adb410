"""The scribe: the one thread that uses the store, so that the disk never holds up a table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from windfall.tables.store import Stale, Store
from windfall.tables.table import Table

T = TypeVar("T")
Change = tuple[Table, Table]

GATHERING_SECONDS = 0.004


class Scribe:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job, *arguments)

    async def update(self, old: Table, new: Table) -> None:
        """Return once the change is on disk."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append(((old, new), written))
        self._writing = self._writing or asyncio.create_task(self._write_waiting())
        await written

    async def _write_waiting(self) -> None:
        """Syncing is most of a write's cost, so all the changes that wait share one."""
        while self._waiting:
            # Whoever gave up waiting may already have read the table afresh.
            batch = [each for each in self._waiting if not each[1].cancelled()]
            self._waiting = []
            try:
                errors = await self.run(self._write, [change for change, _ in batch])
            except Exception as failure:
                errors = [failure] * len(batch)
            for (_, written), error in zip(batch, errors, strict=True):
                if written.cancelled():
                    continue
                if error:
                    written.set_exception(error)
                else:
                    written.set_result(None)
            if self._waiting or len(batch) > 1:  # Many tables are busy, so more will come.
                await asyncio.sleep(GATHERING_SECONDS)
        self._writing = None

    def _write(self, changes: list[Change]) -> list[Exception | None]:
        with self._store.database.transaction():
            return [self._unless_stale(*change) for change in changes]

    def _unless_stale(self, old: Table, new: Table) -> Stale | None:
        try:
            self._store.update(old, new)
        except Stale as error:  # It wrote nothing, so the others can go on.
            return error
        return None

    def close(self) -> None:
        if self._writing:
            self._writing.cancel()
        self._thread.shutdown()
