"""The one way that a game is deleted."""

from windfall.app import hooks
from windfall.tables.results import settle_race
from windfall.tables.store import Store


def delete_game(store: Store, table_id: str) -> None:
    if table := store.find(table_id):
        hooks.before_deleting_game.tell(store, table)
    settle_race(store, store.delete(table_id))
