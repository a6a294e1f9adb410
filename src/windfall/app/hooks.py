"""How a feature hears of what the use cases below it do."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec

from windfall.app.wire import PlayedIn
from windfall.tables.store import Store
from windfall.tables.table import Table

P = ParamSpec("P")

Listener = Callable[Concatenate[Store, P], bool | None]


class Hook(Generic[P]):
    """Its listeners run inside the change's own transaction, and may refuse it."""

    def __init__(self) -> None:
        self._listeners: list[Listener[P]] = []

    def listen(self, listener: Listener[P]) -> Listener[P]:
        self._listeners.append(listener)
        return listener

    def tell(self, store: Store, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self._listeners:
            listener(store, *args, **kwargs)

    def ask(self, store: Store, *args: P.args, **kwargs: P.kwargs) -> bool:
        return any(listener(store, *args, **kwargs) for listener in self._listeners)


after_adding: Hook[[Table, Table | None]] = Hook()
"""A new game, and the one that it is a rematch of."""
before_step: Hook[[Table]] = Hook()
"""A person's, or a slow bot's."""
before_undo: Hook[[Table]] = Hook()
in_latest_round: Hook[[Table]] = Hook()
after_finishing: Hook[[Table]] = Hook()
before_deleting_game: Hook[[Table]] = Hook()
before_deleting_person: Hook[[str]] = Hook()
deals_listed_elsewhere: Hook[[set[str]]] = Hook()
"""A listener adds the deals whose pasted results it shows, and the past games leave those out."""
rounds_played: Hook[[str, dict[str, PlayedIn]]] = Hook()
"""Given a lobby's id, a listener adds the round of each of its games, by the game's id."""
