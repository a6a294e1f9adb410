"""Listening: find a port, and run the application under uvicorn."""

import errno
import gc
import socket
import sys
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp

from windfall.core.errors import WindfallError
from windfall.web.connections import MOST_CONNECTIONS, Connection
from windfall.web.site import LOOPBACK

EVERY_INTERFACE = "0.0.0.0"
USUAL_PORTS = range(8642, 8662)
LARGEST_MESSAGE = 4096


def listen(port: int | None, lan: bool = False) -> socket.socket:
    """Listen on the port that was asked for, or else on the first usual one that is free."""
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((EVERY_INTERFACE if lan else LOOPBACK, candidate))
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
            # A full collection stops every table while it scans every connection. So leave the
            # imported modules out of it, make it rare, and keep the young ones small.
            gc.freeze()
            gc.set_threshold(1000, 1, 500)
            self.on_ready()


def _allow_enough_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_CONNECTIONS + 500
        if 0 <= soft < wanted:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
            )


def run(app: ASGIApp, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until interrupted."""
    _allow_enough_files()
    config = uvicorn.Config(
        app,
        http=Connection,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        log_level="error",
        access_log=False,
        timeout_graceful_shutdown=2,
    )
    server = _Server(config)
    server.on_ready = on_ready
    server.run([listener])
