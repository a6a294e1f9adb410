"""Who came where in a race."""

from collections.abc import Sequence
from typing import TypedDict, cast

from windfall.app.rooms.room import Room
from windfall.app.wire import GameDebrief, GameScene
from windfall.core.abilities import SharedDeals
from windfall.core.seats import Seat
from windfall.tables.results import places
from windfall.tables.table import Table


class RaceResult(TypedDict):
    """It also has the game's tie-breaks, under the game's own names for them."""

    place: int
    ranked: bool
    """False if a bot played part of a person's game. These share the place after all others."""
    score: int
    seat: Seat
    scene: GameScene
    debrief: GameDebrief


def standings(room: Room, ids: Sequence[str], tables: Sequence[Table]) -> list[RaceResult]:
    """`tables` are what is left of the race `ids`. A deleted game still holds its place."""
    game = tables[0].game
    names = game.tie_breaks if isinstance(game, SharedDeals) else ()
    # A race allows no hints, so only a bot can have assisted.
    ranked = {table.id: table.result() for table in tables if not table.marks.assisted}
    ranked |= {each: room.deleted[each] for each in ids if each in room.deleted}
    place_of = dict(zip(ranked, places(list(ranked.values())), strict=True))
    lines = []
    for table in tables:
        result = table.result()
        line: RaceResult = {
            "place": place_of.get(table.id, len(ranked) + 1),
            "ranked": table.id in ranked,
            "score": result.score,
            "seat": table.seats[0],
            "scene": table.state.scene(None),
            "debrief": table.debrief(),
        }
        lines.append(cast(RaceResult, line | dict(zip(names, result[1:], strict=False))))
    return sorted(lines, key=lambda line: line["place"])
