"""Bots that think for a while. The quick ones play within the step that makes it their turn."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from windfall.app import hooks, marking
from windfall.app.errors import Busy
from windfall.core.errors import Unavailable, WindfallError
from windfall.tables.store import Store
from windfall.tables.table import Table

if TYPE_CHECKING:
    from windfall.app.application import App

RETRY_SECONDS = 0.5


class SlowBots:
    def __init__(self, app: App) -> None:
        self._app, self._stopped = app, False
        self._thinking: dict[str, asyncio.Task[None]] = {}

    def wake(self, tables: Iterable[Table]) -> None:
        for table in tables:
            if table.waits_for_bot and table.id not in self._thinking and not self._stopped:
                task = self._thinking[table.id] = asyncio.create_task(self._play(table.id))
                task.add_done_callback(_forgive)

    async def played(self, table_id: str) -> None:
        """Wait until this table needs no slow bot."""
        if task := self._thinking.get(table_id):
            await task

    def stop(self) -> None:
        self._stopped = True
        for task in self._thinking.values():
            task.cancel()

    async def _play(self, table_id: str) -> None:
        try:
            while (table := await self._app.read(_to_play, table_id)).waits_for_bot:
                await self._app.write(_take_step, table, await self._choose(table))
        finally:
            del self._thinking[table_id]

    async def _choose(self, table: Table) -> str:
        assert table.mover is not None
        view, bot = table.state.view(table.mover), table.bot(table.mover, table.state)
        while True:
            try:
                return await self._app.platform.search(partial(bot.choose, view))
            except Busy:
                await asyncio.sleep(RETRY_SECONDS)
            except Unavailable as error:
                logging.getLogger("windfall").warning("A simpler bot stands in: %s", error)
                return table.game.bot(table.game.usual_bot, table.version).choose(view)


def _forgive(task: asyncio.Task[None]) -> None:
    """The table is gone or must wait, or the disk failed. The next look wakes its bots again."""
    if not task.cancelled() and not isinstance(task.exception(), WindfallError):
        task.result()


def _to_play(store: Store, table_id: str) -> Table:
    table = store.load(table_id)
    hooks.before_step.tell(store, table)
    return table


def _take_step(store: Store, asked: Table, step: str) -> None:
    table = _to_play(store, asked.id)
    if table.version == asked.version and table.mover is not None:  # Or an undo came first.
        marking.save(store, table.play(table.mover, step))
