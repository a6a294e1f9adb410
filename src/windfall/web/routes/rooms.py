"""Rooms: the host opens and runs them, and guests join by code."""

from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import Field
from starlette.requests import HTTPConnection

from windfall.tables.room import Room
from windfall.tables.store import Missing
from windfall.tables.tokens import digest, new_token
from windfall.web.access import bearer, client_address, is_host, refusal, require_host
from windfall.web.lobby import Lobby
from windfall.web.routes.live import Greeting, serve_changes
from windfall.web.routes.tables import HOST, Body, SeatBody
from windfall.web.site import qr_rows
from windfall.web.snapshots import Json

router = APIRouter(prefix="/api")

MOST_AT_ONCE = 40


class RoomsBody(Body):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    settings: dict[str, bool] = Field(default_factory=dict)
    count: Annotated[int, Field(ge=1, le=MOST_AT_ONCE)] = 1


class CodeBody(Body):
    code: Annotated[str, Field(max_length=40)]


class HandOverBody(Body):
    bot: str = ""


class StartBody(Body):
    first: int | None = None


def lobby_of(request: HTTPConnection) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


async def _enter(request: HTTPConnection, token: str, room_id: str) -> Room:
    """The room, for the host and for holders of its own tokens. Others cannot tell if it exists."""
    lobby, host = lobby_of(request), is_host(request, token)
    try:
        room = await lobby.hall.stored(lobby.rooms.load, room_id)
        if host or digest(token) in (digest(room.watch_token), *(p.holder for p in room.places)):
            return room
    except Missing:
        if host:
            raise
    raise refusal(token, "this room is closed, or this token does not open it")


@router.get("/pairing", dependencies=HOST)
async def pairing(request: Request) -> Json:
    site = lobby_of(request).site
    link = f"{site.address()}/#host={quote(request.app.state.host_key, safe='')}"
    return Json({"shared": site.shared, "qr": qr_rows(link)})


@router.post("/rooms", dependencies=HOST)
async def open_rooms(request: Request, body: RoomsBody) -> Json:
    lobby = lobby_of(request)
    rooms = await lobby.hall.stored(
        lobby.rooms.open, body.game, body.options, body.settings, body.count
    )
    for room in rooms:
        link = f"{lobby.site.address()}/#/join/{room.code}" if len(rooms) == 1 else None
        lobby.site.announce(f"Room {room.number} is open, with the code {room.code}.", link)
    return Json(
        {"rooms": [{"id": room.id, "code": room.code, "group": room.group} for room in rooms]}, 201
    )


@router.get("/rooms", dependencies=HOST)
async def list_rooms(request: Request) -> Json:
    lobby = lobby_of(request)
    rooms, address = await lobby.hall.stored(lobby.rooms.listed), lobby.site.address()
    return Json({"rooms": [await lobby.describe(room, address) for room in rooms]})


@router.delete("/groups/{group}", dependencies=HOST)
async def close_rooms(request: Request, group: str, games: bool = False) -> Response:
    lobby = lobby_of(request)
    room_ids, table_ids = await lobby.hall.stored(lobby.rooms.close, group, games)
    lobby.hall.refresh(*room_ids, *table_ids)
    return Response(status_code=204)


@router.post("/join")
async def join(request: Request, body: CodeBody) -> Json:
    room = await lobby_of(request).find(body.code, client_address(request))
    return Json({"id": room.id, "token": room.watch_token})


@router.get("/rooms/{room_id}")
async def look(request: Request, room_id: str) -> Json:
    return Json(await lobby_of(request).describe(await _enter(request, bearer(request), room_id)))


@router.websocket("/rooms/{room_id}/live")
async def watch_room(socket: WebSocket, room_id: str) -> None:
    async def news(greeting: Greeting) -> dict[str, Any]:
        return await lobby_of(socket).describe(await _enter(socket, greeting.token, room_id))

    await serve_changes(socket, room_id, news)


@router.post("/rooms/{room_id}/places")
async def take_place(request: Request, room_id: str, body: SeatBody) -> Json:
    lobby, seat = lobby_of(request), body.seat()
    await (require_host(request) if seat.bot else _enter(request, bearer(request), room_id))
    token = "" if seat.bot else new_token()
    room = await lobby.change(lobby.rooms.join, room_id, seat, token)
    return Json({"id": room.places[-1].id, "token": token}, 201)


@router.post("/rooms/{room_id}/places/{place_id}/claim")
async def claim_place(request: Request, room_id: str, place_id: str) -> Json:
    lobby, token = lobby_of(request), new_token()
    await _enter(request, bearer(request), room_id)
    await lobby.change(lobby.rooms.claim, room_id, place_id, token)
    return Json({"id": place_id, "token": token})


@router.put("/rooms/{room_id}/places/{place_id}", dependencies=HOST)
async def hand_over(request: Request, room_id: str, place_id: str, body: HandOverBody) -> Response:
    lobby = lobby_of(request)
    await lobby.change(lobby.rooms.hand_over, room_id, place_id, body.bot)
    return Response(status_code=204)


@router.delete("/rooms/{room_id}/places/{place_id}", dependencies=HOST)
async def remove_place(request: Request, room_id: str, place_id: str) -> Response:
    lobby = lobby_of(request)
    await lobby.change(lobby.rooms.remove, room_id, place_id)
    return Response(status_code=204)


@router.post("/rooms/{room_id}/games", dependencies=HOST)
async def start_game(request: Request, room_id: str, body: StartBody) -> Json:
    lobby = lobby_of(request)
    return Json(
        {"tables": (await lobby.change(lobby.rooms.start, room_id, body.first)).tables}, 201
    )
