"""How a feature hears of a change that the use cases below it are about to make to a game."""

from collections.abc import Callable

from windfall.tables.store import Store
from windfall.tables.table import Table

Listener = Callable[[Store, Table], None]


class Hook:
    """Its listeners run inside the change's own transaction."""

    def __init__(self) -> None:
        self._listeners: list[Listener] = []

    def listen(self, listener: Listener) -> Listener:
        self._listeners.append(listener)
        return listener

    def tell(self, store: Store, table: Table) -> None:
        for listener in self._listeners:
            listener(store, table)


before_reopening = Hook()
"""A finished game is about to be taken back from its end."""
before_deleting = Hook()
"""The host is about to delete one game."""
