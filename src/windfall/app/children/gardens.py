"""A child's garden. The page chooses what grows, from the child's id and each thing's number."""

from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.tables import children
from windfall.tables.children import Child
from windfall.tables.store import Store


class ChildsGarden(TypedDict):
    child: Child
    things: int
    """One for each game that they have finished."""
    unfinished: dict[str, str]
    """By game, the id of their latest, if it is not over."""


@for_host
async def visit_garden(app: App, caller: Caller, child_id: str) -> ChildsGarden:
    def read(store: Store) -> ChildsGarden:
        ((things,),) = store.rows("SELECT count(*) FROM finishes WHERE child_id = ?", child_id)
        # SQLite takes the other columns from the row that has the maximum.
        latest = store.rows(
            "SELECT game, id, over, max(updated) FROM games JOIN child_seats ON game_id = id"
            " WHERE child_id = ? GROUP BY game",
            child_id,
        )
        return {
            "child": children.load(store, child_id),
            "things": things,
            "unfinished": {game: table_id for game, table_id, over, _ in latest if not over},
        }

    return await app.read(read)
