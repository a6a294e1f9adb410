import httpx2
import pytest

from tests.browser.driver import open_page, visit
from tests.support import HOST, Server


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def server(data):
    with Server(data, "--public-url", "http://windfall.test") as server:
        yield server


@pytest.fixture
def host(server):
    with httpx2.Client(base_url=server.url, headers=HOST, timeout=120) as client:
        yield client


@pytest.fixture
def device(browser, server):
    """Opens pages, and fails the test if one logs an error or calls on another host."""
    pages, asked = [], []

    def device(size="tablet", link=None, **options):
        pages.append(open_page(browser, link or server.link, size, **options))
        pages[-1].on("request", lambda request: asked.append((pages[-1].url, request.url)))
        return pages[-1]

    yield device
    for page in pages:
        page.context.close()
    assert [problem for page in pages for problem in page.problems] == []
    hosts = {url.removeprefix("blob:").split("/")[2].split(":")[0] for _, url in asked}
    assert hosts <= {"127.0.0.1", "windfall.test"}


@pytest.fixture
def page(device):
    """Drawing each frame is most of a test's cost, so tests of movement ask for it."""
    return device(reduced_motion="reduce")


@pytest.fixture
def sit(host):
    """Imports a game with a fixed dealer, and opens it in a page."""

    def sit(page, game, seats, steps=(), seed=1, settings=None, deal=(), **options):
        body = {"format": "windfall-record", "version": 1, "game": game, "steps": list(steps)}
        body["options"] = options | ({"players": len(seats)} if game != "orchard" else {})
        body |= {"seats": seats, "settings": settings or {}}
        body["dealer"] = {"seed": str(seed), "deal": [f"draw {card}" for card in deal]}
        table = host.post("/api/records", json=body).json()["id"]
        visit(page, f"#/play/{table}")
        return table

    return sit
