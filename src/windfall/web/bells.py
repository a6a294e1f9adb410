"""Bells: how a change wakes the connections that are watching it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Bells:
    """Ringing only sets a flag, so a slow listener holds up nobody and falls behind by nothing."""

    def __init__(self) -> None:
        self._listeners: dict[str, set[asyncio.Event]] = {}

    def ring(self, topic: str) -> None:
        for listener in self._listeners.get(topic, ()):
            listener.set()

    @contextmanager
    def listening(self, topic: str) -> Iterator[asyncio.Event]:
        listener = asyncio.Event()
        self._listeners.setdefault(topic, set()).add(listener)
        try:
            yield listener
        finally:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]
