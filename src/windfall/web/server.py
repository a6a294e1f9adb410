"""Listening: find a port, and run the application under uvicorn."""

import asyncio
import errno
import gc
import socket
import sys
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from windfall.core.errors import WindfallError
from windfall.web.site import LOOPBACK

EVERY_INTERFACE = "0.0.0.0"
USUAL_PORTS = range(8642, 8662)
LARGEST_MESSAGE = 4096
MOST_CONNECTIONS = 4000
SILENT_SECONDS = 15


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


class _Impatient(H11Protocol):
    """Hangs up on a client that never finishes a request's headers. Uvicorn would wait for ever."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MOST_CONNECTIONS:
            transport.abort()
        # Without this, a small answer that is written in two parts waits 40 ms for the second.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.loop.call_later(SILENT_SECONDS, self._check, None)

    def _check(self, cycle_then: object) -> None:
        if self.transport.is_closing() or self.transport.get_protocol() is not self:
            return  # It is closed, or has become a WebSocket.
        if self.cycle is cycle_then and (self.cycle is None or self.cycle.response_complete):
            self.transport.abort()
        else:
            self.loop.call_later(SILENT_SECONDS, self._check, self.cycle)


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            # A full collection stops every table while it scans every connection. So leave the
            # imported modules out of it, and let what lives for a step or two die young.
            gc.freeze()
            gc.set_threshold(5000, 4, 50)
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
        http=_Impatient,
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
