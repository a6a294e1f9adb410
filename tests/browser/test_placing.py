"""Orchard's table: dragging, the view, the deck and the keys."""

import re

import pytest
from playwright.sync_api import expect

import windfall
from tests.browser.driver import (
    ENDED,
    LIVE,
    piece,
    play_on,
    press,
    tree_box,
    tree_size,
    viewport,
    waiting,
)
from tests.browser.finger import Finger
from tests.browser.orchard import HINT
from tests.support import EXAMPLE, play_out

# Every place for the last of six cards would rot a tree.
CORNERED = ["draw 15", "draw 14", "draw 5", "place 14 1,-2 90", "draw 16", "place 5 -1,-2 90"]
CORNERED += ["draw 2", "place 16 -2,-1 270", "draw 3", "place 2 -3,-1 180"]


# After these, two trees want the last die.
LAST_DIE = (7, 2, 11, 3, 10, 6, 18, 9, 14)
TO_THE_LAST_DIE = ["2 0,0 90", "11 2,-1 90", "3 3,-1 90", "10 4,-1 0", "6 6,-1 0", "9 6,-1 270"]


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
    hint_only(page, "stop")
    expect(page.get_by_role("button", name="Stop here")).to_be_focused()
    expect(page.locator(".picked")).to_have_count(0)
    assert steps_of(host, table) == CORNERED
    page.keyboard.press("Enter")
    page.wait_for_selector(ENDED)
    assert steps_of(host, table)[-1] == "stop"


def hint_only(page, step):
    """Ask for a hint, get this step without a search, and press its chip."""
    hints = [{"step": step, "expected": 9}]
    comparisons = [{"standing": "best", "behind": 0, "reason": None}]
    answer = {"hints": hints, "comparisons": comparisons, "ready": True}
    page.route(re.compile("/api/(.*/hints|coach)"), lambda route: route.fulfill(json=answer))
    page.get_by_role("button", name=HINT).press("Enter")
    expect(page.get_by_role("button", name="Hint 1")).to_be_focused()
    page.keyboard.press("Enter")
    page.unroute_all()


def focused(page, role, name):
    return expect(page.get_by_role(role, name=re.compile(name))).to_be_focused()


def try_from_the_grid(page, card, row, column, turn):
    """Only by what a screen reader says."""
    keys, cell = page.keyboard, page.get_by_role("grid").locator(":focus")
    held = page.get_by_role("button", name=f"Card {card}, by rows")
    for _ in range(1 + turn // 90):  # Picked, and then turned.
        held.press("Enter")
    keys.press("g")
    at = [int(number) for number in re.findall(r"(?:row|column) (-?\d+)", cell.inner_text())]
    for by, back, on in ((row - at[0], "Up", "Down"), (column - at[1], "Left", "Right")):
        for _ in range(abs(by)):
            keys.press(f"Arrow{on if by > 0 else back}")
    keys.press("Enter")


def test_a_whole_game_is_played_by_roles_names_and_keys_alone(page, host, sit, audit):
    page.evaluate("() => { Element.prototype.animate = () => console.error('something moved'); }")
    table, keys = sit(page, "orchard", [{}], deal=LAST_DIE), page.keyboard
    heard, grid = page.get_by_role("log"), page.get_by_role("grid", name="The orchard")
    focused(page, "button", "^Card 2, by rows")
    expect(grid.get_by_role("row")).to_have_count(7)
    for key, name in (
        ("g", "^(?!empty).* at row 0, column 0$"),
        ("End", "^empty at row 0, column 3$"),
        ("Control+Home", "row -2, column -2$"),
        ("ArrowUp", "row -2, column -2$"),
        ("2", "row -2, column -2: the card adds its"),
        ("Enter", "row -2, column -2: the card adds its"),
        ("Escape", "row -2, column -2$"),
    ):
        keys.press(key)
        focused(page, "gridcell", name)
    expect(heard).to_contain_text("Move the card so that it covers a tree.")
    assert grid.locator("[tabindex='0']").count() == 1

    for turn in TO_THE_LAST_DIE:
        card, row, column, rotation = map(int, re.split("[ ,]", turn))
        try_from_the_grid(page, card, row, column, rotation)
        focused(page, "button", "^Place: ")
        where = f"at row {row}, column {column}, turned {rotation}."
        expect(heard.locator("p").last).to_contain_text(re.compile(f"{where}.*: a match"))
        keys.press("Enter")
        expect(heard).to_contain_text(f"Card {card} is laid {where} Score: ")
        expect(page.locator(f"{LIVE}:focus")).to_be_visible()

    wanting = grid.get_by_role("gridcell", name="waiting for the last die")
    expect(wanting).to_have_count(2)
    before, (row, column) = steps_of(host, table), re.findall(r"-?\d+", wanting.last.inner_text())
    hint_only(page, f"die {row},{column}")
    focused(page, "button", f"at row {row}, column {column}$")
    assert steps_of(host, table) == before
    audit(page)
    wanting.last.press("Enter")
    expect(heard).to_contain_text("The last die is set.")
    assert steps_of(host, table)[len(before)] == f"die {row},{column}"

    # A touch screen reader's double tap comes as a press with no force, or as a bare click.
    waiting(page)
    first, second = (grid.get_by_role("gridcell", name=f"row 1, column {n}") for n in (0, 1))
    x, y = middle(first)
    first.dispatch_event("pointerdown", {"clientX": x, "clientY": y})
    expect(heard.locator("p").last).to_contain_text("at row 1, column 0, turned")
    second.dispatch_event("click")
    expect(heard.locator("p").last).to_contain_text("at row 1, column 1, turned")
    assert play_on(page, 9, lambda _: (keys.press("n"), keys.press("Enter")))
    expect(page.get_by_role("dialog", name="A harvest of")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0
