"""How a feature hears of what the use cases below it do, and answers what they ask."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from windfall.app.wire import PlayedIn
from windfall.tables.store import Store
from windfall.tables.table import Table

P = ParamSpec("P")
R = TypeVar("R")

Listener = Callable[Concatenate[Store, P], None]
Answerer = Callable[Concatenate[Store, P], R]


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


class Question(Generic[P, R]):
    """Something that only the features know. An answer changes nothing."""

    def __init__(self) -> None:
        self._answerers: list[Answerer[P, R]] = []

    def answer(self, answerer: Answerer[P, R]) -> Answerer[P, R]:
        self._answerers.append(answerer)
        return answerer

    def ask(self, store: Store, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        return [answerer(store, *args, **kwargs) for answerer in self._answerers]


after_adding: Hook[[Table, Table | None]] = Hook()
"""A new game, and the one that it is a rematch of."""
before_step: Hook[[Table]] = Hook()
"""A person's, or a slow bot's."""
before_undo: Hook[[Table]] = Hook()
after_finishing: Hook[[Table]] = Hook()
before_deleting_game: Hook[[Table]] = Hook()
before_deleting_person: Hook[[str]] = Hook()

in_latest_round: Question[[Table], bool] = Question()
deals_listed_elsewhere: Question[[], set[str]] = Question()
"""Those whose pasted results a feature shows itself, so that the past games leave them out."""
rounds_played: Question[[str], dict[str, PlayedIn]] = Question()
"""Given a lobby's id: the round of each of its games, by the game's id."""
