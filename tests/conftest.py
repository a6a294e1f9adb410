import asyncio
import gc
import importlib
import multiprocessing
import os
import signal
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from fastapi.testclient import TestClient
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from tests import forking
from tests.browser.driver import PATIENCE, launch
from tests.support import KEY, ROOT, TESTS_PATH
from windfall.server.addresses import Addresses
from windfall.server.api import create_api
from windfall.tables.folder import open_database

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
AUDIT = """async (runOnly) => {
    document.getAnimations().forEach((each) => each.finish());
    // Plain strokes mean nothing to axe, but would take most of its time.
    const meaningful = "[role], [tabindex], [aria-label], a, title, foreignObject";
    const drawings = [...document.querySelectorAll("svg:not(svg svg)")]
        .filter((svg) => !svg.querySelector(meaningful)).map((svg) => [svg, [...svg.childNodes]]);
    for (const [svg] of drawings) svg.replaceChildren();
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    for (const [svg, strokes] of drawings) if (!svg.firstChild) svg.append(...strokes);
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
    return document.documentElement.scrollWidth > innerWidth ? [...faults, "too wide"] : faults;
}"""
SWITCHES = (
    "--host-resolver-rules=MAP windfall.test 127.0.0.1",
    "--no-proxy-server",
    # The rest save time: fewer processes, and a device's tabs share their compiled scripts.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    "--process-per-site",
    "--js-flags=--liftoff-only",  # Optimising Python's WebAssembly would double each start.
)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """The long tests go first, so that no worker is left with one at the end.

    A worker with nothing to do takes from the back of another's queue. So the site's tests, which
    share a started Python, stay with the first.
    """
    for item in items:
        if {"site", "chromium"} & set(item.fixturenames):
            item.add_marker("slow")
    yield
    items.sort(key=lambda item: ("site" not in item.fixturenames, "slow" not in item.keywords))
    gc.freeze()  # Or each collection of garbage would look through every imported library.


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test may touch the real data folder."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.getbasetemp() / "home"))


@pytest.fixture(scope="session", autouse=True)
def running_test_file(tmp_path_factory):
    file = tmp_path_factory.getbasetemp() / "running-test"
    file.touch()
    os.environ.update(RUNNING_TEST_FILE=str(file), PYTHONPATH=TESTS_PATH)
    importlib.import_module("tests.luck.sitecustomize")
    return file


@pytest.fixture(scope="session", autouse=True)
def ctrl_c_is_heard():
    """A shell's background job ignores it, and tests that press it would wait for ever."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def workers_are_forked():
    forked = SimpleNamespace(**vars(multiprocessing) | {"get_context": lambda _: forking.CONTEXT})
    with patch("windfall.core.processes.multiprocessing", forked):
        yield


@pytest.fixture(autouse=True)
def same_luck(running_test_file, request):
    running_test_file.write_text(request.node.nodeid)


@pytest.fixture
def database(tmp_path):
    with open_database(tmp_path) as database:
        yield database


@pytest.fixture
def client(database):
    with TestClient(create_api(database, Addresses(KEY)), base_url="http://127.0.0.1") as client:
        yield client


@pytest.fixture(scope="session")
def chromium():
    """The one browser, and Playwright's event loop, which `browser` lends to each module."""
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser, loop = launch(playwright, *SWITCHES), asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield browser, loop
        asyncio._set_running_loop(loop)


@pytest.fixture(scope="module")
def browser(chromium):
    """Playwright keeps its loop running, which would stop other tests from starting theirs."""
    browser, loop = chromium
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def audit():
    def audit(page, rules=STANDARDS):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text())
        assert page.evaluate(AUDIT, rules) == []

    return audit
