import fcntl
import subprocess
import sys

import pytest

from scripts.site.build import ROOT, SITE
from tests.browser.devices import Devices
from tests.browser.driver import assert_quiet, load, prepare, viewport
from tests.site.host import Host


@pytest.fixture(scope="session")
def site():
    """The built site's folder. Tests only read it."""
    SITE.parent.mkdir(exist_ok=True)
    with SITE.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        # In a process of its own: it needs an event loop, and Playwright may be holding ours.
        subprocess.run([sys.executable, "-m", "scripts.site"], cwd=ROOT, check=True)
    return SITE


@pytest.fixture
def host(site):
    """Serves the site under a sub-path, at `host.link`."""
    with Host(site) as host:
        yield host


@pytest.fixture
def device(browser, host):
    """Opens the site on a new device, and fails the test on an error or a call on another host.

    The service worker copies the whole site, so tests of it ask for `service_workers="allow"`.
    """
    pages, asked = [], []

    def device(size="tablet", link=None, script="", **options):
        options = {"service_workers": "block", "reduced_motion": "reduce"} | options
        context = browser.new_context(viewport=viewport(size), **options)
        prepare(context)
        context.add_init_script(script)
        context.on("request", lambda request: asked.append(request.url))
        pages.append(load(context.new_page(), link or host.link))
        return pages[-1]

    yield device
    for page in pages:
        page.context.close()
    assert_quiet(pages, asked)


@pytest.fixture(scope="session")
def lasting_host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="session")
def used_devices(chromium):
    return Devices(chromium[0], service_workers="block")


@pytest.fixture
def page(browser, used_devices, lasting_host):
    """Nothing is stored but Python's image, from which it starts in half the time."""
    page = used_devices.open(lasting_host.link, "tablet", reduced_motion="reduce")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    yield page
    used_devices.put_away(page)
    assert_quiet([page], asked)
