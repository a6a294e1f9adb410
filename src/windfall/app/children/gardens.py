"""A child's garden: a gift for each finished game, and a jar of acorns to spend.

No balance is stored. What waits, and what the jar holds, is what the finishes gave less what the
things took, and neither is ever deleted without its child.
"""

from collections import Counter
from hashlib import sha256
from typing import NamedTuple, TypedDict

from windfall.app.access import Caller
from windfall.app.children.finishes import acorns_of
from windfall.app.children.roll import Child, as_child
from windfall.app.children.things import (
    COLOURS,
    GIFTS,
    TO_A_STRETCH,
    TREATS,
    WISHES,
    Thing,
    keep_thing,
    things_of,
)
from windfall.app.children.wishes import fulfil_wish, keep_wish, wish_of
from windfall.app.errors import Stale, check_number
from windfall.app.operations import for_host, reading, writing
from windfall.app.people import store as people
from windfall.core.errors import BadOption, WindfallError, quoted
from windfall.core.refusals import worded
from windfall.tables.store import Store

GIFTS_TO_PICK_FROM = 3


class GardenChanged(Stale):
    def __init__(self) -> None:
        WindfallError.__init__(self, worded("garden.stale"))


class Ware(NamedTuple):
    kind: str
    colour: int
    price: int


class Jar(TypedDict):
    acorns: int
    fresh: int
    """How many were saved in the games whose gifts still wait."""
    wish: str | None
    wishes: list[Ware]
    treats: list[Ware]


class ChildsGarden(TypedDict):
    child: Child
    things: int
    """One for each game that they have finished, whether its gift is placed or waits."""
    placed: list[Thing]
    gifts: list[Ware]
    """To pick one from, while a gift waits."""
    jar: Jar
    unfinished: dict[str, str]
    """By game, the id of their latest, if it is not over."""


def _luck(*parts: object) -> int:
    """The same on every device, and after a reload."""
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:4])


def _garden(store: Store, child_id: str) -> ChildsGarden:
    child = as_child(store, people.load(store, child_id, people.CHILDREN))
    saved, placed = acorns_of(store, child_id), things_of(store, child_id)
    owned = Counter(thing.kind for thing in placed)
    picked = sum(not thing.paid for thing in placed)

    def ware(kind: str, price: int = 0) -> Ware:
        return Ware(kind, (_luck(child_id, kind) + owned[kind]) % COLOURS, price)

    rarest = sorted(GIFTS, key=lambda kind: (owned[kind], _luck(child_id, picked, kind)))
    return {
        "child": child,
        "things": len(saved),
        "placed": placed,
        "gifts": [ware(kind) for kind in rarest[:GIFTS_TO_PICK_FROM] if picked < len(saved)],
        "jar": {
            "acorns": max(0, sum(saved) - sum(thing.paid for thing in placed)),
            "fresh": sum(saved[picked:]),
            "wish": wish_of(store, child_id),
            "wishes": [ware(*each) for each in WISHES.items()],
            "treats": [ware(*each) for each in TREATS.items()],
        },
        "unfinished": store.to_go_on_with(child_id),
    }


def _check_place(placed: list[Thing], stretch: int, x: int, y: int) -> None:
    check_number("stretch", stretch, 0, len(placed) // TO_A_STRETCH)
    check_number("x", x, 0, 100)
    check_number("y", y, 0, 100)


@for_host
@reading
def visit_garden(store: Store, caller: Caller, child_id: str) -> ChildsGarden:
    return _garden(store, child_id)


@for_host
@writing
def add_thing(
    store: Store,
    caller: Caller,
    child_id: str,
    number: int,
    kind: str,
    stretch: int,
    x: int,
    y: int,
) -> None:
    """Pick a gift or spend acorns. `number` is how many things were placed when the caller looked,
    so that a repeated request, or another device's, takes nothing more."""
    garden = _garden(store, child_id)
    placed, jar = garden["placed"], garden["jar"]
    if number != len(placed):
        raise GardenChanged
    wares = {each.kind: each for each in (*garden["gifts"], *jar["treats"], *jar["wishes"])}
    if kind not in wares:
        raise BadOption(f"{quoted(kind)} is not on offer; try {', '.join(wares)}")
    _, colour, price = wares[kind]
    if price > jar["acorns"]:
        raise BadOption(f"{kind} costs {price} acorns, and the jar holds {jar['acorns']}")
    _check_place(placed, stretch, x, y)
    keep_thing(store, child_id, number, Thing(kind, colour, price, stretch, x, y))
    fulfil_wish(store, child_id, kind)


@for_host
@writing
def move_thing(
    store: Store, caller: Caller, child_id: str, number: int, stretch: int, x: int, y: int
) -> None:
    placed = things_of(store, people.load(store, child_id, people.CHILDREN).id)
    if number not in range(len(placed)):
        raise BadOption(f"this garden has no thing number {quoted(number)}")
    _check_place(placed, stretch, x, y)
    keep_thing(store, child_id, number, placed[number]._replace(stretch=stretch, x=x, y=y))


@for_host
@writing
def make_wish(store: Store, caller: Caller, child_id: str, kind: str) -> None:
    """The jar keeps all that it holds when a child changes their mind."""
    people.load(store, child_id, people.CHILDREN)
    if kind not in WISHES:
        raise BadOption(f"{quoted(kind)} cannot be saved for; try {', '.join(WISHES)}")
    keep_wish(store, child_id, kind)
