"""The one place where games are deleted."""

from collections.abc import Iterable

from windfall.app import hooks
from windfall.tables.results import settle_race
from windfall.tables.store import Store


def delete_game(store: Store, table_id: str) -> None:
    if table := store.find(table_id):
        hooks.before_deleting_game.tell(store, table)
    settle_race(store, store.delete(table_id))


def delete_pasted(store: Store, table_ids: Iterable[str]) -> None:
    """Those of these that came as result codes. No feature has a part in one, so none is told."""
    for table_id in filter(store.is_pasted, table_ids):
        store.delete(table_id)
