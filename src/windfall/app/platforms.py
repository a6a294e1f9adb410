"""What the application is handed, because it differs from one front end to the next."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol, TypeVar

from windfall.tables.database import Database

T = TypeVar("T")


class Platform(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    async def transact(self, job: Callable[[Database], T], writes: bool) -> T:
        """Run a job in a transaction. Return once what it wrote is durable."""

    async def transact_in_folder(self, job: Callable[[Database, Path], T], writes: bool) -> T:
        """The same, with the folder of safety copies.

        What a job that `writes` does there is durable before what it does to the database.
        """

    async def aside(self, job: Callable[[], T]) -> T:
        """Run work that takes a moment, such as reading a file."""

    async def search(self, job: Callable[[], T]) -> T:
        """Run work that may take a minute. The job and its answer can be pickled.

        What the job tells `ON_PROGRESS` reaches the caller's.
        """


class Network(Protocol):
    """How other devices reach this one. Only a server has one."""

    @property
    def shared(self) -> bool:
        """Whether they can."""

    def address(self) -> str: ...

    def pairing_link(self) -> str:
        """A link that makes another device a host."""

    def qr_rows(self, link: str) -> list[str]:
        """A QR code as rows of 0 and 1, for the page to draw."""

    def announce(self, text: str, link: str | None) -> None:
        """Tell whoever is at the terminal something, with a link to scan."""


class SingleUser:
    """The platform of a command: nobody else is kept waiting, so each job runs as it comes."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def now(self) -> float:
        return time.time()

    async def transact(self, job: Callable[[Database], T], writes: bool) -> T:
        with self.database.transaction(writes):
            return job(self.database)

    async def transact_in_folder(self, job: Callable[[Database, Path], T], writes: bool) -> T:
        return await self.transact(lambda database: job(database, database.path.parent), writes)

    async def aside(self, job: Callable[[], T]) -> T:
        return job()

    async def search(self, job: Callable[[], T]) -> T:
        return await asyncio.to_thread(job)  # So that Ctrl-C is heard meanwhile.
