"""The ASGI application: the guard, the routes and the page's files."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI, WebSocket
from fastapi.staticfiles import StaticFiles
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.routing import Route, Router

from windfall.app import App
from windfall.server import typeface
from windfall.server.addresses import Addresses
from windfall.server.endpoints import Endpoint
from windfall.server.guard import Guard
from windfall.server.live import serve_feed
from windfall.server.platforms import ServerPlatform
from windfall.server.routes import LIVE_ROUTES, ROUTES
from windfall.server.words import PAGE, words
from windfall.tables.database import Database


def to_fragment(request: Request) -> RedirectResponse:
    """A messenger may encode a link's `#`. The way back is relative, as a proxy may add a path."""
    fragment, query = request.scope["raw_path"][len("/%23") :], request.scope["query_string"]
    rest = (fragment + (query and b"?" + query)).decode("latin-1")
    return RedirectResponse(f"{'../' * fragment.count(b'/') or './'}#{rest}")


def create_api(database: Database, addresses: Addresses) -> FastAPI:
    platform = ServerPlatform(database)
    app = App(platform, addresses)

    def stop_searching() -> None:
        app.bots.stop()  # First, or a simpler bot would stand in for one that was cut short.
        platform.workers.close()

    @asynccontextmanager
    async def lifespan(api: FastAPI) -> AsyncIterator[None]:
        noticing = asyncio.create_task(platform.notice_other_processes(app.changes))
        yield
        noticing.cancel()
        stop_searching()
        platform.queue.close()

    # Windows reads these from its registry, where other programs often set them wrong.
    for kind, ending in (("text/javascript", ".js"), ("text/css", ".css")):
        mimetypes.add_type(kind, ending)
    # FastAPI's documentation pages load scripts from another host, and its telemetry can call one.
    api = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    api.state.app, api.state.host_key = app, addresses.host_key
    api.state.stop_searching = stop_searching
    api.add_middleware(Guard, addresses=addresses)
    for name, route in ROUTES.items():
        answer = Endpoint(name, route).answer
        for path in filter(None, (route.path, route.also)):
            api.add_route(f"/api{path}", answer, [route.method])
    for name, path in LIVE_ROUTES.items():
        api.router.add_websocket_route(f"/api{path}", partial(serve_feed, name))
    compressed = Middleware(GZipMiddleware, compresslevel=4)  # A class loads it over one Wi-Fi.
    api.router.routes.append(Route("/api/words", words, middleware=[compressed]))
    page = Router(
        [Route(f"/{typeface.ADDRESS}", typeface.answer), Route("/#{rest:path}", to_fragment)],
        default=StaticFiles(directory=PAGE, html=True),
    )
    api.router.add_websocket_route("/{path:path}", WebSocket.close)
    api.mount("/", GZipMiddleware(page, compresslevel=4))
    return api
