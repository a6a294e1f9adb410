"""What feeds have in common, and the one that follows everything."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import TypedDict, TypeVar

from windfall.app.access import Caller, require_host
from windfall.app.application import App
from windfall.app.changes import ANYTHING
from windfall.app.operations import feed

T = TypeVar("T")

GATHERING_SECONDS = 0.4
"""A screen that hears of every step hears of this much play at once, so as not to slow it."""


class Changed(TypedDict):
    times: int


async def follow(
    app: App,
    watched: str,
    ask: Callable[[], Awaitable[T]],
    gathering: float = 0,
    glance: float | None = None,
) -> AsyncGenerator[T, None]:
    """Ask now, after each change and every `glance` seconds, and give each answer that is new."""
    sent = None
    with app.changes.watching(watched) as watcher:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(glance):
                    await watcher.next()
            if (news := await ask()) != sent:
                yield (sent := news)
            await asyncio.sleep(gathering)


@feed
def watch_changes(app: App, caller: Caller) -> AsyncGenerator[Changed, None]:
    """For the host: something has been written, so whatever a screen shows may be out of date."""
    require_host(caller)
    times = count()

    async def changed() -> Changed:
        return {"times": next(times)}

    return follow(app, ANYTHING, changed, GATHERING_SECONDS)
