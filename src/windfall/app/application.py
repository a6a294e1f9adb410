"""The application: the one way in for a front end, and the one way to the store for a use case."""

from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import aclosing
from datetime import date
from typing import Any, Concatenate, ParamSpec, TypeVar

from windfall.app.access import Caller
from windfall.app.bots import SlowBots
from windfall.app.changes import ANYTHING, Changes
from windfall.app.operations import FEEDS, OPERATIONS
from windfall.app.platforms import Network, Platform
from windfall.core.errors import Unavailable
from windfall.core.plain import plain
from windfall.core.refusals import worded
from windfall.tables.database import Database
from windfall.tables.store import Replays, Store

P = ParamSpec("P")
T = TypeVar("T")


class App:
    def __init__(self, platform: Platform, network: Network | None = None) -> None:
        self.platform, self._network = platform, network
        self.changes, self.bots = Changes(), SlowBots(self)
        self._replays = Replays()
        self._services: dict[object, Any] = {}

    async def call(self, operation: str, arguments: Mapping[str, Any], caller: Caller) -> Any:
        """An operation's answer, ready for JSON."""
        return plain(await OPERATIONS[operation].function(self, caller, **arguments))

    async def watch(
        self, feed: str, arguments: Mapping[str, Any], caller: Caller
    ) -> AsyncGenerator[Any, None]:
        """A feed's answers, ready for JSON. A feed never ends, but it may refuse."""
        async with aclosing(FEEDS[feed](self, caller, **arguments)) as answers:
            while True:  # No name holds an answer: hundreds of them would slow the collector.
                yield plain(await anext(answers))

    async def read(
        self, job: Callable[Concatenate[Store, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._transact(lambda store: job(store, *args, **kwargs), writes=False)

    async def write(
        self, job: Callable[Concatenate[Store, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The job reads, decides and writes in one transaction, so nothing can come between."""
        return await self._transact(lambda store: job(store, *args, **kwargs), writes=True)

    async def _transact(self, job: Callable[[Store], T], writes: bool) -> T:
        def run(database: Database) -> tuple[T, Store]:
            store, before = (
                Store(database, self._replays, self.platform.now()),
                database.rows_changed,
            )
            answer = job(store)
            if database.rows_changed != before:
                store.changed.add(ANYTHING)
            return answer, store

        answer, store = await self.platform.transact(run, writes)
        self.changes.publish(store.written.values(), store.changed)
        self.bots.wake(store.touched.values())
        return answer

    def service(self, kind: Callable[["App"], T]) -> T:
        """A feature's own state, made when it is first needed."""
        if kind not in self._services:
            self._services[kind] = kind(self)
        made: T = self._services[kind]
        return made

    @property
    def network(self) -> Network:
        if self._network is None:
            raise Unavailable(worded("room.site"))
        return self._network

    def today(self) -> date:
        return date.fromtimestamp(self.platform.now())
