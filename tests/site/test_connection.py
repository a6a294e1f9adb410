"""IndexedDB when it misbehaves, and when two copies share an origin. These need no Python."""

import pytest

from tests.browser.driver import imported
from tests.released.site_storage import load_site_storage, read_blocks
from tests.support import DATA

LOAD = f"""async () => {{
    Object.assign(window, await {imported("site/blocks.js")}, await {imported("site/disk.js")},
        await {imported("base/storage.js")});
    window.store = async (byte) => write(await readHead(), 1, new Map([[0, Uint8Array.of(byte)]]));
    window.opened = [];
    window.failing = () => false;
    const {{ open }} = IDBFactory.prototype;
    indexedDB.open = (name, version) => {{
        if (failing(name)) throw new DOMException("Connection lost", "UnknownError");
        opened.push(open.call(indexedDB, name, version));
        return opened.at(-1);
    }};
}}"""
# The write is stored but reported as lost, and another tab writes before it is tried again.
STORED_BUT_LOST = """async () => {
    const { commit } = IDBTransaction.prototype;
    let other;
    IDBTransaction.prototype.commit = function () {
        IDBTransaction.prototype.commit = commit;
        this.oncomplete = () => { this.onabort(); other = store(9) };
    };
    return [(await store(3))?.revision, (await other).revision, (await readHead()).revision];
}"""


@pytest.fixture(autouse=True)
def no_python(host):
    host.emptied.add("app-worker.js")


def test_a_failed_open_or_a_dropped_connection_is_tried_again_and_writes_once(device):
    page = device()
    page.evaluate(LOAD)
    page.evaluate("() => { let left = 1; failing = () => left-- > 0 }")
    assert page.evaluate("tryStorage()") == "open"
    assert page.evaluate("store(1)")["revision"] == 1
    page.evaluate("opened[0].result.close()")
    assert page.evaluate("store(2)")["revision"] == 2
    assert page.evaluate(STORED_BUT_LOST) == [3, 4, 4]
    assert page.evaluate("indexedDB.databases().then((all) => all.map(({ name }) => name))") == [
        "windfall /family/games/"
    ]


def test_each_copy_inherits_what_eb9b8ac_stored_and_then_keeps_its_own(device, host, site):
    host.folders["/family/games/next/"] = site
    page = device()
    page.goto(f"{host.link}a-page-that-is-not-the-site")
    page.evaluate("localStorage.clear()")
    load_site_storage(page, DATA / "released-eb9b8ac")
    shared = read_blocks(page)
    for path in ("next/", ""):
        page.goto(host.link + path)
        page.wait_for_selector("h1")
        page.evaluate(LOAD)
        if path:
            page.evaluate("() => { failing = (name) => name === 'windfall' }")
            assert page.evaluate("tryStorage()") == "failed", "and not an empty store"
            page.evaluate("() => { failing = () => false }")
        assert page.evaluate("readHead()") == shared["head"]
        assert page.evaluate("recall('lastGame')") == "acorns"
        page.evaluate("remember('lastGame', location.pathname); store(1)")
    page.goto(host.link + "next/")
    page.evaluate(LOAD)
    assert page.evaluate("recall('lastGame')") == "/family/games/next/"
    assert page.evaluate("readHead()")["revision"] == shared["head"]["revision"] + 1
    assert read_blocks(page) == shared
