"""A real server: stopping it, and reaching it through a proxy."""

import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx2
import psutil
import pytest

from tests.app.users import PATIENCE
from tests.support import HOST, Server

pytestmark = pytest.mark.slow

LONG_SEARCH = "/api/seasons", {"name": "Long", "difficulty": "hard", "deals": 24}
SOLVES = [("/api/solve", {"deal": f"13 17 12 14 10 6 8 5 {card}"}) for card in (9, 1, 2, 3, 4, 7)]


def workers(server):
    found = set()
    with suppress(psutil.Error):
        for child in psutil.Process(server.process.pid).children():
            if "spawn_main" in " ".join(child.cmdline()):
                found.add(child)
    return found


def watch(until):
    deadline = time.monotonic() + PATIENCE
    while not until():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal for one process")
@pytest.mark.parametrize("searches", [[LONG_SEARCH], SOLVES], ids=["a season", "solves"])
@pytest.mark.parametrize("waiting", [True, False], ids=["request pending", "request given up"])
def test_ctrl_c_ends_a_search_and_starts_no_other(tmp_path, searches, waiting):
    def search(path, body):
        with suppress(httpx2.TransportError):
            timeout = PATIENCE if waiting else 1
            httpx2.post(server.url + path, json=body, headers=HOST, timeout=timeout)

    with Server(tmp_path) as server, ThreadPoolExecutor(len(searches)) as browsers:
        requests = [browsers.submit(search, *each) for each in searches]
        watch(lambda: workers(server))
        for worker in (first := workers(server)):
            worker.suspend()  # So that the search outlasts the test on any machine.
        try:
            watch(lambda: waiting or all(request.done() for request in requests))
            time.sleep(0.5)
            first |= workers(server)
            seen = set(first)
            server.process.send_signal(signal.SIGINT)
            watch(lambda: seen.update(workers(server)) or server.process.poll() is not None)
            assert not [worker for worker in first if worker.is_running()]
        finally:
            for worker in first:
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
        assert seen == first
        assert "Traceback" not in server.stop()


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://games.example:443", "https://games.example"),
        ("http://games.example:80/", "http://games.example"),
        ("https://Games.Example:8443", "https://games.example:8443"),
        ("https://b\u00fccher.example", "https://xn--bcher-kva.example"),
        ("https://BU\u0308CHER.example:443", "https://xn--bcher-kva.example"),
        ("https://stra\u00dfe.example", "https://xn--strae-oqa.example"),
    ],
    ids=ascii,
)
def test_a_public_url_accepts_what_a_browser_sends_for_it_and_no_other_site(tmp_path, url, origin):
    with Server(tmp_path, "--public-url", url) as server:

        def status(**headers):
            return httpx2.get(f"{server.url}/api/host", headers=HOST | headers).status_code

        # A proxy may pass the browser's Host on, or give its own.
        assert status(Host=origin.split("//")[1], Origin=origin) == 200
        assert status(Origin=origin) == 200
        assert status(Origin="https://other.example") == 403
        assert status(Origin="https://games.example:444") == 403
        assert status(Host="other.example") == 400
