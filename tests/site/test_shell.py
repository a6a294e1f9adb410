"""Starting on any host, or saying why not; and the pages that only the site has."""

import gzip
import json
import re
import struct

import pytest
from playwright.sync_api import expect

from scripts.site.build import files_in
from tests.browser.driver import BEGIN, begin, imported, press, set_up, visit, waiting
from windfall.server.words import catalogue, languages

ROOMS = "Rooms need a computer"


@pytest.fixture(autouse=True)
def no_python(host):
    """These screens need none, and starting it would be most of each test's time."""
    host.emptied.add("app-worker.js")


@pytest.fixture
def page(device):
    return device()


@pytest.fixture
def blank(browser):
    """Opens an address where no screen is expected."""
    contexts = []

    def blank(link, script="", **options):
        contexts.append(browser.new_context(service_workers="block", **options))
        contexts[-1].add_init_script(script)
        page = contexts[-1].new_page()
        page.goto(link)
        return page

    yield blank
    for context in contexts:
        context.close()


def says_only(page, words):
    expect(page.locator("main p:visible")).to_contain_text([words])
    expect(page.locator("main p:visible")).to_have_count(1)


def test_it_plays_over_plain_http_and_says_that_it_needs_the_internet(device, host):
    host.emptied.clear()
    page = device(link=host.link.replace("127.0.0.1", "windfall.test"), service_workers="allow")
    assert not page.evaluate("isSecureContext")
    press(page, "Install Windfall", "link")
    expect(page.get_by_text("plays only while you are online")).to_be_visible()
    begin(page, "acorns")
    assert waiting(page)


def test_a_link_opens_its_screen_however_the_host_treats_the_slash(device, host, site):
    index = (site / "index.html").read_bytes()
    host.meddle = lambda request: "unred" in request.path and request.answer(index, "text/html")
    page = device(link=host.link.rstrip("/") + "#/new/orchard")
    for ending in (None, "/index.html", "/?from=school", "?unredirected"):
        if ending:
            page.goto(host.link.rstrip("/") + ending + "#/new/orchard")
        expect(page.locator("h1")).to_have_text("Orchard")
        press(page, "Home", "link")
        expect(page.locator(".door")).to_have_count(3)


def test_the_page_runs_no_script_that_is_written_into_it(device, host, site):
    host.folders["/"] = site
    page = device(link=host.origin)
    page.evaluate("""() => document.head.append(
        Object.assign(document.createElement("script"), { text: "window.ran = true" }))""")
    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in page.problems.pop()


@pytest.mark.parametrize(
    "lack",
    [
        "delete HTMLScriptElement.prototype.noModule",
        "WebAssembly.validate = () => false",
        "delete AbortSignal.prototype.throwIfAborted",
        "window.Worker = class { terminate() {} }",
        "delete window.Worker",
        "delete window.DecompressionStream",
        "delete window.CSSLayerBlockRule",
        "CSS.supports = (needs) => !needs.includes('cqw')",
    ],
)
def test_a_browser_that_lacks_a_feature_is_told_that_it_is_too_old(blank, host, lack):
    says_only(blank(host.link, lack), "too old")
    assert not any("runtime" in path for path in host.asked)


def test_without_webassembly_it_names_lockdown_mode_and_the_device_can_be_checked(device, audit):
    page = device("phone", script="delete window.WebAssembly", permissions=["clipboard-read"])
    expect(page.get_by_role("alert")).to_contain_text("Lockdown Mode")
    audit(page)
    page.locator(".banners").get_by_role("link", name="Check this device").click()
    start, storage, file, sound, speech = (page.locator(".checks li").nth(n) for n in range(5))
    expect(start).to_contain_text("Lockdown Mode")
    expect(storage).to_contain_text("Works")
    with page.expect_download():
        press(file, "Try it")
    press(file, "Yes")
    press(sound, "Try it")
    press(sound, "No")
    page.evaluate("speechSynthesis.getVoices = () => []")
    press(speech, "Try it")
    expect(speech).to_contain_text("no English voice")
    audit(page)
    press(page, "Copy the report")
    report = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert {"start: fails", "file: works", "sound: fails", "webassembly: false"} <= set(report)


def test_a_python_that_dies_both_ways_says_so_and_the_report_holds_no_address(device, host):
    host.emptied.clear()
    dies = b"throw new RangeError(`${self.name} at ${location}`)"
    host.meddle = lambda request: request.path.endswith("app-worker.js") and request.answer(dies)
    page = device()
    expect(page.get_by_role("alert")).to_contain_text("could not run on this device")
    begin(page, "acorns")
    press(page.get_by_role("dialog"), "Check this device", "link")
    expect(page.locator(".check-report")).to_contain_text("RangeError: plain at …/app-worker.js")


def test_a_tab_that_is_killed_as_it_starts_is_noticed_and_a_reload_is_not(device, host):
    def way(page):
        visit(page, "#/licences")
        return page.evaluate(f"{imported('site/worker-port.js')}.then(({{ log }}) => log.wayTaken)")

    page = device()
    page.reload()
    page.wait_for_selector("h1")
    assert way(page) == "quick"
    page.evaluate("Storage.prototype.setItem = () => {}")  # Like a killed tab, it writes no more.
    page.goto(f"{host.link}a-page-that-is-not-the-site")
    # Until the browser frees the old page's lock, its start seems to go on in another tab.
    page.evaluate("""async () => {
        for (const { name } of (await navigator.locks.query()).held)
            await navigator.locks.request(name, () => {});
    }""")
    page.goto(host.link)
    page.wait_for_selector("h1")
    assert way(page) == "plain"


def test_a_browser_that_cannot_read_our_syntax_is_told_that_it_is_too_old(blank, host):
    host.meddle = lambda request: request.path.endswith("dom.js") and request.answer(b"a |> b")
    says_only(blank(host.link), "too old")


@pytest.mark.parametrize("lost", ["site-entry.js", "main.js", "dom.js", "en.zlib", "answers.json"])
def test_a_start_that_fails_says_so(blank, host, lost):
    host.meddle = lambda request: request.path.endswith(lost) and not request.send_error(404)
    says_only(blank(host.link), "could not start")


def test_a_slow_start_does_not_blame_the_connection_but_is_not_waited_for_for_ever(blank, host):
    host.emptied.add("main.js")
    page = blank(host.link)
    says_only(page, "Opening Windfall")
    assert "connection" not in page.text_content("#starting")
    page.clock.install()
    page.reload()
    page.clock.fast_forward("01:01")
    says_only(page, "could not start")
    host.emptied.remove("main.js")
    press(page, "Try again")
    expect(page.locator(".door")).to_have_count(3)


def test_an_index_whose_files_are_gone_says_so(blank, host):
    host.meddle = lambda request: not request.path.endswith("/")
    says_only(blank(host.link), "could not start")


def test_a_start_that_fails_says_so_in_the_language_picked_or_else_the_browsers(blank, host):
    host.meddle = lambda request: request.path.endswith("entry.js") and not request.send_error(404)
    page = blank(host.link, locale="de-AT")
    expect(page.locator("main p > span:visible")).to_contain_text(["konnte nicht starten"])
    page.evaluate("""localStorage["windfall.language"] = '"fr"'""")
    page.reload()
    expect(page.locator("main p > span:visible")).to_contain_text(["pas pu démarrer"])


def test_without_javascript_it_asks_for_it(blank, host):
    says_only(blank(host.link, java_script_enabled=False), "needs JavaScript")


def test_opened_as_a_file_it_says_how_to_serve_it(blank, site):
    says_only(blank((site / "index.html").as_uri()), "make serve-site")


def test_no_room_is_offered_and_a_link_to_one_says_how_to_get_one(page, audit):
    expect(page.get_by_text("With Windfall on a computer")).to_be_visible()
    for address in ("", "setup/acorns", "setup/orchard", "lesson", "lesson/plan/older/each"):
        visit(page, f"#/{address}")
        assert not re.search(r"(?i)\brooms?\b|several devices|each pupil", page.inner_text("main"))
    for address in ("rooms", "join", "join/ABCD", "room/1", "rounds/1"):
        visit(page, f"#/{address}")
        expect(page.get_by_role("heading", name=ROOMS)).to_be_visible()
    audit(page)
    expect(page.get_by_text("serve --lan")).to_be_visible()


def test_home_leads_to_installing_and_to_every_licence(device, audit):
    page = device("phone")
    audit(page)
    press(page, "Install Windfall", "link")
    expect(page.locator(".steps li > .picture")).to_have_count(9)
    audit(page)
    page.go_back()
    press(page, "Licences", "link")
    for name in ("Windfall", "Quicksand", "Pyodide", "Python", "openpyxl"):
        page.locator("summary").get_by_text(name, exact=True).click()
    expect(page.get_by_text("SIL OPEN FONT LICENSE")).to_be_visible()
    audit(page)


def test_chromium_reads_the_manifest_and_each_icon_is_as_large_as_it_says(page, host, site):
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == []
    assert read["manifest"]["startUrl"] == read["manifest"]["scope"] == host.link
    assert sorted(json.loads(read["data"])["description_localized"]) == languages()
    icons = json.loads(read["data"])["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    apple = page.get_attribute("[rel=apple-touch-icon]", "href")
    for icon in [*icons, {"src": apple, "sizes": "180x180"}]:
        width, height = struct.unpack_from(">II", (site / icon["src"]).read_bytes(), 16)
        assert f"{width}x{height}" == icon["sizes"]


@pytest.mark.parametrize("game", ["little-orchard", "orchard", "acorns"])
def test_home_and_set_up_need_no_python_and_400_kb_even_uncompressed(device, host, site, game):
    longest = max(site.glob("*/lang/*"), key=lambda file: file.stat().st_size)
    page = device(locale=longest.stem)
    visit(page, f"#/new/{game}")
    expect(page.locator(BEGIN).first).to_be_visible()
    set_up(page, game)
    play = catalogue(longest.stem)["setup.play"]
    expect(page.get_by_role("button", name=play, exact=True)).to_be_visible()
    assert [path.split("/")[-1] for path in host.asked if "/lang/" in path] == [longest.name]
    assert page.evaluate("document.fonts.load('1em Quicksand').then((found) => found.length)") == 1
    sizes = page.evaluate("performance.getEntries().map((each) => each.encodedBodySize ?? 0)")
    assert 150_000 < sum(sizes) < 400_000


def test_the_whole_site_is_under_8_mb_gzipped(site):
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files_in(site)) < 8_000_000
