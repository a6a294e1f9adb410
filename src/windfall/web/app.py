"""The application: routes, the page, and an answer in plain words for every error."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from windfall.core.errors import Unavailable, WindfallError, quoted
from windfall.tables.folder import StorageError
from windfall.tables.store import Missing, Stale, Store
from windfall.web.analyst import Analyst
from windfall.web.guard import Guard
from windfall.web.hall import Hall
from windfall.web.lobby import Lobby
from windfall.web.routes import coach, deals, history, live, rooms, seasons, tables, words
from windfall.web.site import Site
from windfall.web.snapshots import Json
from windfall.web.workers import Busy

STATIC = Path(__file__).parent / "static"

_STATUS = {Missing: 404, Stale: 409, Busy: 429, StorageError: 503, Unavailable: 503}


async def _refuse(request: Request, error: Exception) -> Json:
    status = next((code for kind, code in _STATUS.items() if isinstance(error, kind)), 422)
    return Json({"detail": str(error)}, status)


async def _refuse_shape(request: Request, error: Exception) -> Json:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"])) or "body"
    return Json({"detail": f"{quoted(place)}: {first['msg'].lower()}"}, 422)


def create_app(store: Store, host_key: str, site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.hall = Hall(store)
        app.state.analyst = Analyst(app.state.hall)
        app.state.lobby = Lobby(app.state.hall, site)
        yield
        app.state.hall.close()

    # Windows reads these from its registry, where other programs often set them wrong.
    for kind, ending in (("text/javascript", ".js"), ("text/css", ".css")):
        mimetypes.add_type(kind, ending)
    # FastAPI's documentation pages load scripts from another host, and its telemetry can call one.
    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.host_key = host_key
    app.add_exception_handler(WindfallError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse_shape)
    app.add_exception_handler(ClientDisconnect, _refuse)
    app.add_middleware(Guard, site=site)
    for routes in (tables, live, rooms, history, coach, deals, seasons, words):
        app.include_router(routes.router)
    app.router.add_websocket_route("/{path:path}", WebSocket.close)
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    return app
