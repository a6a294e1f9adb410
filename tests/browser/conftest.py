import random
import secrets

import httpx2
import pytest

from tests.browser.devices import Devices
from tests.browser.driver import assert_quiet, visit
from tests.browser.serving import running_server
from tests.support import HOST
from windfall.app.orchard.searches import Searches


@pytest.fixture(scope="session")
def lasting_server():
    with running_server() as server:
        yield server


@pytest.fixture(scope="session")
def devices(chromium):
    return Devices(chromium[0])


@pytest.fixture
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture
def server(lasting_server, data, caplog, monkeypatch):
    """A server with nothing stored. The test fails if it logs a traceback.

    Every par is 40 and the search is always ready, or each visit to Orchard would start a worker.
    """

    async def par(*_):
        return 40

    async def ready(_):
        return True

    monkeypatch.setattr(Searches, "par", par)
    monkeypatch.setattr(Searches, "ready", ready)
    with lasting_server.serving(data):
        yield lasting_server
    assert [each.exc_text for each in caplog.get_records("call") if each.exc_info] == []


@pytest.fixture
def host(server):
    # Without `verify`, each client would first read every certificate, and this is plain HTTP.
    with httpx2.Client(base_url=server.url, headers=HOST, timeout=120, verify=False) as client:
        yield client


@pytest.fixture
def device(server, browser, devices):
    """Opens pages, and fails the test if one logs an error.

    The server's content security policy makes an error of any call on another host.
    """
    pages = []

    def device(size="tablet", link=None, **options):
        pages.append(devices.open(link or server.link, size, **options))
        return pages[-1]

    yield device
    for page in pages:
        devices.put_away(page)
    assert_quiet(pages)


@pytest.fixture
def page(device):
    """Drawing each frame is most of a test's cost, so tests of movement ask for it."""
    return device(reduced_motion="reduce")


@pytest.fixture
def sit(host):
    """Imports a game with a fixed dealer, and opens it in a page."""

    def sit(page, game, seats, steps=(), seed=1, settings=None, deal=(), helped=None, **options):
        body = {"format": "windfall-record", "version": 1, "game": game, "steps": list(steps)}
        body["options"] = options | ({"players": len(seats)} if game != "orchard" else {})
        body |= {"seats": seats, "settings": settings or {}, "helped": helped}
        body["id"] = "0000" + secrets.token_hex(6)  # Its first digits give the season and weather.
        body["dealer"] = {"seed": str(seed), "deal": [f"draw {card}" for card in deal]}
        table = host.post("/api/records", json=body).json()["id"]
        visit(page, f"#/play/{table}")
        return table

    return sit


@pytest.fixture
def finish(host):
    """Plays a table to its end without the page."""

    def finish(table):
        address, luck = f"/api/tables/{table}", random.Random(1)
        now = host.get(address).json()
        while not now["over"]:
            seat = {"seat": now["mover"]}
            now = now if now["legal"] else host.get(address, params=seat).json()
            step = {"version": now["version"], "step": luck.choice(now["legal"])}
            now = host.post(f"{address}/steps", params=seat, json=step).raise_for_status().json()

    return finish
