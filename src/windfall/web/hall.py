"""The hall: the server's running tables. It changes each one step at a time, and stores first."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from operator import methodcaller
from weakref import WeakValueDictionary

from windfall.core.errors import Unavailable, WindfallError
from windfall.tables.store import Stale, Store
from windfall.tables.table import Table
from windfall.tables.tokens import digest
from windfall.web.bells import Bells
from windfall.web.scribe import Scribe
from windfall.web.workers import Busy, Workers

TABLES_IN_MEMORY = 1000


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.workers = Workers()
        self.bells = Bells()
        self._thinking: dict[str, asyncio.Task[None]] = {}
        self._scribe = Scribe(store)
        self.stored = self._scribe.run
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._tokens: dict[str, dict[str, int]] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def close(self) -> None:
        for task in self._thinking.values():
            task.cancel()
        self.workers.close()
        self._scribe.close()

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
                await self._scribe.update(old, new)
            except BaseException:
                self._tables.pop(table_id, None)  # Only the disk knows what happened.
                raise
            self.bells.ring(table_id)
            self.bells.ring(new.room)
            return self._keep(new)

    async def delete(self, table_id: str) -> None:
        async with self._lock(table_id):
            await self.stored(self.store.delete, table_id)
            self.refresh(table_id)

    def refresh(self, *topics: str) -> None:
        """These tables or rooms have changed on disk: forget them, and wake their watchers."""
        for topic in topics:
            self._tables.pop(topic, None)
            self._tokens.pop(topic, None)
            self.bells.ring(topic)

    async def seat_of(self, table_id: str, token: str) -> int | None:
        tokens = self._tokens.get(table_id) or await self.stored(self.store.tokens, table_id)
        if table_id in self._tables:
            self._tokens[table_id] = tokens
        return tokens.get(digest(token))

    async def racing(self, table: Table) -> bool:
        return bool(table.race) and (not table.over or await self.stored(self.store.racing, table))

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _load(self, table_id: str) -> Table:
        table = self._tables.get(table_id) or await self.stored(self.store.load, table_id)
        return self._keep(table)

    def _keep(self, table: Table) -> Table:
        self._tables[table.id] = table
        self._tables.move_to_end(table.id)
        if len(self._tables) > TABLES_IN_MEMORY:
            self._tokens.pop(self._tables.popitem(last=False)[0], None)
        if table.waits_for_bot and table.id not in self._thinking:
            self._thinking[table.id] = asyncio.create_task(self._let_bots_think(table.id))
        return table

    async def _let_bots_think(self, table_id: str) -> None:
        """Play a table's slow bots, each step in a worker process."""
        try:
            while (table := await self.table(table_id)).waits_for_bot:
                assert table.mover is not None
                step = await self._bots_step(table, table.mover)
                with suppress(Stale):  # An undo came first.
                    await self.change(
                        table_id, methodcaller("play", table.mover, step), table.version
                    )
        except WindfallError:
            pass  # The table is gone or the disk failed. The next look at it starts this again.
        finally:
            del self._thinking[table_id]

    async def _bots_step(self, table: Table, seat: int) -> str:
        view = table.state.view(seat)
        while True:
            try:
                return await self.workers.run(table.bot(seat, table.state).choose, view)
            except Busy:
                await asyncio.sleep(0.5)
            except Unavailable as error:
                logging.getLogger("windfall").warning("A simpler bot stands in: %s", error)
                return table.game.bot(table.game.usual_bot, table.version).choose(view)
