"""A child's garden. The page chooses what grows, from the child's id and each thing's number."""

from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.children.finishes import finishes_of
from windfall.app.children.roll import Child, as_child
from windfall.app.operations import for_host, reading
from windfall.app.people import store as people
from windfall.tables.store import Store


class ChildsGarden(TypedDict):
    child: Child
    things: int
    """One for each game that they have finished."""
    unfinished: dict[str, str]
    """By game, the id of their latest, if it is not over."""


@for_host
@reading
def visit_garden(store: Store, caller: Caller, child_id: str) -> ChildsGarden:
    return {
        "child": as_child(store, people.load(store, child_id, people.CHILDREN)),
        "things": len(finishes_of(store, child_id)),
        "unfinished": store.to_go_on_with(child_id),
    }
