"""Who plays Orchard on a device."""

import json

from playwright.sync_api import expect

from tests.app import users
from tests.browser.driver import press, table_in, visit, waiting
from tests.browser.orchard import TODAY, skip_searches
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
    press(page, "Orchard", "heading")
    press(page, TODAY)
    waiting(page)
    (score,) = users.play_on(host, table_in(page, host)["id"])["view"]["scores"]
    expect(page.locator(".finale")).to_contain_text("Your streak is 1 day.")
    press(page, "Share")
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    for _ in range(2):  # The second time, nothing is asked.
        expect(page.locator(".shared-text")).to_contain_text("(by Ann)")
        press(page, "Close")
        press(page, "Share")
    press(page, "Close")
    press(page, "Scoreboard", "link")
    expect(page.get_by_role("rowheader")).to_have_text("1. Ann")
    expect(page.get_by_text("You have had your first attempt")).to_be_visible()
    whose, figures = page.locator(".whose"), page.locator(".today .figure strong")
    expect(whose).to_have_count(0)
    press(page, "Back", "link")

    def is_the_first_ann(name):
        expect(whose).to_have_accessible_name(f"Playing as {name}")
        expect(figures).to_have_text(["40", str(score), "1"])
        expect(page.locator(".today > .go")).to_have_text("Share")

    is_the_first_ann("Ann")
    change(page, "Your name", "Anna")
    is_the_first_ann("Anna")
    expect(whose).to_be_focused()
    change(page, "A new player", "anna")
    expect(whose).to_have_text("anna (2)")
    expect(figures).to_have_text(["40", "\u2013", "0"])
    expect(page.locator(".today > .go")).to_have_text(TODAY)

    users.post(host, "/api/players", {"name": "Bo"})  # Chosen on another device.
    whose.click()
    expect(page.get_by_role("dialog", name="Playing as anna (2)")).to_be_visible()
    audit(page)
    press(page, "Switch to Bo")
    expect(whose).to_have_text("Bo")
    whose.click()
    press(page, "Delete Bo…")
    expect(page.get_by_text("with their games (0), their streak")).to_be_visible()
    press(page, "Delete for good")
    expect(whose).to_have_text("anna (2)")
    whose.click()
    press(page, "Switch to Anna")
    is_the_first_ann("Anna")
    players = users.get(host, "/api/players", viewer="Anna")["players"]
    assert users.names(players) == ["Anna", "anna (2)"]


def test_a_released_browsers_profile_and_puzzles_move_into_the_database(page, server, host):
    stored = json.loads((DATA / "released-eb9b8ac/browsers.json").read_text())["host"]
    visit(page, "#/puzzles")
    puzzles = page.url
    page.goto(f"{server.url}/icon.svg")  # The open screen could load again, and store its player.
    page.evaluate("stored => { localStorage.clear(); Object.assign(localStorage, stored) }", stored)
    page.goto(puzzles)
    easy = page.locator(".puzzle-sets .panel").first
    expect(easy).to_contain_text("Solved: 2 of 40. At the first try: 2.")
    press(page, "Back", "link")
    expect(page.locator(".whose")).to_have_text("Ada")
    assert users.get(host, "/api/puzzles", viewer="Ben")["progress"] == {
        "easy/1": "later",
        "easy/2": "shown",
    }
    left = page.evaluate("JSON.stringify(localStorage)").lower()
    assert [name for name in ('"ada', '"ben') if name in left] == []
