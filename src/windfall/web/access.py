"""Who is asking: the host, a seat, or nobody. An address proves nothing; only a token does."""

import secrets
from dataclasses import dataclass

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from windfall.core.errors import BadOption
from windfall.tables.table import Table
from windfall.web.hall import Hall


@dataclass(frozen=True)
class Pass:
    """Leave to see one table from one seat, or from none as an onlooker."""

    table: Table
    seat: int | None


def hall_of(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def bearer(request: HTTPConnection) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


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
    """A seat's token gives that seat. The host may watch, or sit in any person's seat."""
    hall = hall_of(request)
    if not is_host(request, token):
        own = await hall.stored(hall.store.seat_of, table_id, token)
        if own is None or seat not in (None, own):
            raise refusal(token, "this token does not open that seat")
        return Pass(await hall.table(table_id), own)
    table = await hall.table(table_id)
    if seat is not None and seat not in range(len(table.seats)):
        raise BadOption(f"there is no seat {seat} at this table")
    if seat is not None and table.seats[seat].bot and not table.over:
        raise refusal(token, "a bot's seat is closed until the game is over")
    return Pass(table, seat)
