"""What the server hands the application."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from windfall.app.changes import Changes
from windfall.server.store_queue import StoreQueue
from windfall.server.workers import Workers
from windfall.tables.database import Database
from windfall.tables.errors import StorageError

T = TypeVar("T")

LOOK_SECONDS = 0.5


class ServerPlatform:
    def __init__(self, database: Database) -> None:
        self.queue, self.workers = StoreQueue(database), Workers()

    def now(self) -> float:
        return time.time()

    async def transact(self, job: Callable[[Database], T], writes: bool) -> T:
        return await self.queue.run(job, writes)

    async def transact_in_folder(self, job: Callable[[Database, Path], T], writes: bool) -> T:
        return await self.transact(lambda database: job(database, database.path.parent), writes)

    async def aside(self, job: Callable[[], T]) -> T:
        return await asyncio.to_thread(job)

    async def search(self, job: Callable[[], T]) -> T:
        return await self.workers.run(job)

    async def notice_other_processes(self, changes: Changes) -> None:
        """Tell watchers of a terminal's steps. A request needs no telling: it reads the disk."""
        seen = None
        while True:
            with suppress(StorageError):
                version = await self.queue.run(Database.others_commits, writes=False)
                if version != seen:
                    changes.publish_all()
                seen = version
            await asyncio.sleep(LOOK_SECONDS)
