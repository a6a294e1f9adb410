"""The hall: the server's running tables. It changes each one step at a time, and stores first."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from windfall.tables.store import Stale, Store
from windfall.tables.table import Table

T = TypeVar("T")

TABLES_IN_MEMORY = 500


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._disk = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def close(self) -> None:
        self._disk.shutdown()

    async def stored(self, job: Callable[..., T], *arguments: object) -> T:
        """Run a job on the store's thread, so that the disk never holds up the other tables."""
        return await asyncio.get_running_loop().run_in_executor(self._disk, job, *arguments)

    async def table(self, table_id: str) -> Table:
        if table_id in self._tables:
            return self._keep(self._tables[table_id])
        async with self._lock(table_id):
            return await self._load(table_id)

    async def change(
        self, table_id: str, change: Callable[[Table], Table], version: int | None = None
    ) -> Table:
        """Apply a change once it is on disk. A `version` that is not the present one is stale."""
        async with self._lock(table_id):
            old = await self._load(table_id)
            if version is not None and version != old.version:
                raise Stale
            new = change(old)
            try:
                await self.stored(self.store.update, old, new)
            except BaseException:
                self._tables.pop(table_id, None)  # Only the disk knows what happened.
                raise
            return self._keep(new)

    async def delete(self, table_id: str) -> None:
        async with self._lock(table_id):
            await self.stored(self.store.delete, table_id)
            self._tables.pop(table_id, None)

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _load(self, table_id: str) -> Table:
        table = self._tables.get(table_id) or await self.stored(self.store.load, table_id)
        return self._keep(table)

    def _keep(self, table: Table) -> Table:
        self._tables[table.id] = table
        self._tables.move_to_end(table.id)
        if len(self._tables) > TABLES_IN_MEMORY:
            self._tables.popitem(last=False)
        return table
