"""Who is asking: the host, a seat, or nobody. An address proves nothing; only a token does."""

import secrets
from dataclasses import dataclass

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from windfall.core.errors import BadOption
from windfall.tables.table import Table
from windfall.tables.tokens import ONLOOKER
from windfall.web.hall import Hall


@dataclass(frozen=True)
class Pass:
    """Leave to see one table from one seat, or from none as an onlooker."""

    table: Table
    seat: int | None
    racing: bool


def hall_of(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def bearer(request: HTTPConnection) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def client_address(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def is_host(request: HTTPConnection, token: str) -> bool:
    key: str = request.app.state.host_key
    return secrets.compare_digest(token.encode(errors="replace"), key.encode(errors="replace"))


def refusal(token: str, message: str) -> HTTPException:
    if token:
        return HTTPException(403, message)
    return HTTPException(401, message, {"WWW-Authenticate": "Bearer"})


async def require_host(request: HTTPConnection) -> None:
    token = bearer(request)
    if not is_host(request, token):
        raise refusal(token, "this needs the host key: open the link that windfall printed")


async def admit(request: HTTPConnection, token: str, table_id: str, seat: int | None) -> Pass:
    """A seat's token gives that seat. The host may watch, or outside a room sit in for a person."""
    hall = hall_of(request)
    if is_host(request, token):
        table = await hall.table(table_id)
        if seat is not None and seat not in range(len(table.seats)):
            raise BadOption(f"there is no seat {seat} at this table")
        if seat is not None and not table.over and (table.room or table.seats[seat].bot):
            raise refusal(token, "that seat is someone else's until the game is over")
        own = None
    else:
        own = await hall.seat_of(table_id, token)
        if own is None or seat not in (None, own):
            raise refusal(token, "this token does not open that seat")
        table = await hall.table(table_id)
        seat = own = None if own == ONLOOKER else own
    racing = await hall.racing(table)
    if racing and own is None:
        raise refusal(token, "the orchards are hidden until everyone has finished the race")
    return Pass(table, seat, racing)


async def unspoiled(request: HTTPConnection, table_id: str) -> Table:
    """A table for the host to copy, study or delete. Not while that would spoil a room's game."""
    table = await hall_of(request).table(table_id)
    if table.room and (not table.over or await hall_of(request).racing(table)):
        raise HTTPException(
            403, "this would spoil a game in play: wait until everyone has finished"
        )
    return table
