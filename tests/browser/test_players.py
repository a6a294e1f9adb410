"""Who plays Orchard on a device."""

import json

from playwright.sync_api import expect

from tests.app import users
from tests.browser.driver import press, visit
from tests.browser.orchard import skip_searches
from tests.support import DATA


def change(page, label, name):
    page.locator(".whose").click()
    page.get_by_label(label).fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_newcomer_keeps_todays_result_under_a_name_and_a_namesake_has_none(
    device, host, audit, monkeypatch
):
    skip_searches(monkeypatch)
    page = device("phone", reduced_motion="reduce")
    users.play_on(host, users.begin_today(host)["id"])
    page.get_by_role("button", name="Orchard deal").click()
    whose, streak = page.locator(".whose"), page.locator(".standings .tag", has_text="in a row")
    expect(page.get_by_role("rowheader")).to_have_text("1. Player")

    def is_the_first_ann():
        expect(whose).to_have_text("Playing as Ann")
        expect(page.get_by_role("rowheader")).to_have_text("1. Ann")
        expect(streak).to_be_visible()
        expect(page.get_by_role("button", name="Start another attempt")).to_be_visible()

    change(page, "Your name", "Ann")
    is_the_first_ann()
    expect(whose).to_be_focused()
    change(page, "A new player", "ann")
    expect(whose).to_have_text("Playing as ann (2)")
    expect(page.get_by_role("button", name="Play this deal")).to_be_visible()
    expect(streak.or_(page.get_by_role("link", name="See"))).to_have_count(0)

    users.post(host, "/api/players", {"name": "Bo"})  # Chosen on another device.
    whose.click()
    expect(page.get_by_role("dialog", name="Playing as ann (2)")).to_be_visible()
    audit(page)
    press(page, "Switch to Bo")
    expect(whose).to_have_text("Playing as Bo")
    whose.click()
    press(page, "Delete Bo…")
    expect(page.get_by_text("with their games (0), their streak")).to_be_visible()
    press(page, "Delete for good")
    expect(whose).to_have_text("Playing as ann (2)")
    whose.click()
    press(page, "Switch to Ann")
    is_the_first_ann()
    players = users.get(host, "/api/players", viewer="Ann")["players"]
    assert users.names(players) == ["Ann", "ann (2)"]


def test_a_released_browsers_profile_and_puzzles_move_into_the_database(page, host):
    stored = json.loads((DATA / "released-eb9b8ac/browsers.json").read_text())["host"]
    visit(page, "#/puzzles")
    page.evaluate("stored => { localStorage.clear(); Object.assign(localStorage, stored) }", stored)
    page.reload()
    expect(page.locator(".whose")).to_have_text("Playing as Ada")
    easy = page.locator(".puzzle-sets .panel").first
    expect(easy).to_contain_text("Solved: 2 of 40. At the first try: 2.")
    assert users.get(host, "/api/puzzles", viewer="Ben")["progress"] == {
        "easy/1": "later",
        "easy/2": "shown",
    }
    left = page.evaluate("JSON.stringify(localStorage)").lower()
    assert [name for name in ('"ada', '"ben') if name in left] == []
