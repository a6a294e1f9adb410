"""The live channel. A client says once what it watches, and is sent that whenever it changes."""

import asyncio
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
    with hall_of(socket).bells.listening(topic) as bell:
        # A client has nothing more to say, so its next message of any kind is goodbye.
        goodbye = asyncio.create_task(socket.receive())
        goodbye.add_done_callback(lambda _: bell.set())
        bell.set()
        try:
            while True:
                text = "{}"
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await bell.wait()
                if bell.is_set():
                    bell.clear()
                    text = as_json(await news(greeting)).decode()
                if goodbye.done():
                    return
                async with asyncio.timeout(SENDING_SECONDS):
                    await socket.send_text(text)
        finally:
            goodbye.cancel()


@router.websocket("/tables/{table_id}/live")
async def watch_table(socket: WebSocket, table_id: str) -> None:
    async def news(greeting: Greeting) -> dict[str, Any]:
        # Admitted afresh each time, so that a token that is taken back stops working at once.
        visit = await admit(socket, greeting.token, table_id, greeting.seat)
        answer = snapshot(visit.table, visit.seat, greeting.since, visit.racing)
        greeting.since = len(answer["view"]["history"])
        return answer

    await serve_changes(socket, table_id, news)
