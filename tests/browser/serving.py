"""The server, in a thread of the tests' own process, where a fresh start costs next to nothing."""

from contextlib import contextmanager

import uvicorn
from anyio.from_thread import start_blocking_portal
from starlette.datastructures import MutableHeaders

from tests.support import KEY
from windfall.server import listening
from windfall.server.addresses import Addresses
from windfall.server.api import create_api
from windfall.tables.folder import open_database


class LastingServer:
    """Its address stays the same, and each test puts a new application behind it."""

    def __init__(self, portal, port):
        self.portal, self.port = portal, port
        self.url = f"http://127.0.0.1:{port}"

    @contextmanager
    def serving(self, folder):
        addresses = Addresses(KEY, self.port, False, "http://windfall.test")
        self.link = addresses.pairing_link(self.url)
        with open_database(folder) as database:
            self.api = create_api(database, addresses)
            with self.portal.wrap_async_context_manager(self.api.router.lifespan_context(self.api)):
                yield

    async def __call__(self, scope, receive, send):
        async def send_to_be_kept(message):
            """The page's files do not change during a run, so a browser need not ask again."""
            if message.get("status") == 200 and not scope["path"].startswith("/api/"):
                MutableHeaders(scope=message)["cache-control"] = "max-age=86400"
            await send(message)

        await self.api(scope, receive, send_to_be_kept)


@contextmanager
def running_server():
    with start_blocking_portal() as portal, listening.listen(0) as listener:
        lasting = LastingServer(portal, listener.getsockname()[1])
        config = uvicorn.Config(
            lasting, lifespan="off", ws="websockets-sansio", log_config=None, access_log=False
        )
        config.timeout_keep_alive, config.timeout_graceful_shutdown = 600, 1
        server = uvicorn.Server(config)
        portal.start_task_soon(server.serve, [listener])
        yield lasting
        server.should_exit = True
