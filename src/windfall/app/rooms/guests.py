"""What anyone in a room can do: find it, look at it, take a place and leave it."""

import re
from asyncio import sleep
from collections.abc import AsyncGenerator
from dataclasses import replace
from typing import NotRequired, TypedDict

from windfall.app.access import Caller, require_host
from windfall.app.application import App
from windfall.app.errors import Busy, Forbidden, NoSuchCode
from windfall.app.operations import feed, for_anyone
from windfall.app.play import seat_from
from windfall.app.rates import Allowance
from windfall.app.rooms.descriptions import RoomDescription, describe, state_of
from windfall.app.rooms.room import Place, Room
from windfall.app.rooms.store import (
    check_between_games,
    enter,
    rooms_where,
    save_room,
    unfinished_seat,
)
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.refusals import worded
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


class OwnPlace(TypedDict):
    id: str


def _wrong_codes(app: App) -> Allowance:
    return Allowance(*WRONG_CODES)


@for_anyone
async def find_room(app: App, caller: Caller, code: str) -> FoundRoom:
    """After many wrong codes an address waits its turn. A QR code never has to."""
    if len(code) > LONGEST_CODE:
        raise BadOption(worded("room.codeLength"))
    guesses = app.service(_wrong_codes)
    wait = guesses.wait(caller.address)
    if wait > LONGEST_WAIT:
        raise Busy(worded("room.guesses"))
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


def _token_from(offered: str | None) -> str:
    """A device that makes its own token still has it if the answer is lost."""
    if offered is not None and not re.fullmatch(r"[A-Za-z0-9_-]{32,64}", offered):
        raise BadOption("a token is 32 to 64 letters, digits, hyphens or underscores")
    return offered or new_token()


def _held_by(room: Room, token: str) -> Place | None:
    return next((place for place in room.places if place.holder == digest(token)), None)


def _check_unused(room: Room, token: str) -> None:
    if digest(token) in room.token_digests:
        raise BadOption("that token opens something else in this room: make a new one")


@for_anyone
async def take_place(
    app: App,
    caller: Caller,
    room_id: str,
    name: str | None = None,
    bot: str | None = None,
    character: str | None = None,
    token: str | None = None,
) -> Ticket:
    """Add a place at the end, for the caller, or by the host for a bot.

    Asking again with the same `token` gives the same place.
    """
    seat = seat_from({"name": name, "bot": bot, "character": character})
    if seat.bot:
        require_host(caller)
    own = "" if seat.bot else _token_from(token)

    def join(store: Store) -> Place:
        room = enter(store, caller, room_id)
        if seat.bot:
            find(room.game).bot(seat.bot)
        elif held := _held_by(room, own):
            return held
        _check_unused(room, own)
        if len(room.places) == room.capacity:
            raise IllegalStep(
                worded("room.full", f"this room is full: it has {room.capacity} places")
            )
        picked = {other.seat.character for other in room.places}
        if seat.character and seat.character in picked and not room.race:
            raise IllegalStep(worded("room.character"))
        check_between_games(store, room)
        place = Place(seat, own and digest(own))
        save_room(store, room.with_place(len(room.places), place))
        return place

    return {"id": (await app.write(join)).id, "token": own}


@for_anyone
async def claim_place(
    app: App, caller: Caller, room_id: str, place_id: str, token: str | None = None
) -> Ticket:
    """Take a place that is waiting for a device. It may be asked again with the same `token`."""
    own = _token_from(token)

    def claim(store: Store) -> None:
        room = enter(store, caller, room_id)
        number = room.find(place_id)
        if room.places[number] == _held_by(room, own):
            return
        _check_unused(room, own)
        if not room.places[number].vacant:
            raise IllegalStep(worded("room.placeTaken"))
        save_room(store, room.with_place(number, replace(room.places[number], holder=digest(own))))

    await app.write(claim)
    return {"id": place_id, "token": own}


@for_anyone
async def own_place(app: App, caller: Caller, room_id: str) -> OwnPlace:
    """The place that the caller's token holds, for a device that never heard that it had one."""
    if place := _held_by(await app.read(enter, caller, room_id), caller.token):
        return {"id": place.id}
    raise Forbidden(worded("room.closed", "this token holds no place in this room"))


@for_anyone
async def leave_place(app: App, caller: Caller, room_id: str, place_id: str) -> None:
    """Give up one's own place. In mid-game it stays, for another device or a bot."""

    def leave(store: Store) -> None:
        room = enter(store, caller, room_id)
        number = room.find(place_id)
        place = room.places[number]
        if place != _held_by(room, caller.token):
            raise Forbidden(worded("room.placeTaken", "that place is someone else's"))
        left = place.handed_to("") if unfinished_seat(store, room, number) else None
        save_room(store, room.with_place(number, left))

    await app.write(leave)
