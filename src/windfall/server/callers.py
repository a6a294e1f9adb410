"""Who sent a request."""

import secrets

from starlette.requests import HTTPConnection

from windfall.app import Caller


def bearer(request: HTTPConnection) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def caller_of(request: HTTPConnection, token: str, viewer: str | None = None) -> Caller:
    key: str = request.app.state.host_key
    host = secrets.compare_digest(token.encode(errors="replace"), key.encode(errors="replace"))
    return Caller(host, token, viewer, request.client.host if request.client else "")
