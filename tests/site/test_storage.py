"""The site's games, in the browser's storage."""

import base64
import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.api import Api, Room
from tests.app.users import everything, post, sql
from tests.browser.driver import begin, imported, pass_gate, play_on, press, visit, waiting
from tests.released.pins import RELEASES, unpack
from tests.site.backend import Backend, Refused
from tests.support import run
from windfall.tables.database import FILE_NAME

STORED = """async () => {
    const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await answer(indexedDB.open(`windfall ${location.pathname}`));
    const blocks = await answer(database.transaction("blocks").objectStore("blocks").getAll());
    database.close();
    const latest = Math.max(...blocks.map(({ revision }) => revision));
    return {
        lastWrite: blocks.filter(({ revision }) => revision === latest).length,
        text: blocks.map(({ bytes }) => new TextDecoder().decode(bytes)).join(""),
    };
}"""


def app_worker(page):
    return next(worker for worker in page.workers if "app-worker" in worker.url)


def second_tab(page):
    with page.expect_popup() as opened:
        page.evaluate("void open('#/licences', '_blank', 'noopener')")
    return opened.value


def test_a_game_played_by_taps_is_there_after_a_reload_and_storage_is_asked_to_persist(page):
    page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    begin(page, "little-orchard")
    play_on(page, 3)
    assert page.evaluate("asked")
    (table,) = Backend(page).ids()
    before = Backend(page)("look", table_id=table)
    page.reload()
    assert waiting(page)
    assert Backend(page)("look", table_id=table) == before
    visit(page, "#/")
    expect(page.get_by_role("link", name="Go on")).to_have_count(1)


def test_two_tabs_follow_each_other_and_never_overwrite_each_other(page):
    one, other = Backend(page), Backend(second_tab(page))
    table = one.open("little-orchard")
    news = other.watch("watch_table", table_id=table)
    assert news()["version"] == 0
    one.step_on(table)
    assert news()["version"] == 1
    with pytest.raises(Refused, match="409"):
        other("take_step", table_id=table, seat=0, version=0, step="roll")
    burst = f"""async () => {{
        const {{ call }} = await {imported("base/backend.js")};
        const opening = () => call("open_table", {{ game: "little-orchard", seats: [{{}}] }});
        window.burst = Promise.all(Array.from({{ length: 40 }}, opening));
    }}"""
    for tab in (one, other):
        tab.page.evaluate(burst)
    opened = [each["id"] for tab in (one, other) for each in tab.page.evaluate("burst")]
    assert sorted(one.ids()) == sorted(other.ids()) == sorted([table, *opened])
    with closing(sqlite3.connect(":memory:")) as copy:
        copy.deserialize(other("back_up")["data"])
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    one.step_on(table)
    assert page.evaluate(STORED)["lastWrite"] < 12


def test_a_full_store_refuses_the_step_says_why_and_takes_it_later(page):
    backend = Backend(page)
    table = backend.open("little-orchard", [{"name": "Zebedee"}])
    visit(page, f"#/play/{table}")
    waiting(page)
    app_worker(page).evaluate("""() => {
        const { put } = IDBObjectStore.prototype;
        self.room = 1;
        IDBObjectStore.prototype.put = function (...args) {
            if (self.room-- <= 0) throw new DOMException("", "QuotaExceededError");
            return put.apply(this, args);
        };
    }""")
    play_on(page, 1)
    expect(page.get_by_role("alert")).to_contain_text("no room left")
    assert backend("look", table_id=table)["version"] == 0
    app_worker(page).evaluate("self.room = Infinity")
    press(page, "Close")
    play_on(page, 1)
    assert backend("look", table_id=table)["version"] == 1
    app_worker(page).evaluate("""() => {
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...args) {
            if (args[1] === "readwrite" && !self.dropped) self.dropped = !this.close();
            return transaction.apply(this, args);
        };
    }""")
    assert backend.step_on(table)["version"] == 2, "a dropped connection refuses nothing"
    assert app_worker(page).evaluate("self.dropped")
    assert "Zebedee" in page.evaluate(STORED)["text"]
    visit(page, "#/")
    backend("delete_table", table_id=table)
    assert "Zebedee" not in page.evaluate(STORED)["text"]


def test_a_launch_from_pythons_image_deals_afresh_and_a_bad_image_is_replaced(page):
    image = """async () => {
        const cache = await caches.open("windfall-python-1");
        const [name] = await cache.keys();
        return name && { cache, name, size: (await (await cache.match(name)).blob()).size };
    }"""

    def seed_once_the_image_is_kept():
        table = Backend(page).open("acorns", [{}, {}])
        for _ in range(200):
            if page.evaluate(f"async () => (await ({image})())?.size > 1e6"):
                return json.loads(Backend(page)("export_record", table_id=table)["data"])["dealer"]
            page.wait_for_timeout(100)
        pytest.fail("no image was kept")

    seeds = [seed_once_the_image_is_kept()]
    for spoil in (False, False, True):
        if spoil:
            page.evaluate(
                f"({image})().then(({{cache, name}}) => cache.put(name, new Response('x')))"
            )
        page.reload()
        seeds.append(seed_once_the_image_is_kept())
    assert len({dealer["seed"] for dealer in seeds}) == 4


def test_with_storage_blocked_and_only_a_plain_start_the_games_play_for_the_visit(device, host):
    host.run_first_in_workers("""
        if (self.name !== "plain") throw new RangeError("Out of memory");
        indexedDB.open = () => { throw new DOMException("", "SecurityError") }""")
    page = device("phone")
    expect(page.locator(".banners")).to_contain_text("blocks storage")
    page.locator(".banners button").click()
    backend = Backend(page)
    assert backend.finish(backend.open("orchard", options={"cards": 3}))["over"]
    assert page.evaluate("caches.open('windfall-python-1').then((cache) => cache.keys())") == []


def test_storage_from_a_newer_windfall_is_refused_and_left_alone(page):
    backend = Backend(page)
    backend.open("orchard", [{"name": "Zebedee"}])
    page.evaluate("""() => new Promise((resolve) => {
        const opening = indexedDB.open(`windfall ${location.pathname}`, 2);
        opening.onsuccess = () => resolve(opening.result.close());
    })""")
    with pytest.raises(Refused, match=r"503 .*newer Windfall"):
        backend.open("orchard")
    assert "Zebedee" in page.evaluate(STORED)["text"]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_an_earlier_releases_database_in_the_storage_is_migrated_and_kept(page, release, tmp_path):
    unpack(release, tmp_path)
    ids = {game for (game,) in sql(tmp_path, "SELECT id FROM games")}
    backend = Backend(page)
    visit(page, "#/licences")
    backend("list_players")
    page.evaluate(
        f"""async (text) => {{
            const {{ BLOCK, NOTHING, readSince, write }} = await {imported("site/blocks.js")};
            const file = Uint8Array.from(atob(text), (letter) => letter.charCodeAt());
            const blocks = new Map();
            for (let at = 0; at < file.length; at += BLOCK)
                blocks.set(at / BLOCK, file.slice(at, at + BLOCK));
            await write((await readSince(NOTHING)).head, file.length, blocks);
        }}""",
        base64.b64encode((tmp_path / FILE_NAME).read_bytes()).decode(),
    )
    added = backend.open("little-orchard")
    page.reload()
    lines = Backend(page)("list_tables", limit=200)["tables"]
    assert {line["id"] for line in lines if "damaged" not in line} == ids | {added}
    (kept,) = Backend(page)("list_kept_copies")["kept"]
    assert kept["before"] == "upgrade"
    assert Backend(page)("check_kept_copy", path=kept["path"])["backup"]["games"] == len(ids)


def test_a_backup_passes_through_the_site_whole_and_its_restore_can_be_undone(
    page, client, tmp_path, audit
):
    Api(client, "orchard", [{"name": "Ann"}], options={"cards": 3}).finish()
    Room(client, "orchard", options={"cards": 3}).start()[0].finish()
    post(client, "/api/classes", {"name": "Owls"})
    run("backup", tmp_path / "computer.sqlite3", "--data", tmp_path)
    own = Backend(page).open("little-orchard")
    visit(page, "#/history")
    page.get_by_label("Restore a backup").set_input_files(tmp_path / "computer.sqlite3")
    press(page, "Replace everything")
    pass_gate(page)
    expect(page.get_by_text("Restored, with 3 games.")).to_be_visible()
    audit(page)
    page.get_by_text("Back up, restore or import").click()
    with page.expect_download() as download:
        press(page, "Back up everything")
    assert run("restore", download.value.path(), "--data", tmp_path / "other").returncode == 0
    assert everything(tmp_path / "other") == everything(tmp_path)

    visit(page, "#/")
    press(page, "From a backup", "link")
    expect(page.locator(".lobbies li")).to_have_count(2)
    audit(page)
    press(page, "Delete with all games")
    pass_gate(page)
    page.locator("dialog .danger").click()
    expect(page.locator(".lobbies li")).to_have_count(1)

    visit(page, "#/history")
    page.reload()
    page.get_by_text("Back up, restore or import").click()
    press(page, "Go back to this")
    press(page, "Replace everything")
    pass_gate(page)
    expect(page.get_by_text("Restored, with one game.")).to_be_visible()
    assert Backend(page).ids() == [own]


def test_a_restore_replaces_nothing_if_the_device_has_no_room_for_its_copy(page):
    backend = Backend(page)
    empty, table = backend("back_up")["data"], backend.open("little-orchard")
    app_worker(page).evaluate("""() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (value, ...key) {
            if (value.contents) throw new DOMException("", "QuotaExceededError");
            return put.call(this, value, ...key);
        };
    }""")
    with pytest.raises(Refused, match="no room left"):
        backend("restore", data=empty)
    assert (backend.ids(), backend("list_kept_copies")) == ([table], {"kept": []})


def test_home_follows_a_child_and_a_restore_in_another_tab(page):
    other = Backend(second_tab(page))
    backup = other("back_up")["data"]
    other("add_child", name="Mia")
    expect(page.locator(".faces .name")).to_have_text("Mia")
    other("restore", data=backup)
    expect(page.locator(".faces")).to_have_count(0)
