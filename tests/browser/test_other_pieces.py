"""A record with a designer's deck, dice and tokens, in the page."""

from playwright.sync_api import expect

from tests.browser.driver import press, visit

DECK = " ".join(["AA/PP/UU"] * 18)
CARD = "apple apple; pear pear; plum plum"


def test_a_designers_game_is_played_and_reviewed_with_its_own_pieces(page, sit):
    pieces = {"cards": 3, "deck": DECK, "dice": 7, "tokens": 1}
    steps = ["draw 1", "draw 2", "draw 3"]
    sit(page, "orchard", [{"name": "Ada"}], steps, **pieces)
    expect(page.get_by_role("button", name=CARD)).to_have_count(2)
    expect(page.locator(".supply")).to_have_text(["×7", "×7", "×7", "×1", "×0"])  # noqa: RUF001
    press(page, "Hint (marks the game as assisted)")
    expect(page.locator(".caption")).to_contain_text("fitted to the box", timeout=60_000)

    steps += ["place 2 0,0 0", "place 3 0,0 0"]
    table = sit(page, "orchard", [{"name": "Ada"}], steps, **pieces)
    expect(page.get_by_text("on no scoreboard")).to_be_visible()
    visit(page, f"#/review/{table}")
    expect(page.get_by_role("button", name="Best: 18")).to_be_visible(timeout=60_000)
    expect(page.get_by_text("fitted to the box")).to_be_visible()
    press(page, "Next turn")
    press(page, "Try a move")
    expect(page.get_by_role("button", name=CARD)).to_have_count(2)
