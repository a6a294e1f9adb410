"""Listening: find a port, and run the application under uvicorn."""

import errno
import socket
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp

from windfall.core.errors import WindfallError

LOOPBACK = "127.0.0.1"
LARGEST_MESSAGE = 4096
USUAL_PORTS = range(8642, 8662)


def listen(port: int | None) -> socket.socket:
    """Listen on the port that was asked for, or else on the first usual one that is free."""
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((LOOPBACK, candidate), backlog=1024)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise WindfallError(f"cannot listen on port {candidate}: {error}") from error
    raise WindfallError(
        f"port {candidate} is in use by another program: choose another with --port"
    )


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()


def run(app: ASGIApp, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until interrupted."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        timeout_graceful_shutdown=2,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
    )
    server = _Server(config)
    server.on_ready = on_ready
    server.run([listener])
