"""A child's garden. The page chooses what grows, from the child's id and each thing's number."""

from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.children.finishes import finishes_of
from windfall.app.children.roll import Child, as_child
from windfall.app.operations import for_host
from windfall.app.people import store as people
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
        return {
            "child": as_child(store, people.load(store, child_id, people.CHILDREN)),
            "things": len(finishes_of(store, child_id)),
            "unfinished": store.to_go_on_with(child_id),
        }

    return await app.read(read)
