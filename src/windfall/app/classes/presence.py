"""Which pupils' devices are listening. It is never stored: after a restart they come back."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from windfall.app.application import App
from windfall.app.classes.store import teachers_news


class Presence:
    def __init__(self, app: App) -> None:
        self._changes = app.changes
        self._feeds: Counter[str] = Counter()

    def __contains__(self, holder: object) -> bool:
        return holder in self._feeds

    @contextmanager
    def listening(self, class_id: str, holder: str) -> Iterator[None]:
        self._feeds[holder] += 1
        self._changes.publish((), [teachers_news(class_id)])
        try:
            yield
        finally:
            self._feeds -= Counter([holder])
            self._changes.publish((), [teachers_news(class_id)])
