"""What a room's members are told about it: public facts only."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from windfall.app.access import may_see_scores
from windfall.app.application import App
from windfall.app.rooms.room import Room
from windfall.app.rooms.standings import RaceResult, standings
from windfall.app.rooms.store import tables_of
from windfall.app.wire import GameName
from windfall.core.seats import Seat
from windfall.tables.store import Store
from windfall.tables.table import Table


class PlaceLine(TypedDict):
    id: str
    vacant: bool
    name: str
    bot: str
    character: str
    kept_for: str | None
    """While a bot stands in for a person, that person's name, which may be empty."""
    table: NotRequired[str]
    """This and the rest are of the latest game, if the place was in it."""
    seat: NotRequired[int]
    over: NotRequired[bool]
    moving: NotRequired[bool]
    turns: NotRequired[int]
    score: NotRequired[int]


class RoomDescription(TypedDict):
    id: str
    game: GameName
    group: str
    number: int
    code: str
    race: bool
    capacity: int
    phase: Literal["waiting", "playing", "over"]
    round: int
    """How many games have begun."""
    table: str
    """The latest game's. Empty if there is none, and in a race."""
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
    ranked = over and room.race and shows_scores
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
        "round": len(room.rounds),
        "table": tables[0].id if tables and not room.race else "",
        "places": [_place_line(state, number, seat) for number, seat in enumerate(room.seats)],
        "results": standings(room, room.tables, tables) if ranked else None,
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
        "kept_for": room.kept_for(number),
    }
    table_id, seat = room.where(number)
    for table in (each for each in tables if each.id == table_id):
        line["table"], line["seat"] = table_id, seat
        line["over"], line["moving"] = table.over, table.mover == seat
        line["turns"] = sum(earlier.turn == seat for earlier in table.state.line()[:-1])
        if shows_scores:
            line["score"] = table.state.scores[seat]
    return line
