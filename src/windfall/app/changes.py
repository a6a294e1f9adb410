"""How a change to a table or a lobby wakes those who are watching it."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from windfall.tables.table import Table

ANYTHING = "*"
"""Watching this hears of every write."""


class Watcher:
    """It holds only the latest news, so a slow one holds up nobody and falls behind by nothing."""

    def __init__(self) -> None:
        self._woken = asyncio.Event()
        self._table: Table | None = None
        self._woken.set()  # A watch begins with how things stand.

    def tell(self, table: Table | None) -> None:
        must_read = self._woken.is_set() and self._table is None
        self._table = None if must_read else table
        self._woken.set()

    async def next(self) -> Table | None:
        """The table as it is now stored, if only it has changed. None: read and admit afresh."""
        await self._woken.wait()
        self._woken.clear()
        return self._table


class Changes:
    def __init__(self) -> None:
        self._watchers: dict[str, set[Watcher]] = {}

    def publish(self, written: Iterable[Table], changed: Iterable[str]) -> None:
        """Tables come with their news, which spares a busy server a read for every watcher."""
        news = {table.id: table for table in written} | dict.fromkeys(changed)
        for watched, table in news.items():
            for watcher in self._watchers.get(watched, ()):
                watcher.tell(table)

    def publish_all(self) -> None:
        """Another process has written, and may have changed anything."""
        self.publish((), self._watchers)

    @contextmanager
    def watching(self, watched: str) -> Iterator[Watcher]:
        watcher = Watcher()
        self._watchers.setdefault(watched, set()).add(watcher)
        try:
            yield watcher
        finally:
            self._watchers[watched].remove(watcher)
            if not self._watchers[watched]:
                del self._watchers[watched]
