"""The live channel. A client says once what it watches, and is sent that whenever it changes."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, ValidationError
from starlette.exceptions import HTTPException

from windfall.core.errors import WindfallError
from windfall.web.access import admit, hall_of
from windfall.web.routes.tables import Body
from windfall.web.snapshots import as_json, snapshot

router = APIRouter(prefix="/api")

GREETING_SECONDS = 10
HEARTBEAT_SECONDS = 10
SENDING_SECONDS = 30
REFUSED = 4403


class Greeting(Body):
    """The token comes in a message, because an address would end up in logs."""

    token: str
    seat: Annotated[int, Field(ge=0)] | None = None
    since: Annotated[int, Field(ge=0)] = 0


async def serve_changes(
    socket: WebSocket, topic: str, news: Callable[[Greeting], Awaitable[Any]]
) -> None:
    """Send `news` now and after each ring of the topic's bell, until either side stops."""
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            first = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
            if first["type"] == "websocket.receive":
                await _send_news(
                    socket, topic, Greeting.model_validate_json(first.get("text") or ""), news
                )
        except (ValidationError, HTTPException, WindfallError):
            await socket.close(REFUSED)


async def _send_news(
    socket: WebSocket, topic: str, greeting: Greeting, news: Callable[[Greeting], Awaitable[Any]]
) -> None:
    last_sent = time.monotonic()

    async def send(text: str) -> None:
        nonlocal last_sent
        await socket.send_text(text)
        last_sent = time.monotonic()

    async def tell() -> None:
        with hall_of(socket).bells.listening(topic) as bell:
            while True:
                await send(as_json(await news(greeting)).decode())
                await bell.wait()
                bell.clear()

    async def beat() -> None:
        """Show that a quiet line is alive, and find out if the client has stopped reading."""
        while True:
            while (wait := last_sent + HEARTBEAT_SECONDS - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            await asyncio.wait_for(send("{}"), SENDING_SECONDS)

    # A client has nothing more to say, so its next message of any kind is goodbye.
    goodbye = asyncio.create_task(socket.receive())
    tasks = [goodbye, asyncio.create_task(tell()), asyncio.create_task(beat())]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    errors = [error for task in ended if (error := task.exception())]
    if errors and goodbye not in ended:
        raise errors[0]


@router.websocket("/tables/{table_id}/live")
async def watch_table(socket: WebSocket, table_id: str) -> None:
    async def news(greeting: Greeting) -> dict[str, Any]:
        # Admitted afresh each time, so that a token that is taken back stops working at once.
        visit = await admit(socket, greeting.token, table_id, greeting.seat)
        answer = snapshot(visit.table, visit.seat, greeting.since, visit.racing)
        greeting.since = len(answer["view"]["history"])
        return answer

    await serve_changes(socket, table_id, news)
