"""What every request passes through first: size limits going in, safe headers going out."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from windfall.core.records import LARGEST_RECORD
from windfall.games.orchard.sheets import LARGEST_SHEET

LARGEST_BODY = 16 * 1024
_UPLOADS = {"/api/records": LARGEST_RECORD, "/api/seasons/import": LARGEST_SHEET}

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
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        # The page is checked on every load, so an upgrade never meets yesterday's scripts.
        cache = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", cache)]
            await send(message)

        await self.app(scope, _limited(scope, receive), send_safely)


def _limited(scope: Scope, receive: Receive) -> Receive:
    limit = _UPLOADS.get(scope["path"], LARGEST_BODY)
    declared = int(Headers(scope=scope).get("content-length", 0))
    size = 0

    async def receive_within_limit() -> Message:
        nonlocal size
        if declared <= limit:
            message = await receive()
            size += len(message.get("body", b""))
            if size <= limit:
                return message
        raise HTTPException(413, f"this is too large: the limit is {limit // 1024:,} KB")

    return receive_within_limit
