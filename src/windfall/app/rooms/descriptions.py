"""What a room's members are told about it: public facts only."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, NotRequired, TypedDict, cast

from windfall.app.access import may_see_scores
from windfall.app.application import App
from windfall.app.rooms.room import Room
from windfall.app.rooms.store import tables_of
from windfall.app.wire import GameDebrief, GameName, GameScene
from windfall.core.abilities import SharedDeals
from windfall.core.seats import Seat
from windfall.tables.results import places
from windfall.tables.store import Store
from windfall.tables.table import Table


class PlaceLine(TypedDict):
    id: str
    vacant: bool
    name: str
    bot: str
    character: str
    table: NotRequired[str]
    seat: NotRequired[int]
    over: NotRequired[bool]
    moving: NotRequired[bool]
    turns: NotRequired[int]
    score: NotRequired[int]


class RaceResult(TypedDict):
    """It also has the game's tie-breaks, under the game's own names for them."""

    place: int
    score: int
    seat: Seat
    scene: GameScene
    debrief: GameDebrief


class RoomDescription(TypedDict):
    id: str
    game: GameName
    group: str
    number: int
    code: str
    race: bool
    capacity: int
    phase: Literal["waiting", "playing", "over"]
    places: list[PlaceLine]
    results: list[RaceResult] | None
    shared: bool
    address: str
    qr: list[str]


class RoomState(NamedTuple):
    room: Room
    tables: list[Table]
    shows_scores: bool


def state_of(store: Store, room: Room) -> RoomState:
    tables = tables_of(store, room)
    return RoomState(room, tables, not tables or may_see_scores(store, tables[0].race))


async def describe(app: App, state: RoomState, address: str) -> RoomDescription:
    room, tables, shows_scores = state
    over = bool(tables) and all(table.over for table in tables)
    link = f"{address}/#/room/{room.id}?key={room.watch_token}"
    return {
        "id": room.id,
        "game": room.game,
        "group": room.group,
        "number": room.number,
        "code": room.code,
        "race": room.race,
        "capacity": room.capacity,
        "phase": "over" if over else "playing" if tables else "waiting",
        "places": [_place_line(state, number, seat) for number, seat in enumerate(room.seats)],
        "results": _race_results(tables) if over and room.race and shows_scores else None,
        "shared": app.network.shared,
        "address": address,
        "qr": await app.platform.aside(lambda: app.network.qr_rows(link)),
    }


def _place_line(state: RoomState, number: int, shown: Seat) -> PlaceLine:
    room, tables, shows_scores = state
    line: PlaceLine = {
        "id": room.places[number].id,
        "vacant": room.places[number].vacant,
        "name": shown.name,
        "bot": shown.bot,
        "character": shown.character,
    }
    table_id, seat = room.where(number) if tables else ("", 0)
    for table in (each for each in tables if each.id == table_id):
        line["table"], line["seat"] = table_id, seat
        line["over"], line["moving"] = table.over, table.mover == seat
        line["turns"] = sum(earlier.turn == seat for earlier in table.state.line()[:-1])
        if shows_scores:
            line["score"] = table.state.scores[seat]
    return line


def _race_results(tables: Sequence[Table]) -> list[RaceResult]:
    game, results = tables[0].game, [table.result() for table in tables]
    names = game.tie_breaks if isinstance(game, SharedDeals) else ()
    lines = []
    for table, result, place in zip(tables, results, places(results), strict=True):
        line: RaceResult = {
            "place": place,
            "score": result.score,
            "seat": table.seats[0],
            "scene": table.state.scene(None),
            "debrief": table.debrief(),
        }
        lines.append(cast(RaceResult, line | dict(zip(names, result[1:], strict=False))))
    return sorted(lines, key=lambda line: line["place"])
