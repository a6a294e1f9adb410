"""What a garden can hold, and where each thing stands. A thing is moved, but never taken away."""

from typing import NamedTuple

from windfall.tables.store import Store

GIFTS = (
    *("daisy", "snail", "toadstool", "butterfly", "tree", "bird", "tulip", "frog", "pinwheel"),
    *("ladybird", "strawberry", "birdhouse", "bee", "bluebells", "caterpillar", "can", "duck"),
    *("rainbow", "sunflower", "hedgehog", "rabbit", "carrot", "owl", "cloud"),
)
TREATS = {"ball": 10, "boat": 15, "kite": 20, "drum": 25, "cake": 30}
"""With their prices in acorns: at most about what one game saves."""
WISHES = {"fountain": 120, "train": 135, "treehouse": 150, "balloon": 160, "carousel": 175}
"""Each takes some four to eight games to save for."""
PRICES = dict.fromkeys(GIFTS, 0) | TREATS | WISHES
COLOURS = 7
TO_A_STRETCH = 18
"""A garden grows by a stretch for each so many things, so it is never full."""


class Thing(NamedTuple):
    kind: str
    colour: int
    paid: int
    """Nothing, for a gift."""
    stretch: int
    x: int
    """Across its stretch, in hundredths. Every other stretch is a reflection, and runs leftward."""
    y: int


def things_of(store: Store, child_id: str) -> list[Thing]:
    """The oldest first, so that a thing's number is its index. A damaged one is still something."""
    numbers = ", ".join(f"max(0, CAST({name} AS INTEGER))" for name in Thing._fields[1:])
    query = f"SELECT CAST(kind AS TEXT), {numbers} FROM things WHERE child_id = ? ORDER BY number"
    rows = store.rows(query, child_id)
    last = len(rows) // TO_A_STRETCH
    return [
        Thing(kind if kind in PRICES else GIFTS[0], colour, paid, min(stretch, last), x, y)
        for kind, colour, paid, stretch, x, y in rows
    ]


def keep_thing(store: Store, child_id: str, number: int, thing: Thing) -> None:
    store.rows(
        "INSERT OR REPLACE INTO things VALUES (?, ?, ?, ?, ?, ?, ?, ?)", child_id, number, *thing
    )
