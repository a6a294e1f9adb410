"""On a device that people share, an Acorns hand is face up only in its owner's turn."""

import re

from playwright.sync_api import expect

from tests.api import Room
from tests.browser.driver import LIVE, SIZES, pass_gate, piece, play_on, press, resize, waiting

PERSON, BOT = {}, {"bot": "tips"}
CARD = re.compile(r'"\d acorns?"')
# Notes each change to the page at which a card in a hand has a face, and whose turn is shown.
WATCH_HANDS = """
window.faceUp = new Set();
new MutationObserver(() => {
  const at = (key) => document.querySelector(`[data-piece="${key}"]`)?.getBoundingClientRect();
  const centre = (key) => at(key) && Math.round((at(key).x + at(key).width / 2) / 8);
  for (const face of document.querySelectorAll('[data-piece^="hand-"] text')) {
    const seat = face.closest(".piece").dataset.piece.split("-")[1];
    const lit = Math.abs(centre("spotlight") - centre(`squirrel-${seat}`)) <= 1;
    faceUp.add(`${seat} ${lit ? "in" : "out of"} turn`);
  }
}).observe(document.body, { childList: true, subtree: true });
"""
HIDE_TAB = """
Object.defineProperty(document, "hidden", { value: true, configurable: true });
document.dispatchEvent(new Event("visibilitychange"));
delete document.hidden;
"""


def shown(page):
    """Whether a hand is in the DOM, and whether it is in the accessibility tree."""
    drawn = page.locator('[data-piece^="hand-"] text').count()
    return bool(drawn), bool(CARD.search(page.locator("body").aria_snapshot()))


def expect_covered(page):
    expect(page.locator('[data-piece^="hand-"] text')).to_have_count(0)
    assert shown(page) == (False, False)
    assert not re.search(r"(collects|takes|dealt) \d", page.text_content("body"))


def undo(page):
    press(page, "Menu")
    pass_gate(page)
    press(page, "Undo")
    expect(page.get_by_role("log")).to_contain_text("undone")


def test_a_hand_is_covered_through_a_bots_turn(page, sit):
    sit(page, "acorns", [PERSON, BOT, PERSON])
    page.evaluate(WATCH_HANDS)
    play_on(page, 5)
    expect(piece(page, "open")).to_have_accessible_name("I am Jack: show my cards")
    assert page.evaluate("[...faceUp]") == ["0 in turn"]
    expect_covered(page)


def test_a_hand_is_covered_through_a_remote_players_turn(device, server, host):
    room = Room(host, "acorns", 1, options={"first": 0})
    page = device(link=f"http://windfall.test:{server.port}/", reduced_motion="reduce")
    page.get_by_label("The room\u2019s code").fill(room.code)
    press(page, "Join")
    for count, character in enumerate(("Jack", "Oliver"), 1):
        press(page, character)
        expect(page.get_by_text("on this device", exact=True)).to_have_count(count)
    (table,) = room.start()
    while table.look()["legal"]:
        table.step_on()
    play_on(page, 9)
    assert shown(page) == (True, True)
    page.locator(LIVE).click()
    expect(page.locator(".caption")).to_contain_text("It is Guest 0")
    expect_covered(page)


def test_a_hand_is_covered_until_it_is_asked_for_again_after_anything_unusual(page, sit):
    def go_unanswered(page):
        page.evaluate("window.fetch = () => new Promise(() => {}); 0")
        page.locator(LIVE).last.click()
        page.clock.run_for(3100)

    def open_the_gate(page):
        press(page, "Menu")
        expect(page.locator('[data-piece^="hand-"] text')).to_have_count(0)
        press(page, "Never mind")

    page.clock.install()
    sit(page, "acorns", [PERSON, PERSON])
    play_on(page, 4)
    for happening in (
        lambda page: page.context.set_offline(True),
        lambda page: page.evaluate(HIDE_TAB),
        lambda page: press(page, "Hide my cards"),
        lambda page: page.reload(),
        open_the_gate,
        undo,
    ):
        assert shown(page) == (True, True)
        happening(page)
        expect(piece(page, "open")).to_be_visible()
        expect_covered(page)
        page.context.set_offline(False)
        page.clock.run_for(1000)  # A lost feed tries again after this long.
        expect(page.locator(".caption")).to_contain_text("Tap your squirrel")
        play_on(page, 1)
    assert shown(page) == (True, True)
    go_unanswered(page)
    expect_covered(page)


def test_one_person_among_bots_is_asked_once_and_can_still_cover_their_hand(page, sit):
    sit(page, "acorns", [PERSON, BOT])
    play_on(page, 5)
    page.evaluate(HIDE_TAB)
    assert shown(page) == (True, True)
    press(page, "Hide my cards")
    expect_covered(page)
    assert "peeking" not in page.inner_text(".caption")


def test_the_next_players_button_is_never_under_the_last_tap_or_on_the_tree(page, sit):
    def apart(box, x, y):
        return not (0 <= x - box["x"] <= box["width"] and 0 <= y - box["y"] <= box["height"])

    sit(page, "acorns", [PERSON, PERSON])
    play_on(page, 4)
    tree = piece(page, "tree").bounding_box()
    for _ in range(4):
        page.mouse.click(tree["x"] + tree["width"] * 0.9, tree["y"] + tree["height"] / 2)
        expect(piece(page, "open")).to_have_accessible_name("I am Emily: show my cards")
    expect_covered(page)
    for size in [*SIZES, (320, 568), (768, 1024), (700, 690)]:
        resize(page, size)
        first, tree = piece(page, "open").bounding_box(), piece(page, "tree").bounding_box()
        assert first["x"] > tree["x"] + tree["width"] or not (
            -first["height"] < first["y"] - tree["y"] < tree["height"]
        )
        x, y = first["x"] + first["width"] / 2, first["y"] + first["height"] / 2
        page.mouse.click(x, y)
        expect(page.get_by_role("button", name="Hide my cards")).to_be_visible()
        page.evaluate(HIDE_TAB)
        waiting(page)
        assert apart(piece(page, "open").bounding_box(), x, y)
