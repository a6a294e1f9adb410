"""Stored rooms, and the access tokens that they hold to their tables."""

from windfall.app.access import Caller, may_enter
from windfall.app.errors import Forbidden
from windfall.app.rooms.room import Room
from windfall.core.errors import IllegalStep
from windfall.core.refusals import worded
from windfall.games import find
from windfall.tables import access_tokens
from windfall.tables.errors import Missing
from windfall.tables.store import Store
from windfall.tables.table import Table


def read_room(text: str) -> Room | None:
    """None if it is damaged."""
    try:
        room = Room.read(text)
        find(room.game)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
    return room


def rooms_where(store: Store, condition: str, *values: object) -> list[Room]:
    """One damaged room hides no other."""
    rows = store.rows(f"SELECT room FROM rooms WHERE {condition} ORDER BY rowid", *values)
    return [room for (text,) in rows if (room := read_room(text))]


def codes_in_use(store: Store) -> set[str]:
    """A class's code is typed into the same box as a room's."""
    return {code for (code,) in store.rows("SELECT code FROM rooms UNION SELECT code FROM classes")}


def enter(store: Store, caller: Caller, room_id: str) -> Room:
    """The room, for whoever may be in it. Others cannot tell if it exists."""
    for room in rooms_where(store, "id = ?", room_id):
        if may_enter(caller, room.token_digests):
            return room
    if caller.host:
        raise Missing("room")
    raise Forbidden(worded("room.closed", "this room is closed, or this token does not open it"))


def tables_of(store: Store, room: Room) -> list[Table]:
    """The room's present tables, less any that are damaged, or deleted and maybe imported since."""
    found = (store.find(table_id) for table_id in room.tables)
    return [table for table in found if table and table.room == room.id]


def check_between_games(store: Store, room: Room) -> None:
    if any(not table.over for table in tables_of(store, room)):
        raise IllegalStep(worded("room.playing"))


def unfinished_seat(store: Store, room: Room, place: int) -> tuple[Table, int] | None:
    """The table and seat at which a place still has a game to play."""
    table_id, seat = room.where(place)
    table = store.find(table_id)
    return (table, seat) if table and table.room == room.id and not table.over else None


def add_room(store: Store, room: Room) -> None:
    store.rows(
        "INSERT INTO rooms VALUES (?, ?, ?, ?)", room.id, room.code, room.group, room.write()
    )


def save_room(store: Store, room: Room) -> Room:
    """Only the room's present tokens open its present tables, and none opens an earlier one."""
    store.rows("UPDATE rooms SET room = ? WHERE id = ?", room.write(), room.id)
    release_tables(store, room.id, but=room.tables)
    onlookers = access_tokens.digest(room.watch_token)
    own = {table_id for (table_id,) in store.rows("SELECT id FROM games WHERE room = ?", room.id)}
    for table_id in own:
        access_tokens.grant(store, table_id, onlookers, access_tokens.ONLOOKER)
    for number, place in enumerate(room.places):
        table_id, seat = room.where(number)
        if place.holder and table_id in own:
            access_tokens.grant(store, table_id, place.holder, seat)
    return room


def release_tables(store: Store, room_id: str, but: tuple[str, ...] = ()) -> None:
    """Take back the room's tokens. A game that leaves its room is the host's, like any other."""
    store.changed.add(room_id)
    for (table_id,) in store.rows("SELECT id FROM games WHERE room = ?", room_id):
        access_tokens.revoke_all(store, table_id)
        if table_id not in but:
            store.rows("UPDATE games SET room = '' WHERE id = ?", table_id)
