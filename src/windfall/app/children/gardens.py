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


@for_host
async def visit_garden(app: App, caller: Caller, child_id: str) -> ChildsGarden:
    def read(store: Store) -> ChildsGarden:
        ((things,),) = store.rows("SELECT count(*) FROM finishes WHERE child_id = ?", child_id)
        return {"child": children.load(store, child_id), "things": things}

    return await app.read(read)
