"""A double tap acts once, and the controls follow the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    ENDED,
    LIVE,
    pass_gate,
    piece,
    press,
    set_up,
    table_in,
    visit,
    waiting,
)
from tests.browser.finger import Finger, named
from tests.support import EXAMPLE

HINT = "Hint (marks the game as assisted)"
TAPS = (("mouse", 0.06), ("mouse", 0.3), ("touch", 0.06), ("touch", 0.3))


@pytest.fixture
def page(device):
    return device(restless=True, reduced_motion="reduce")


def games(host):
    return len(host.get("/api/tables", params={"limit": 200}).json()["tables"])


def test_a_double_tap_on_play_makes_one_game(page, host):
    finger = Finger(page, "touch")
    for count, (finger.kind, gap) in enumerate(TAPS, 1):
        visit(page, "#/new/orchard")
        finger.tap(named(page, "Play"), times=2, gap=gap)
        waiting(page)
        assert games(host) == count


def test_the_caller_calls_one_card_for_a_double_tap_or_a_doubled_or_held_key(page):
    def called():
        return page.evaluate("JSON.parse(localStorage['windfall.caller']).called")

    visit(page, "#/caller")
    finger = Finger(page, "touch")
    for count, (finger.kind, gap) in enumerate(TAPS, 1):
        finger.tap(page.locator(".go.big"), times=3, gap=gap)
        assert called() == count
    page.locator(".go.big").focus()
    finger.enter(times=2)
    assert called() == 5
    finger.enter(times=4, gap=0.5, held=True)
    assert called() == 6


def test_a_double_tap_takes_one_seat_and_removes_one_player(page):
    finger, members = Finger(page), page.locator(".members li")
    set_up(page, "acorns")
    finger.tap(named(page, "On several devices"))
    for count in (1, 2, 3):
        finger.tap(page.locator(".picks button").first, times=2)
        # Until this device knows of its seat, a further tap is taken as a second try for that one.
        expect(page.get_by_text("on this device", exact=True)).to_have_count(count)
        expect(members).to_have_count(count)
    finger.tap(named(page, "Remove"), times=2, gap=0.3)
    expect(members).to_have_count(2)
    page.reload()
    expect(members).to_have_count(2)


def test_a_double_tap_undoes_one_step_but_turns_a_card_and_steps_a_replay_twice(page, host, sit):
    finger, table = Finger(page), sit(page, "orchard", [{}], EXAMPLE)
    finger.tap(page.locator(f'{LIVE}[data-piece^="hand"]').first)
    card = page.locator(".picked")
    upright = card.get_attribute("aria-label")
    finger.tap(piece(page, "rotate"), times=4, gap=0.06)
    expect(card).to_have_accessible_name(upright)
    finger.tap(named(page, "Undo"), times=2, gap=0.3)
    expect(piece(page, "score")).to_have_text("2")
    assert host.get(f"/api/tables/{table}").json()["marks"]["undos"] == 1
    visit(page, f"#/replay/{table}")
    finger.tap(named(page, "One step on"), times=3, gap=0.06)
    expect(page.get_by_role("slider")).to_have_value("3")


@pytest.mark.parametrize(
    ("game", "options", "tool"),
    [("orchard", {"cards": 3}, HINT), ("little-orchard", {"path": 3}, "Say it again")],
)
def test_an_undo_takes_the_ending_away_and_brings_the_tools_back(
    device, host, sit, finish, game, options, tool
):
    page = device(reduced_motion="reduce")
    table = sit(page, game, [{}], **options)
    finish(table)
    page.wait_for_selector(ENDED)
    press(page, "See the table")
    expect(named(page, tool)).to_have_count(0)
    press(page, "See the result")
    press(page, "See the table")
    if game != "orchard":
        press(page, "Menu")
        pass_gate(page)
    press(page, "Undo")
    for name, count in {tool: 1, "Turn the sound off": 1, "Play again": 0}.items():
        expect(named(page, name)).to_have_count(count)

    finish(table)  # An undo that is made elsewhere closes the ending too.
    page.wait_for_selector(ENDED)
    host.post(f"/api/tables/{table}/undo", json={"version": table_in(page, host)["version"]})
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert waiting(page)
    expect(named(page, "See the result")).to_have_count(0)
