"""Orchard's table: dragging, the marks under a card, the view, the deck and the keys."""

import re

import pytest
from playwright.sync_api import expect

import windfall
from tests.browser.driver import ENDED, imported, piece, press, tree_box, tree_size, visit, waiting
from tests.browser.finger import Finger
from tests.support import EXAMPLE, play_out, record

ONE_ROTS = "place 14 -2,1 0"
# Every place for the last of six cards would rot a tree.
CORNERED = ["draw 15", "draw 14", "draw 5", "place 14 1,-2 90", "draw 16", "place 5 -1,-2 90"]
CORNERED += ["draw 2", "place 16 -2,-1 270", "draw 3", "place 2 -3,-1 180"]

FATES = f"""async ([faces, scene]) => {{
    const {{ overlaps }} = await {imported("games/orchard/overlaps.js")}, fates = {{}};
    for (const card of scene.hand) for (const turn of [0, 90, 180, 270])
        for (let row = -12; row < 12; row++) for (let column = -12; column < 12; column++)
            fates[`place ${{card}} ${{row}},${{column}} ${{turn}}`] = overlaps(
                faces, {{ card, row, column, turn }}, scene.trees, scene.tokens_left,
            ).map(({{ under, fate }}) => [fate, under.row, under.column]);
    return Object.fromEntries(Object.entries(fates).filter(([, marks]) => marks.length));
}}"""


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def seventh_turn(bot):
    """The steps before it, in a game of a bot's or else a random one."""
    return play_out(windfall.start("orchard"), 2, bot and windfall.bot("orchard", bot, 2)).history[
        :15
    ]


def steps_of(host, table):
    return host.get(f"/api/tables/{table}").json()["view"]["history"]


@pytest.mark.parametrize("size", ["phone", "wide-phone"])
def test_a_finger_carries_a_card_turns_it_and_pinches_the_orchard(device, host, sit, size):
    page = device(size, has_touch=True, reduced_motion="reduce")
    finger, table = Finger(page, "touch"), sit(page, "orchard", [{}], EXAMPLE[:3])
    waiting(page)
    held = middle(piece(page, "hand-14"))
    finger.tap_at(*held, times=3, gap=0.06)  # Picked, and turned twice.
    finger.touch(held)
    finger.touch((held[0] - 40, held[1] - 40))
    carried = page.locator(".carried")
    expect(carried).to_be_visible()
    box, (left, top, tree) = carried.bounding_box(), tree_box(page, 1, 1)
    x, y = held[0] - 40 - box["x"], held[1] - 40 - box["y"]
    assert x > box["width"] + 20 or y > box["height"] + 20
    finger.touch((left + x, top + y))
    finger.touch()
    expect(carried).to_be_hidden()
    left, top, tree = tree_box(page, 1, 1)
    finger.tap_at(left + tree, top + tree)
    expect(piece(page, "confirm")).to_have_text("Place: +2")
    assert steps_of(host, table) == EXAMPLE[:3]
    finger.tap_at(*middle(piece(page, "confirm")))
    expect(piece(page, "score")).to_have_text("2")
    assert steps_of(host, table)[3] == EXAMPLE[3]

    sit(page, "orchard", [{}], seventh_turn("greedy"))
    waiting(page)
    whole, (x, y) = tree_size(page), middle(page.locator(".plot"))
    assert whole >= 44
    for spread in (30, 45, 60):
        finger.touch((x - spread, y), (x + spread, y))
    finger.touch()
    expect(piece(page, "whole")).to_be_visible()
    before = tree_box(page)
    assert before[2] == pytest.approx(2 * whole, abs=0.1)
    for across in (0, 20, 50):
        finger.touch((x + across, y))
    finger.touch()
    assert tree_box(page)[0] == pytest.approx(before[0] + 50, abs=1)
    expect(page.locator(".picked")).to_have_count(0)
    press(page, "Show the whole orchard")
    assert tree_size(page) == whole


def test_the_marks_under_a_card_agree_with_the_rules(page, host):
    faces, tokens = host.get("/api/games").json()["orchard"]["pieces"]["cards"], set()
    for steps in (EXAMPLE[:3], [*EXAMPLE[:3], ONE_ROTS, "draw 18"], seventh_turn(None)):
        made = host.post("/api/records", json=record(steps=steps, dealer={"seed": "1"})).json()
        table = host.get(f"/api/tables/{made['id']}?seat=0").json()
        scene, previews = table["view"]["scene"], table["aids"]["previews"]
        tokens.add(scene["tokens_left"])
        marked = {
            step: sorted(spot for fate, *spot in marks if fate == "rot")
            for step, marks in page.evaluate(FATES, [faces, scene]).items()
            if all(fate != "blocked" for fate, *_ in marks)
        }
        assert marked == {
            step: sorted([tree["row"], tree["column"]] for tree in preview["rotted"])
            for step, preview in previews.items()
        }
    assert tokens == {0, 1, 2}


def test_any_keyboard_plays_and_enter_never_stops_the_game_unasked(page, host, sit, audit):
    finger, table = Finger(page), sit(page, "orchard", [{}], EXAMPLE[:3])
    waiting(page)
    finger.key("&", "Digit1")
    for _ in range(3):
        finger.key("\N{CYRILLIC SMALL LETTER KA}", "KeyR")
    page.keyboard.press("ArrowDown")
    expect(piece(page, "confirm")).to_be_focused()
    page.keyboard.press("Enter")
    expect(piece(page, "score")).to_have_text("2")
    assert steps_of(host, table)[3] == EXAMPLE[3]

    waiting(page)
    page.keyboard.press("d")
    sheet = page.get_by_role("dialog")
    expect(sheet.get_by_role("img", name=re.compile("^Not seen yet"))).to_have_count(14)
    expect(sheet.get_by_role("img", name=re.compile("^In the orchard"))).to_have_count(2)
    expect(sheet.get_by_role("img", name=re.compile("^In the hand"))).to_have_count(2)
    audit(page)

    table = sit(page, "orchard", [{}], CORNERED, cards=6)
    expect(page.locator(".held")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".picked")).to_be_visible()
    assert steps_of(host, table) == CORNERED
    press(page, "Stop here")
    page.wait_for_selector(ENDED)
    assert steps_of(host, table)[-1] == "stop"


def test_the_companion_leaves_the_orchard_in_sight_and_says_what_it_needs(device):
    page = device("phone", reduced_motion="reduce")
    visit(page, "#/caller")
    press(page, "Follow my game")
    expect(page.locator(".caption")).to_contain_text("Lay it upright")
    press(page, "Card 6")
    expect(page.locator(".caption")).to_have_text("Which card did you draw?")
    plot = page.locator(".plot").bounding_box()
    assert piece(page, "draw 1").bounding_box()["y"] >= plot["y"] + plot["height"]
    press(page, "Hint (marks the game as assisted)")
    expect(page.locator(".caption")).to_contain_text("Then ask for a hint.")
