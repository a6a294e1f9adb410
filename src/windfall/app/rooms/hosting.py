"""What the host does with rooms: open them, run their games, and close them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from windfall.app import marking
from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.errors import check_number
from windfall.app.operations import for_host
from windfall.app.rooms.descriptions import RoomDescription, describe, state_of
from windfall.app.rooms.guests import between_games
from windfall.app.rooms.room import Place, Room, new_code
from windfall.app.rooms.store import (
    add_room,
    codes_in_use,
    enter,
    release_tables,
    rooms_where,
    save_room,
    tables_of,
)
from windfall.core.errors import BadOption
from windfall.core.records import check_settings
from windfall.games import find
from windfall.tables.results import deal_key, forget_attempts
from windfall.tables.store import Store
from windfall.tables.table import new_id

MOST_ROOMS = 300
MOST_AT_ONCE = 40


class OpenedRoom(TypedDict):
    id: str
    code: str
    group: str


class OpenedRooms(TypedDict):
    rooms: list[OpenedRoom]


class RoomList(TypedDict):
    rooms: list[RoomDescription]


class StartedGame(TypedDict):
    tables: Sequence[str]


@for_host
async def open_rooms(
    app: App,
    caller: Caller,
    game: str,
    options: dict[str, object] | None = None,
    settings: dict[str, bool] | None = None,
    count: int = 1,
) -> OpenedRooms:
    check_number("count", count, 1, MOST_AT_ONCE)
    find(game).options.read(options or {})
    network, group, checked = app.network, new_id(), check_settings(settings or {})

    def add(store: Store) -> list[Room]:
        rooms, taken = [], codes_in_use(store)
        if store.rows("SELECT count(*) FROM rooms")[0][0] + count > MOST_ROOMS:
            raise BadOption(f"at most {MOST_ROOMS} rooms can be open: close some first")
        for number in range(1, count + 1):
            code = next(code for code in iter(new_code, None) if code not in taken)
            taken.add(code)
            rooms.append(Room(game, options or {}, checked, group, number, code=code))
            add_room(store, rooms[-1])
        return rooms

    rooms = await app.write(add)
    for room in rooms:
        link = f"{network.address()}/#/join/{room.code}" if count == 1 else None
        network.announce(f"Room {room.number} is open, with the code {room.code}.", link)
    return {"rooms": [{"id": room.id, "code": room.code, "group": group} for room in rooms]}


@for_host
async def list_rooms(app: App, caller: Caller) -> RoomList:
    states = await app.read(lambda store: [state_of(store, r) for r in rooms_where(store, "1")])
    address = app.network.address()
    return {"rooms": [await describe(app, state, address) for state in states]}


@for_host
async def hand_over(app: App, caller: Caller, room_id: str, place_id: str, bot: str = "") -> None:
    """Take a place from its token, and give it to a bot or leave it for a new device."""

    def change(store: Store) -> None:
        room = enter(store, caller, room_id)
        number = room.find(place_id)
        if bot:
            find(room.game).bot(bot)
        if room.tables:
            table_id, seat = room.where(number)
            for table in (each for each in tables_of(store, room) if each.id == table_id):
                if not table.over:
                    marking.save(store, marking.handed_over(table, seat, bot))
                elif not room.race and bool(bot) != bool(table.seats[seat].bot):
                    room = between_games(store, room)  # Or an undo would seat the wrong player.
        save_room(store, room.with_place(number, Place(replace(room.places[number].seat, bot=bot))))

    await app.write(change)


@for_host
async def remove_place(app: App, caller: Caller, room_id: str, place_id: str) -> None:
    def change(store: Store) -> None:
        room = enter(store, caller, room_id)
        save_room(store, between_games(store, room).with_place(room.find(place_id), None))

    await app.write(change)


@for_host
async def start_game(
    app: App, caller: Caller, room_id: str, first: int | None = None
) -> StartedGame:
    """Begin the first game, or a rematch."""

    def start(store: Store) -> Room:
        room = enter(store, caller, room_id)
        last = next(iter(tables_of(store, room)), None)
        tables = between_games(store, room).deal_tables(last, first)
        for table in tables:
            marking.add(store, table)
        return save_room(store, replace(room, tables=tuple(table.id for table in tables)))

    return {"tables": (await app.write(start)).tables}


@for_host
async def close_rooms(app: App, caller: Caller, group: str, games: bool = False) -> None:
    """Close a group of rooms. A game in play is deleted, and with `games` all of theirs are."""

    def close(store: Store) -> None:
        query = "SELECT id, room, race, over FROM games WHERE class != '' AND class = ?"
        doomed = [
            table_id
            for table_id, room, race, over in store.rows(query, group)
            if games or (room and (not over or store.is_running(race)))
        ]
        for table_id in doomed:
            if (table := store.find(table_id)) and table.deal:  # So that no name is left.
                forget_attempts(store, deal_key(table), table.player)
            store.delete(table_id)
        for (room_id,) in store.rows("SELECT id FROM rooms WHERE class = ?", group):
            release_tables(store, room_id)
        store.rows("DELETE FROM rooms WHERE class = ?", group)

    await app.write(close)
