"""What anyone in a room can do: find it, look at it, and take a place."""

from asyncio import sleep
from collections.abc import AsyncGenerator
from dataclasses import replace
from typing import NotRequired, TypedDict

from windfall.app.access import Caller, require_host
from windfall.app.application import App
from windfall.app.errors import Busy, NoSuchCode
from windfall.app.operations import feed, for_anyone
from windfall.app.play import seat_from
from windfall.app.rates import Allowance
from windfall.app.rooms.descriptions import RoomDescription, describe, state_of
from windfall.app.rooms.room import Place, Room
from windfall.app.rooms.store import enter, rooms_where, save_room, tables_of
from windfall.core.errors import BadOption, IllegalStep
from windfall.games import find
from windfall.tables.access_tokens import digest, new_token
from windfall.tables.store import Store

WRONG_CODES = (0.5, 40)
"""Wrong room codes from one address: so many a second, after so many at once."""
LONGEST_WAIT = 10
LONGEST_CODE = 40


class Ticket(TypedDict):
    """A room's or a place's id, and the token that opens it."""

    id: str
    token: str


class FoundRoom(Ticket):
    is_class: NotRequired[bool]


def _wrong_codes(app: App) -> Allowance:
    return Allowance(*WRONG_CODES)


@for_anyone
async def find_room(app: App, caller: Caller, code: str) -> FoundRoom:
    """After many wrong codes an address waits its turn. A QR code never has to."""
    if len(code) > LONGEST_CODE:
        raise BadOption("a room's code is six letters long")
    guesses = app.service(_wrong_codes)
    wait = guesses.wait(caller.address)
    if wait > LONGEST_WAIT:
        raise Busy("too many wrong codes: wait a little, or scan the QR code")
    guesses.spend(caller.address)
    await sleep(wait)
    found = await app.read(_with_code, "".join(filter(str.isalpha, code)).upper())
    guesses.spend(caller.address, -1)
    return found


def _with_code(store: Store, code: str) -> FoundRoom:
    for room in rooms_where(store, "code = ?", code):
        return {"id": room.id, "token": room.watch_token}
    for class_id, token in store.rows("SELECT id, watch_token FROM classes WHERE code = ?", code):
        return {"id": class_id, "token": token, "is_class": True}
    raise NoSuchCode


@for_anyone
async def look_in(app: App, caller: Caller, room_id: str) -> RoomDescription:
    state = await app.read(lambda store: state_of(store, enter(store, caller, room_id)))
    return await describe(app, state, app.network.address())


@feed
async def watch_room(
    app: App, caller: Caller, room_id: str
) -> AsyncGenerator[RoomDescription, None]:
    sent = None
    with app.changes.watching(room_id) as watcher:
        while True:
            await watcher.next()
            if (news := await look_in(app, caller, room_id)) != sent:
                yield (sent := news)


def between_games(store: Store, room: Room) -> Room:
    """The room, ready to gain or lose a place. The last game is no guide to the next then."""
    if any(not table.over for table in tables_of(store, room)):
        raise IllegalStep("a game is in play in this room: wait for it to end")
    return replace(room, tables=())


@for_anyone
async def take_place(
    app: App,
    caller: Caller,
    room_id: str,
    name: str | None = None,
    bot: str | None = None,
    character: str | None = None,
) -> Ticket:
    """Add a place at the end, for the caller, or by the host for a bot."""
    seat = seat_from({"name": name, "bot": bot, "character": character})
    if seat.bot:
        require_host(caller)
    token = "" if seat.bot else new_token()
    place = Place(seat, token and digest(token))

    def join(store: Store) -> None:
        room = enter(store, caller, room_id)
        if seat.bot:
            find(room.game).bot(seat.bot)
        if len(room.places) == room.capacity:
            raise IllegalStep(f"this room is full: it has {room.capacity} places")
        picked = {other.seat.character for other in room.places}
        if seat.character and seat.character in picked and not room.race:
            raise IllegalStep("someone has just picked that character: pick another")
        save_room(store, between_games(store, room).with_place(len(room.places), place))

    await app.write(join)
    return {"id": place.id, "token": token}


@for_anyone
async def claim_place(app: App, caller: Caller, room_id: str, place_id: str) -> Ticket:
    """Take a place that is waiting for a device."""
    token = new_token()

    def claim(store: Store) -> None:
        room = enter(store, caller, room_id)
        number = room.find(place_id)
        if not room.places[number].vacant:
            raise IllegalStep("someone has that place already")
        claimed = replace(room.places[number], holder=digest(token))
        save_room(store, room.with_place(number, claimed))

    await app.write(claim)
    return {"id": place_id, "token": token}
