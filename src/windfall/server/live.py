"""The live channel. A client says once what it watches, and is sent that whenever it changes."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from functools import cache

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from windfall.app import App
from windfall.app.operations import FEEDS
from windfall.core.errors import WindfallError
from windfall.core.refusals import explanation
from windfall.server.answers import as_json
from windfall.server.arguments import wire_parameters
from windfall.server.callers import caller_of

GREETING_SECONDS = 10
HEARTBEAT_SECONDS = 10
REFUSED = 4403


class Greeting(BaseModel):
    """The token comes in a message, because an address would end up in logs."""

    model_config = ConfigDict(strict=True, extra="forbid")

    token: str
    viewer: str | None = None
    seat: int | None = None
    since: int = 0
    round_number: int = 1


@cache
def _takes(feed: str) -> set[str]:
    return set(wire_parameters(FEEDS[feed]))


async def serve_feed(feed: str, socket: WebSocket) -> None:
    """Send a feed's answers until either side stops."""
    app: App = socket.app.state.app
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            first = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
            if first["type"] == "websocket.receive":
                greeting = Greeting.model_validate_json(first.get("text") or "")
                arguments = socket.path_params | greeting.model_dump(include=_takes(feed))
                caller = caller_of(socket, greeting.token, greeting.viewer)
                await _send_all(socket, app.watch(feed, arguments, caller))
        except ValidationError:
            await socket.close(REFUSED, WindfallError.general_code)
        except WindfallError as error:  # A closing has room for the code alone.
            await socket.close(REFUSED, explanation(error)["code"])


async def _send_all(socket: WebSocket, answers: AsyncGenerator[object, None]) -> None:
    last_sent = time.monotonic()

    async def send(answer: object) -> None:
        nonlocal last_sent
        await socket.send_text(as_json(answer).decode())
        last_sent = time.monotonic()

    async def tell() -> None:
        async with aclosing(answers):
            while True:
                await send(await anext(answers))

    async def beat() -> None:
        """Show that a quiet line is alive."""
        while True:
            while (wait := last_sent + HEARTBEAT_SECONDS - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            await send({})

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
