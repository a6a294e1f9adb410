"""Listening: find a port, and run the application under uvicorn."""

import errno
import gc
import socket
import sys
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from windfall.core.errors import WindfallError
from windfall.server.addresses import LOOPBACK
from windfall.server.connections import MOST_CONNECTIONS, Connection

EVERY_INTERFACE = "0.0.0.0"
USUAL_PORTS = range(8642, 8662)
LARGEST_MESSAGE = 4096
WSAEACCES = 10013


def listen(port: int | None, lan: bool = False) -> socket.socket:
    """Listen on the port that was asked for, or else on the first usual one that is free."""
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((EVERY_INTERFACE if lan else LOOPBACK, candidate))
        except OSError as error:
            # Windows keeps ranges of ports for itself, and refuses those with this number.
            reserved = port is None and WSAEACCES in (error.errno, getattr(error, "winerror", 0))
            if error.errno != errno.EADDRINUSE and not reserved:
                raise WindfallError(f"cannot listen on port {candidate}: {error}") from error
    raise WindfallError(
        f"port {candidate} is in use by another program: choose another with --port"
    )


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]
    on_stop: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            # A full collection stops every table while it scans every connection. So leave the
            # imported modules out of it, make it rare, and keep the young ones small.
            gc.freeze()
            gc.set_threshold(1000, 1, 500)
            self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.on_stop()  # Before uvicorn waits for requests, which may be waiting for a search.
        await super().shutdown(sockets)


def _allow_enough_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_CONNECTIONS + 500
        if 0 <= soft < wanted:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
            )


def event_loop() -> str:
    """Windows' usual loop closes its listener for good after one failed accept (CPython 93821)."""
    return "asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto"


def run(api: FastAPI, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until interrupted."""
    _allow_enough_files()
    config = uvicorn.Config(
        api,
        loop=event_loop(),
        http=Connection,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        log_level="error",
        access_log=False,
        timeout_graceful_shutdown=2,
    )
    server = _Server(config)
    server.on_ready, server.on_stop = on_ready, api.state.stop_searching
    server.run([listener])
