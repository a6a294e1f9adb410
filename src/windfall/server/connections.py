"""One HTTP connection, with the limits that uvicorn leaves out."""

import asyncio
import socket
import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING

MOST_CONNECTIONS = 500 if sys.platform == "win32" else 4000  # Its `select` takes 512.
LARGEST_HEAD = 64 * 1024

if TYPE_CHECKING or find_spec("httptools"):
    from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

    class _Parser(HttpToolsProtocol):
        """The quick parser. Left to itself, it would keep a header of any length."""

        _head_size = 0

        def data_received(self, data: bytes) -> None:
            self._head_size += len(data)
            super().data_received(data)
            if self._head_size > LARGEST_HEAD and not self.transport.is_closing():
                self.send_400_response(f"the headers are larger than {LARGEST_HEAD // 1024} KB")

        def on_body(self, body: bytes) -> None:
            self._head_size = 0
            super().on_body(body)

        def on_message_complete(self) -> None:
            self._head_size = 0
            super().on_message_complete()

else:  # Plain Python, for a platform with no httptools wheel. It has its own limit.
    from uvicorn.protocols.http.h11_impl import H11Protocol as _Parser


class Connection(_Parser):
    """Hangs up on a client that never finishes its headers, or that stops reading.

    Uvicorn would wait for ever: even closing waits for what is unsent.
    """

    SILENT_SECONDS = 15

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Without this, a small answer that is written in two parts waits 40 ms for the second.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.loop.call_later(self.SILENT_SECONDS, self._check, None)
        self.loop.call_later(self.SILENT_SECONDS, _check_reading, transport, self.SILENT_SECONDS, 0)
        if len(self.connections) > MOST_CONNECTIONS:
            transport.abort()

    def _check(self, cycle_then: object) -> None:
        if self.transport.is_closing() or self.transport.get_protocol() is not self:
            return  # It is closed, or has become a WebSocket.
        if self.cycle is cycle_then and (self.cycle is None or self.cycle.response_complete):
            self.transport.abort()
        else:
            self.loop.call_later(self.SILENT_SECONDS, self._check, self.cycle)


def _check_reading(transport: asyncio.Transport, seconds: float, unsent_then: int) -> None:
    """It holds only the transport, which goes on after an upgrade to a WebSocket."""
    unsent = transport.get_write_buffer_size()
    if unsent >= unsent_then > 0:
        transport.abort()
    elif unsent or not transport.is_closing():
        asyncio.get_running_loop().call_later(seconds, _check_reading, transport, seconds, unsent)
