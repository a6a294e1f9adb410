"""The big thing that each child is saving for."""

from windfall.app.children.things import WISHES
from windfall.tables.store import Store


def wish_of(store: Store, child_id: str) -> str | None:
    rows = store.rows("SELECT kind FROM wishes WHERE child_id = ?", child_id)
    return next((kind for (kind,) in rows if kind in WISHES), None)


def keep_wish(store: Store, child_id: str, kind: str) -> None:
    store.rows("INSERT OR REPLACE INTO wishes VALUES (?, ?)", child_id, kind)


def fulfil_wish(store: Store, child_id: str, kind: str) -> None:
    """If that is what they wished for."""
    store.rows("DELETE FROM wishes WHERE child_id = ? AND kind = ?", child_id, kind)
