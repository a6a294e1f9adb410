"""What the host does with rooms: open them, say who sits in them, and close them."""

from typing import TypedDict

from windfall.app import marking
from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.errors import check_number
from windfall.app.operations import for_host
from windfall.app.rooms.descriptions import RoomDescription, describe, state_of
from windfall.app.rooms.room import Room, new_code
from windfall.app.rooms.store import (
    add_room,
    check_between_games,
    codes_in_use,
    enter,
    read_room,
    release_tables,
    rooms_where,
    save_room,
    unfinished_seat,
)
from windfall.core.errors import BadOption
from windfall.core.records import check_settings
from windfall.core.refusals import worded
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
    damaged: list[OpenedRoom]
    """Rooms that cannot be read. Closing their group closes them too."""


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
            raise BadOption(worded("room.many", most=MOST_ROOMS))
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


def _damaged(store: Store) -> list[OpenedRoom]:
    return [
        {"id": str(room_id), "code": str(code), "group": str(group)}
        for room_id, code, group, text in store.rows("SELECT id, code, class, room FROM rooms")
        if not read_room(text)
    ]


@for_host
async def list_rooms(app: App, caller: Caller) -> RoomList:
    states, damaged = await app.read(
        lambda store: ([state_of(store, r) for r in rooms_where(store, "1")], _damaged(store))
    )
    address = app.network.address()
    return {"rooms": [await describe(app, state, address) for state in states], "damaged": damaged}


@for_host
async def hand_over(app: App, caller: Caller, room_id: str, place_id: str, bot: str = "") -> None:
    """Take a place from its token, and give it to a bot or leave it for a new device."""

    def change(store: Store) -> None:
        room = enter(store, caller, room_id)
        number = room.find(place_id)
        if bot:
            find(room.game).bot(bot)
        room = room.with_place(number, room.places[number].handed_to(bot))
        if playing := unfinished_seat(store, room, number):
            table, seat = playing
            marking.save(store, marking.handed_over(table, seat, bot, room.seats[number].name))
        save_room(store, room)

    await app.write(change)


@for_host
async def remove_place(app: App, caller: Caller, room_id: str, place_id: str) -> None:
    def change(store: Store) -> None:
        room = enter(store, caller, room_id)
        check_between_games(store, room)
        save_room(store, room.with_place(room.find(place_id), None))

    await app.write(change)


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
