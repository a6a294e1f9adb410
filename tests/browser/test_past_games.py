"""What the page says of stored games: races, spoilers, imports and damage."""

import json
import re
import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.api import Api, Room
from tests.browser.driver import ENDED, pass_gate, press, visit, waiting
from tests.browser.orchard import play_as
from tests.support import EXAMPLE, record
from windfall.tables.database import FILE_NAME

WHOLE = [step for step in EXAMPLE if step != "draw 18"]
"""A whole game of three cards."""


@pytest.fixture
def upload(page, tmp_path):
    def upload(steps, **more):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(record(steps=steps, options={"cards": 3}, **more)))
        page.locator("[type=file]").last.set_input_files(path)

    return upload


def line(page, text):
    return page.get_by_role("listitem").filter(has_text=text).first


def test_a_running_race_shows_no_score_and_leads_only_to_its_lobby(page, host, audit):
    room = Room(host, "orchard", 1, options={"cards": 3})
    host.post(f"{room.url}/bots", json={"bot": "greedy"}).raise_for_status()
    room.start()
    visit(page, "#/")
    expect(page.locator(".resume")).to_have_count(0)
    visit(page, "#/history")
    for name in ("Guest 0", "Bot 2"):
        expect(line(page, name).locator("p").first).to_have_text(name)
        expect(line(page, name).locator(".tag")).to_contain_text(["Round 1", "race in play"])
        expect(line(page, name).locator(".button")).to_have_text(["Back to the room"])
    audit(page)
    press(page, "Back to the room", "link")
    page.wait_for_url(f"**/#/room/{room.id}")


@pytest.mark.parametrize(
    ("seat", "deal"), [({"name": "Robo", "bot": "greedy"}, "1 2 3"), ({"name": "Ann"}, "4 5 6")]
)
def test_anothers_game_asks_before_it_shows_its_deal(page, host, finish, seat, deal):
    body = {"game": "orchard", "seats": [seat], "deal": deal}
    table = host.post("/api/tables", json=body).json()["id"]
    finish(table)
    play_as(page, host, "Bo")
    visit(page, "#/history")
    for label in ("Result", "Watch", "Export"):
        line(page, seat["name"]).get_by_role("button", name=label).click()
        expect(page.get_by_role("dialog")).to_contain_text("This shows the deal")
        press(page, "Cancel")
    line(page, seat["name"]).get_by_role("button", name="Watch").click()
    page.get_by_role("dialog").get_by_role("button", name="Watch").click()
    expect(page.get_by_role("slider")).to_be_visible()
    page.go_back()
    expect(line(page, seat["name"]).get_by_role("link", name="Watch")).to_be_visible()
    own = host.post("/api/tables", json=body | {"seats": [{"name": "Bo"}]}).json()["id"]
    assert host.get(f"/api/tables/{own}?viewer=Bo").json()["marks"]["known"]


def test_each_import_says_what_became_of_it(page, upload, audit):
    visit(page, "#/history")
    for steps, message in [
        (3, "The game is added."),
        (3, "is here already, so nothing has changed"),
        (4, "newer steps"),
        (3, "The later game is kept."),
    ]:
        upload(WHOLE[:steps], id="0123456789abcdef", seats=[{"name": "Cy"}])
        expect(page.get_by_role("status").last).to_contain_text(message)
        expect(page.get_by_text("Cy: ")).to_have_count(1)
    audit(page)


def test_a_damaged_season_is_marked_and_can_be_deleted(page, host, data, audit):
    host.post("/api/seasons/import?name=Mouldy", content="GAME 1 4 7 8 3 14 18 2 10 9 36 45")
    with closing(sqlite3.connect(data / FILE_NAME)) as database, database:
        database.execute("UPDATE seasons SET deals = '[' WHERE name = 'Mouldy'")
    visit(page, "#/seasons")
    expect(line(page, "Mouldy")).to_contain_text("This season is damaged")
    page.get_by_text("A club\u2019s sheet").click()
    expect(page.get_by_text(".xlsx")).to_be_visible()
    audit(page)
    press(page, "Delete this season")
    press(page, "Delete")
    expect(page.get_by_text("Mouldy")).to_have_count(0)


def choose(page, label, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label(label).set_input_files(file)


def test_a_restore_checks_then_asks_and_another_device_follows(page, device, host, audit):
    backup, name = host.get("/api/backup").content, "Latecomer"
    Api(host, "orchard", [{"name": name}])
    tab = device(reduced_motion="reduce")
    visit(tab, "#/history")
    expect(line(tab, name)).to_be_visible()
    visit(page, "#/history")
    for label, file, advice in [
        ("Restore a backup", json.dumps(record()).encode(), "Open it with Import a game"),
        ("Import a game", backup.ljust(5 << 20, b"\0"), "open it with Restore a backup"),
    ]:
        choose(page, label, "file", file)
        expect(page.get_by_role("alert")).to_contain_text(advice)
        press(page, "Close")
    games = len(host.get("/api/tables").json()["tables"])
    choose(page, "Restore a backup", "old.sqlite3", backup)
    expect(page.locator(".holdings").first).to_contain_text("In old.sqlite3")
    expect(page.locator(".holdings").last).to_contain_text(f"to be replaced{games} game")
    audit(page)
    press(page, "Replace everything")
    pass_gate(page)
    expect(tab.get_by_text(name)).to_have_count(0)
    tab.get_by_text("Back up, restore or import").click()
    press(tab, "Go back to this")
    press(tab, "Replace everything")
    pass_gate(tab)
    expect(line(page, name)).to_be_visible()
    page.get_by_text("Back up, restore or import").click()
    expect(page.get_by_text("Safety copies (2)")).to_be_visible()
    audit(page)
    line(page, "Before going back").get_by_text("Delete").click()
    pass_gate(page)
    expect(page.locator(".copies li")).to_have_count(1)
    expect(line(page, "Before the restore")).to_be_visible()


def test_past_games_loads_once_and_says_so_when_its_last_game_is_deleted(page, host):
    Api(host, "orchard", [{}])
    visit(page, "#/rooms")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.clock.install()
    page.clock.pause_at(time.time() + 60)  # However slow the feed is, it is waited for.
    page.evaluate("location.hash = '#/history'")
    expect(page.locator(".past li")).to_have_count(1)
    page.clock.resume()
    press(page, "Delete")
    assert sum("/api/tables?" in url for url in asked) == 1
    pass_gate(page)
    expect(page.locator("section.panel > *")).to_have_text([re.compile("^No games yet")])


def test_a_table_goes_back_when_another_device_restores_an_earlier_backup(page, host, sit, finish):
    table = sit(page, "orchard", [{}], WHOLE[:3], cards=3)
    backup = host.get("/api/backup").content
    finish(table)
    page.wait_for_selector(ENDED)
    host.put("/api/backup", content=backup)
    expect(page.locator(ENDED)).to_have_count(0)
    assert waiting(page)


def test_an_ending_follows_a_rematch_elsewhere_but_an_old_result_stays(page, host, sit):
    table = sit(page, "orchard", [{}], WHOLE, cards=3)
    page.wait_for_selector(ENDED)
    following = host.post(f"/api/tables/{table}/rematch").json()["id"]
    page.wait_for_url(f"**/#/play/{following}")
    assert waiting(page)
    page.go_back()
    page.wait_for_selector(ENDED)
    assert page.url.endswith(table)


def test_short_and_season_games_are_labelled_in_tidy_lines_below_the_backups(device, host):
    sheet = "GAME 1 4 7 8 3 14 18 2 10 9 36 45"
    season = host.post("/api/seasons/import", content=sheet).json()["id"]
    host.post(f"/api/seasons/{season}/games?viewer=Seasoned")
    Api(host, "orchard", [{"name": "Brief"}], options={"cards": 5})
    page = device("phone", reduced_motion="reduce")
    visit(page, "#/history")
    expect(line(page, "Brief").locator(".tag")).to_have_text(["5 cards"])
    expect(line(page, "Seasoned").locator(".tag")).to_have_text(["season"])
    (row,) = {each.bounding_box()["y"] for each in line(page, "Brief").locator(".button").all()}
    assert page.locator("details:not([open])").bounding_box()["y"] < row


def test_leaving_while_a_season_is_made_says_what_becomes_of_it(page):
    held = []
    page.route(
        "**/api/seasons?*", lambda r: held.append(r) if r.request.post_data else r.fallback()
    )
    visit(page, "#/seasons")
    page.get_by_label("Deals").fill("1")
    with page.expect_request(lambda request: request.post_data and "/seasons?" in request.url):
        press(page, "Make a season")
    press(page, "Back", "link")
    expect(page.get_by_role("alert")).to_contain_text("still being made")
    held[0].fallback()
    expect(page.get_by_role("alert")).to_contain_text("is ready", timeout=60_000)
    assert page.url.endswith("#/new/orchard")


def test_an_open_game_follows_a_restore_to_other_moves_at_the_same_version(page, host, sit):
    # Only the hand, since the orchard gets its labels later, when the page is idle.
    labels = "[...document.querySelectorAll('[aria-label^=Card]')].map((e) => e.ariaLabel).join()"
    url = f"/api/tables/{sit(page, 'orchard', [{}])}"
    opening, seen = host.get("/api/backup").content, host.get(f"{url}?seat=0").json()

    def play(step):
        host.put("/api/backup", content=opening).raise_for_status()
        move = {"version": seen["version"], "step": step}
        host.post(f"{url}/steps?seat=0", json=move).raise_for_status()
        page.reload()
        waiting(page)
        return host.get("/api/backup").content, page.evaluate(labels)

    (backup, first), (_, second) = play(seen["legal"][0]), play(seen["legal"][-1])
    assert first != second
    host.put("/api/backup", content=backup).raise_for_status()
    page.wait_for_function(f"(wanted) => {labels} === wanted", arg=first)
