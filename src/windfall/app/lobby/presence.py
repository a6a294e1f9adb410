"""Which members' devices are listening. It is never stored: after a restart they come back."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from windfall.app.application import App
from windfall.app.lobby.store import hosts_news


class Presence:
    def __init__(self, app: App) -> None:
        self._changes = app.changes
        self._feeds: Counter[str] = Counter()

    def __contains__(self, holder: object) -> bool:
        return holder in self._feeds

    @contextmanager
    def listening(self, lobby_id: str, holder: str) -> Iterator[None]:
        self._feeds[holder] += 1
        self._changes.publish((), [hosts_news(lobby_id)])
        try:
            yield
        finally:
            self._feeds -= Counter([holder])
            self._changes.publish((), [hosts_news(lobby_id)])
