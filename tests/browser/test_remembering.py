"""What a browser keeps: the host key, a seat and its settings, also when it refuses to."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LIVE, press, set_up, visit
from tests.support import KEY

BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("no", "SecurityError"); } })"""
FULL = """Storage.prototype.setItem = () => {
    throw new DOMException("no", "QuotaExceededError"); }"""
RECALL = "key => import('./base/storage.js').then(({recall}) => recall(key, null))"
REMEMBER = "([k, v]) => import('./base/storage.js').then(({remember}) => remember(k, v))"


@pytest.fixture
def stranger(device, server):
    """A device with nothing stored, as an app is when it is first opened from the Home Screen."""
    return device("phone", link=server.url, reduced_motion="reduce")


def enter(page, text):
    if not page.locator("details[open]").count():
        page.get_by_text("Pair this device").click()
    page.get_by_label("Pairing code or host").fill(text)
    press(page, "Pair")


def hinder(page, script):
    page.add_init_script(script)
    page.reload()
    page.wait_for_selector("h1")


def test_a_device_is_paired_by_a_code_a_link_or_the_key_and_by_nothing_else(page, stranger, audit):
    stranger.get_by_text("Pair this device").click()
    expect(stranger.get_by_text("printed in the terminal")).to_be_visible()
    for text, reason in (
        ("ключ", "eight letters"),
        ("ABCD EFGH", "mistyped, used or too old"),
        ("http://windfall.test/#host=old", "not the host"),
    ):
        enter(stranger, text)
        expect(stranger.get_by_role("status")).to_contain_text(reason)
    assert stranger.evaluate(RECALL, "host") is None
    audit(stranger)
    visit(page, "#/rooms")
    press(page, "Pair a tablet")
    code = page.inner_text("dialog .code")
    audit(page)
    for text in (code.lower(), f" http://windfall.test/#host={KEY} ", KEY):
        stranger.evaluate(REMEMBER, ["host", ""])
        visit(stranger, "#/")
        enter(stranger, text)
        expect(stranger.locator(".door")).to_have_count(3)
        assert stranger.evaluate(RECALL, "host") == KEY


@pytest.mark.parametrize(("script", "reason"), [(BLOCKED, "blocks"), (FULL, "is full")])
def test_without_storage_the_key_survives_reloads_and_the_page_says_so_once(
    stranger, server, audit, script, reason
):
    stranger.evaluate(REMEMBER, ["muted", False])  # A full store must not bring this back.
    hinder(stranger, script)
    stranger.goto(server.link)
    expect(stranger.get_by_role("alert")).to_contain_text(reason)
    expect(stranger.locator(".door")).to_have_count(3)
    audit(stranger)
    press(stranger, "Close")
    press(stranger, "Orchard", "heading")
    press(stranger, "Play")
    stranger.wait_for_selector(LIVE)
    stranger.reload()
    stranger.wait_for_selector(LIVE)
    stranger.evaluate(REMEMBER, ["muted", True])
    stranger.go_back()
    stranger.wait_for_selector(".orchard-home")
    stranger.reload()
    stranger.wait_for_selector(".orchard-home")
    assert stranger.evaluate(RECALL, "muted") is True
    assert KEY not in stranger.url
    expect(stranger.get_by_role("alert")).to_have_count(0)


def test_without_storage_a_seat_survives_a_reload(stranger, server, host):
    room = host.post("/api/rooms", json={"game": "orchard"}).json()
    hinder(stranger, BLOCKED)
    stranger.goto(f"{server.url}/#/join/{room['code']}")
    press(stranger, "Close")
    stranger.locator(".picks .button").first.click()
    stranger.wait_for_selector(".members h3")
    host.post(f"/api/rooms/{room['id']}/games", json={}).raise_for_status()
    stranger.wait_for_selector(LIVE)
    stranger.reload()
    expect(stranger.locator(LIVE).first).to_be_visible()


def test_values_from_before_there_was_a_format_key_still_open(stranger):
    released = {"host": KEY, "muted": True, "language": "en"}
    stored = {f"windfall.{key}": json.dumps(value) for key, value in released.items()}
    stored["windfall.roles.acorns"] = json.dumps(["bot", "nobody", "nobody", "person"])
    stranger.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    stranger.evaluate("delete localStorage['windfall.format']")
    stranger.reload()
    expect(stranger.locator(".door")).to_have_count(3)
    stranger.evaluate(REMEMBER, ["pace", 2])
    assert {key: stranger.evaluate(RECALL, key) for key in released} == released
    assert stranger.evaluate("localStorage['windfall.format']") == "2"
    set_up(stranger, "acorns")
    expect(stranger.locator(".starters .choice")).to_have_text(["Amelia", "Oliver"])


def test_values_in_a_newer_format_are_left_as_they_are(page):
    page.evaluate("localStorage['windfall.format'] = 3")
    before = page.evaluate("({...localStorage})")
    assert page.evaluate(RECALL, "host") is None
    page.evaluate(REMEMBER, ["host", "another"])
    expect(page.get_by_role("alert")).to_contain_text("newer Windfall")
    assert page.evaluate("({...localStorage})") == before
