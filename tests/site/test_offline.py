"""The service worker: offline use, updates, and downloads that go wrong."""

import os
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from scripts.site.build import assemble
from tests.browser.driver import next_target, pass_gate, press, set_up, visit, waiting
from windfall.server.words import PAGE, catalogue

READY = "Ready to play without the internet."
UNFINISHED = "not on this device yet. Connect to the internet"
WASM = "pyodide.asm.wasm"
MARKED = ("shell/main.js", "table/rules.js", "site/app-worker.js")
REGISTRATION = "(await navigator.serviceWorker.getRegistration())"
NO_PYTHON = "Worker = class { constructor(_, { type }) {} postMessage() {} terminate() {} }"


@pytest.fixture(scope="module")
def newer(site, tmp_path_factory):
    """The next version of the site. Its changed modules own up in `self.newer`."""
    files, newer = (tmp_path_factory.mktemp("newer") / name for name in ("files", "site"))
    shutil.copytree(next(site.glob("*/start.js")).parent, files)
    for template in ("index.html", "site/service-worker.js"):
        shutil.copyfile(PAGE / template, files / template)
    for name in MARKED:
        (files / name).write_text("self.newer = true;\n" + (files / name).read_text())
    assemble(files, newer)
    shutil.rmtree(files)
    for name in ("index.html", "service-worker.js"):  # A host tells their age in whole seconds.
        later = (site / name).stat().st_mtime + 2
        os.utime(newer / name, (later, later))
    return newer


def installed(device, script=""):
    page = device(service_workers="allow", script=script)
    expect(page.get_by_text(READY)).to_be_visible()
    return page


def hang_up(request):
    return True


def publish(host, site):
    host.folders = dict.fromkeys(host.folders, site)
    host.asked.clear()


def go_offline(page, host):
    host.meddle = hang_up
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def reload(page):
    page.reload()
    page.wait_for_selector("h1")


def start_game(page, game="little-orchard"):
    set_up(page, game)
    press(page, "Play")
    assert waiting(page)


def fetch_update(page):
    """Look for an update as the browser does, and say how its installing ends."""
    return page.evaluate(f"""async () => {{
        const registration = {REGISTRATION};
        await registration.update(); // This may only join a look that the page began earlier.
        if (!registration.installing) await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker?.state === "installing")
            await new Promise((resolve) => worker.addEventListener("statechange", resolve));
        return worker?.state ?? "redundant";
    }}""")


def is_newer(page):
    return page.evaluate("self.newer === true")


def await_newer(page):
    # After a request at the wrong moment, Chromium waits for the old worker to idle for 30 s.
    page.wait_for_function("() => self.newer", timeout=90_000)
    expect(page.get_by_text(READY)).to_be_visible()


def caches(page):
    """The service worker's own, whose names hold its address."""
    return [name for name in page.evaluate("caches.keys()") if "://" in name]


def test_one_visit_downloads_each_file_once_and_then_every_game_plays_offline(device, host):
    page = installed(device)
    twice = [path for path, times in Counter(host.asked).items() if times > 1]
    assert [path for path in twice if not path.endswith(("service-worker.js", "icon.svg"))] == []
    page.wait_for_function(
        "bare => performance.getEntriesByName(bare).length", arg=host.link.rstrip("/")
    )
    host.meddle = hang_up
    page.goto(host.link.rstrip("/"))
    expect(page.get_by_text(READY)).to_be_visible()
    go_offline(page, host)
    reload(page)
    expect(page.get_by_text(READY)).to_be_visible()
    for game in ("little-orchard", "orchard", "acorns"):
        start_game(page, game)
    visit(page, "#/lesson")
    press(page, "Start the lesson")
    expect(page.locator(".invitation .address")).to_have_text(f"{host.link}#/table")
    visit(page, "#/table")
    press(page, "4 players")
    page.wait_for_selector(".stage")
    visit(page, "#/")
    page.locator(".door[data-key=acorns] .resume").click()
    page.wait_for_url("**/table-round/1")
    visit(page, "#/")
    press(page, "Language and voice")
    pass_gate(page)
    press(page, "Deutsch")
    expect(page.get_by_text(catalogue("de")["home.offline"])).to_be_visible()


def test_an_update_waits_to_be_whole_and_for_games_and_tabs_and_mixes_no_files(device, host, newer):
    page = installed(device)
    start_game(page)
    game = page.url
    publish(host, newer)
    host.meddle = lambda request: request.path.endswith("rules.js") and damage(request)
    assert fetch_update(page) == "redundant"
    other = page.context.new_page()
    other.add_init_script(NO_PYTHON)
    other.goto(host.link + "#/licences")
    other.wait_for_selector("h1")
    assert not is_newer(other)
    host.meddle = lambda request: False
    # The new tab's own try may still be failing.
    assert any(fetch_update(page) == "installed" for _ in range(3))
    page.problems.clear()
    assert not any(path.endswith(WASM) for path in host.asked), "what is unchanged is kept"
    next_target(page).click()
    assert waiting(page)

    visit(other, "#/")
    expect(other.get_by_text(READY)).to_be_visible()
    visit(other, "#/rules/acorns")
    assert not is_newer(other), "a late module is the old one, though the host has dropped it"
    other.close()
    reload(page)
    assert waiting(page)
    assert not is_newer(page)
    assert not page.workers[-1].evaluate("self.newer === true")

    page.evaluate("location.hash = '#/'")
    await_newer(page)
    assert len(caches(page)) == 1
    go_offline(page, host)
    press(page, "Go on", "link")
    assert waiting(page)
    assert page.url == game


def damage(request):
    request.send_response(200)
    request.send_header("Cache-Control", "max-age=600")
    request.end_headers()
    request.wfile.write(b"Sign in to use this Wi-Fi")
    return True


def cut_short(request):
    request.send_response(200)
    request.send_header("Content-Length", "9000000")
    request.end_headers()
    request.wfile.write(b"\0asm")
    return True


def first_visit_that_fails(device, host, *faults):
    page = None
    for fault in faults:
        host.meddle = lambda request, fault=fault: request.path.endswith(WASM) and fault(request)
        page = page or device(service_workers="allow")
        visit(page, "#/new/orchard")
        press(page, "Play")
        expect(page.get_by_role("dialog")).to_contain_text(UNFINISHED)
        press(page.get_by_role("dialog"), "Close")
        visit(page, "#/licences")
    page.problems.clear()
    host.meddle = lambda request: False
    return page


def test_a_first_download_that_fails_recovers_without_a_reload(device, host):
    page = first_visit_that_fails(device, host, cut_short, damage)
    visit(page, "#/")
    expect(page.get_by_text(READY)).to_be_visible()
    go_offline(page, host)
    start_game(page)


def test_half_a_version_gives_way_to_the_one_that_the_host_has_now(device, host, newer):
    page = first_visit_that_fails(device, host, cut_short)
    publish(host, newer)
    reload(page)
    assert is_newer(page)
    visit(page, "#/")
    await_newer(page)
    start_game(page)


def test_an_update_is_taken_up_while_home_is_showing(device, host, newer):
    page = installed(device, NO_PYTHON)
    publish(host, newer)
    page.evaluate("dispatchEvent(new Event('online'))")
    await_newer(page)


def test_when_a_neighbour_clears_the_caches_it_says_what_to_do_and_recovers(device, host, newer):
    page = installed(device, NO_PYTHON)
    go_offline(page, host)
    page.evaluate("name => caches.delete(name)", *caches(page))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text(READY)).to_be_hidden()
    visit(page, "#/install")
    expect(page.get_by_role("alert")).to_contain_text(UNFINISHED)
    page.evaluate("history.replaceState(null, '', '#/')")
    press(page, "Try again")
    expect(page.get_by_text("could not start. Check the connection")).to_be_visible()
    publish(host, newer)
    host.meddle = lambda request: False
    press(page, "Try again")
    await_newer(page)
    page.problems.clear()


def test_evicted_files_are_stored_again_and_a_copy_inside_leaves_them_alone(device, host, newer):
    page = installed(device, NO_PYTHON)
    page.evaluate("name => caches.delete(name)", *caches(page))
    reload(page)
    expect(page.get_by_text(READY)).to_be_visible()
    host.folders["/family/games/next/"] = newer
    page.goto(host.link + "next/")
    await_newer(page)
    go_offline(page, host)
    for path, expected in (("", False), ("next/", True)):
        page.goto(host.link + path)
        expect(page.get_by_text(READY)).to_be_visible()
        assert is_newer(page) == expected
        visit(page, "#/rules/orchard")
        expect(page.locator("h1")).to_have_text("Orchard")
