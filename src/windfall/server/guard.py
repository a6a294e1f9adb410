"""What every request passes through first: who sent it, how often and how much."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from windfall.app.rates import Allowance
from windfall.core.refusals import explanation, worded
from windfall.server.addresses import Addresses
from windfall.server.answers import Json
from windfall.server.callers import bearer, caller_of
from windfall.server.routes import LARGEST_BODY, ROUTES

BODY_SECONDS = 30
MOST_SOCKETS = 2000
# Requests a second, and at once. A class that loads the page together may share one address.
ADDRESS_RATE, SEAT_RATE, HOST_RATE = (200, 4000), (100, 1000), (1000, 10_000)

_UPLOADS = {f"/api{route.path}": route.upload for route in ROUTES.values() if route.upload}

_OPENED_BY_TOKENS = ("/api/tables/", "/api/lobbies/", "/api/rooms/", "/api/classes/")

_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none';"
        b" form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


class Guard:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self.app, self.addresses = app, addresses
        self.strangers, self.seats = Allowance(*ADDRESS_RATE), Allowance(*SEAT_RATE)
        self.hosts = Allowance(*HOST_RATE)
        self.sockets = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(HTTPConnection(scope), receive, send)
        elif scope["type"] != "websocket":
            await self.app(scope, receive, send)
        elif self._objection(HTTPConnection(scope)) or self.sockets >= MOST_SOCKETS:
            await send({"type": "websocket.close"})
        else:
            with self._one_more_socket():
                await self.app(scope, receive, send)

    @contextmanager
    def _one_more_socket(self) -> Iterator[None]:
        self.sockets += 1
        try:
            yield
        finally:
            self.sockets -= 1

    async def _request(self, request: HTTPConnection, receive: Receive, send: Send) -> None:
        path = request.scope["path"]
        # The page is checked on every load, so an upgrade never meets yesterday's scripts.
        cache = b"no-store" if path.startswith("/api/") else b"no-cache"

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", cache)]
                if message["status"] == 200 and path.startswith(_OPENED_BY_TOKENS):
                    self.seats.spend(bearer(request), 0)  # A real token has its own allowance.
            await send(message)

        answer = self._objection(request) or self.app
        await answer(request.scope, _limited(request, receive), send_safely)

    def _objection(self, request: HTTPConnection) -> Json | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self.addresses.answers_to(host):
            english = "Windfall does not answer to that name: see --public-url"
            return Json(explanation(worded("address", english)), 400)
        if origin is not None and not self.addresses.is_own_origin(origin, host):
            english = "requests from other sites are refused"
            return Json(explanation(worded("address", english)), 403)
        caller = caller_of(request, bearer(request))
        if caller.host:
            allowance, key = self.hosts, ""
        elif caller.token in self.seats:
            allowance, key = self.seats, caller.token
        else:
            allowance, key = self.strangers, caller.address
        if allowance.wait(key):
            return Json(explanation(worded("busy")), 429, {"Retry-After": "1"})
        allowance.spend(key)
        return None


def _limited(request: HTTPConnection, receive: Receive) -> Receive:
    limit = _UPLOADS.get(request.scope["path"], LARGEST_BODY)
    declared = int(request.headers.get("content-length", 0))
    deadline: float | None = asyncio.get_running_loop().time() + BODY_SECONDS
    size = 0

    async def receive_within_limits() -> Message:
        nonlocal deadline, size
        if declared <= limit:
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(408, worded("slow")) from None
            size += len(message.get("body", b""))
            if not message.get("more_body"):
                deadline = None  # All that can come now is the news that the client has gone.
            if size <= limit:
                return message
        raise HTTPException(413, worded("large", most=limit // 1024))

    return receive_within_limits
