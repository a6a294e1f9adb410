"""How a change to a table or a room wakes those who are watching it."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class Changes:
    """A change only sets a flag, so a slow watcher holds up nobody and falls behind by nothing."""

    def __init__(self) -> None:
        self._watchers: dict[str, set[asyncio.Event]] = {}

    def publish(self, ids: Iterable[str]) -> None:
        for changed in ids:
            for flag in self._watchers.get(changed, ()):
                flag.set()

    def publish_all(self) -> None:
        """Another process has written, and may have changed anything."""
        self.publish(self._watchers)

    @contextmanager
    def watching(self, watched: str) -> Iterator[asyncio.Event]:
        """A flag that starts set, so that a watcher's loop begins with how things stand."""
        flag = asyncio.Event()
        flag.set()
        self._watchers.setdefault(watched, set()).add(flag)
        try:
            yield flag
        finally:
            self._watchers[watched].remove(flag)
            if not self._watchers[watched]:
                del self._watchers[watched]
