"""What each child's finished games leave behind. It outlasts them, so a garden never shrinks."""

import json

from windfall.app import hooks
from windfall.app.people.seating import children_at
from windfall.core.plain import plain
from windfall.games.acorns.rules import Acorns
from windfall.tables.store import Store
from windfall.tables.table import Table


def finishes_of(store: Store, child_id: str) -> list[str]:
    """Their part of each debrief as JSON, the oldest first."""
    rows = store.rows("SELECT debrief FROM finishes WHERE child_id = ? ORDER BY rowid", child_id)
    return [debrief for (debrief,) in rows]


def count_finishes(store: Store, child_id: str) -> dict[str, int]:
    """By game."""
    query = "SELECT CAST(game AS TEXT), count(*) FROM finishes WHERE child_id = ? GROUP BY game"
    return dict(store.rows(query, child_id))


def acorns_of(store: Store, child_id: str) -> list[int]:
    """What they saved in each game, the oldest first."""
    query = "SELECT CAST(acorns AS INTEGER) FROM finishes WHERE child_id = ? ORDER BY rowid"
    return [acorns for (acorns,) in store.rows(query, child_id)]


@hooks.after_finishing.listen
def _keep_a_first_finish(store: Store, table: Table) -> None:
    if not (seated := children_at(store, table)):
        return
    parts = plain(table.debrief().get("seats"))
    for child in seated:
        store.rows(
            "INSERT OR IGNORE INTO finishes VALUES (?, ?, ?, ?, ?, ?)",
            *(child.id, table.id, table.game.name, store.now),
            json.dumps(parts[child.seat] if parts else {}),
            table.state.scores[child.seat] if table.game.name == Acorns.game else 0,
        )
