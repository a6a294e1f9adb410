"""Orchard's table: dragging, the view, the deck and the keys."""

import re

import pytest
from playwright.sync_api import expect

import windfall
from tests.browser.driver import ENDED, piece, press, tree_box, tree_size, viewport, waiting
from tests.browser.finger import Finger
from tests.support import EXAMPLE, play_out

# Every place for the last of six cards would rot a tree.
CORNERED = ["draw 15", "draw 14", "draw 5", "place 14 1,-2 90", "draw 16", "place 5 -1,-2 90"]
CORNERED += ["draw 2", "place 16 -2,-1 270", "draw 3", "place 2 -3,-1 180"]


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def seventh_turn():
    """The steps before it, in a game of a bot's."""
    return play_out(windfall.start("orchard"), 2, windfall.bot("orchard", "greedy", 2)).history[:15]


def steps_of(host, table):
    return host.get(f"/api/tables/{table}").json()["view"]["history"]


def test_a_finger_carries_a_card_turns_it_and_pinches_the_orchard(device, host, sit):
    page = device("phone", has_touch=True, reduced_motion="reduce")
    finger = Finger(page, "touch")
    for size in ("phone", "wide-phone"):
        page.set_viewport_size(viewport(size))
        carry(page, finger, host, sit(page, "orchard", [{}], EXAMPLE[:3]))
        sit(page, "orchard", [{}], seventh_turn())
        pinch(page, finger)


def carry(page, finger, host, table):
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


def pinch(page, finger):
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
    page.keyboard.press("n")
    expect(piece(page, "confirm")).to_contain_text("Place: ")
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
