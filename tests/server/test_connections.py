"""Real sockets, with the compiled parser and event loop and without them."""

import json
import runpy
import socket
import sys
import threading
from contextlib import ExitStack

import httpx2
import pytest
import uvicorn
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from tests.api import Api
from tests.support import HOST, KEY, record
from windfall.app.operations import FEEDS
from windfall.server import connections, guard, listening, live
from windfall.server.addresses import Addresses
from windfall.server.api import create_api

HEAD = b"POST /api/join HTTP/1.1\r\nHost: localhost\r\n"


@pytest.fixture(params=["auto", "asyncio"])
def protocol(request, monkeypatch):
    if request.param == "asyncio":
        monkeypatch.setitem(sys.modules, "httptools", None)
    return request.param, runpy.run_path(connections.__file__)["Connection"]


@pytest.fixture
def address(database, protocol):
    loop, http = protocol
    config = uvicorn.Config(
        create_api(database, Addresses(KEY)),
        loop=loop,
        http=http,
        ws="websockets-sansio",
        log_level="error",
    )
    running, listener = uvicorn.Server(config), listening.listen(0)
    address = listener.getsockname()
    thread = threading.Thread(target=running.run, args=[[listener]])
    thread.start()
    yield address
    running.should_exit = True
    thread.join()


@pytest.fixture
def client(address):
    with httpx2.Client(base_url=f"http://127.0.0.1:{address[1]}", timeout=20) as client:
        assert client.get("/").status_code == 200
        yield client


def test_silent_and_slow_clients_hold_up_nobody_and_are_hung_up_on(
    protocol, address, client, monkeypatch
):
    monkeypatch.setattr(protocol[1], "SILENT_SECONDS", 0.3)
    monkeypatch.setattr(guard, "BODY_SECONDS", 0.3)
    with ExitStack() as stack:
        idlers = [stack.enter_context(socket.create_connection(address, 20)) for _ in range(3)]
        idlers[1].sendall(HEAD)
        idlers[2].sendall(HEAD + b"Content-Length: 9\r\n\r\n{")
        assert client.get("/").status_code == 200
        assert [idler.recv(12) for idler in idlers] == [b"", b"", b"HTTP/1.1 408"]


def test_endless_headers_are_refused_but_a_large_body_and_many_requests_are_not(address, client):
    with socket.create_connection(address, 20) as rambler:
        rambler.sendall(HEAD + b"Cookie: " + b"x" * connections.LARGEST_HEAD)
        assert rambler.recv(12) == b"HTTP/1.1 400"
    padded = json.dumps(record()) + " " * 1_000_000
    assert client.post("/api/records", content=padded, headers=HOST).status_code == 201
    for _ in range(10):
        assert client.get("/api/host", headers=HOST | {"Cookie": "x" * 9000}).status_code == 200


def test_a_quiet_line_has_a_heartbeat_and_still_brings_the_news(address, client, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", 0.05)
    table = Api(client, "little-orchard", [{}])
    with connect(f"ws://127.0.0.1:{address[1]}{table.url}/live") as line:
        line.send(json.dumps({"token": KEY}))
        heard = (json.loads(line.recv(20)) for _ in range(1000))
        assert next(filter(None, heard))["version"] == 0
        assert [next(heard), next(heard)] == [{}, {}]
        table.step_on()
        assert next(filter(None, heard))["version"] == 1


def test_a_live_channel_that_stops_reading_is_dropped(protocol, address, client, monkeypatch):
    monkeypatch.setattr(protocol[1], "SILENT_SECONDS", 0.2)
    ended = threading.Event()

    async def flood(app, caller, table_id):
        try:
            for _ in range(1000):
                yield "x" * 100_000
        finally:
            ended.set()

    monkeypatch.setitem(FEEDS, "watch_table", flood)
    monkeypatch.setattr(live, "_takes", lambda feed: set())
    with connect(f"ws://127.0.0.1:{address[1]}/api/tables/x/live", max_queue=1) as deaf:
        deaf.send(json.dumps({"token": KEY}))
        assert ended.wait(20)
        with pytest.raises(ConnectionClosedError):
            list(deaf)
