"""Past games and replays tell a result as its game means it."""

import re

from playwright.sync_api import expect

from tests.browser.driver import press, visit

BOTS = [{"bot": "tips", "name": "Ann"}, {"bot": "tips", "name": "Bo"}]
PICKERS = [{"bot": "perfect", "name": "Ann"}, {"bot": "perfect", "name": "Bo"}]


def told(page, table):
    """The newest line in Past games, once the replay is seen to end on the same words."""
    visit(page, "#/history")
    line = page.locator(".games li").first
    expect(line).to_contain_text(re.compile("(Imported from|result code or) a file"))
    expect(line).not_to_contain_text("as claimed")
    words = line.locator(".about p").first.inner_text()
    visit(page, f"#/replay/{table}")
    expect(page.locator(".result-strip")).to_be_hidden()
    press(page, "To the end")
    expect(page.locator(".result-strip:visible")).to_have_text(words)
    return words


def test_a_team_wins_or_loses_together(page, sit):
    for path, words in (
        (20, "Ann and Bo won together, with every cherry picked."),
        (3, "The raven reached the tree before Ann and Bo had picked it."),
    ):
        assert told(page, sit(page, "little-orchard", PICKERS, path=path, head_start=2)) == words


def test_acorns_names_its_winner_and_choosing_a_hand_keeps_the_replays_place(page, host, sit):
    table = sit(page, "acorns", BOTS, seed=2)
    view = host.get(f"/api/tables/{table}").json()["view"]
    (winner,), (ann, bo) = view["winners"], view["scores"]
    assert told(page, table) == f"{BOTS[winner]['name']} won. Ann: {ann} and Bo: {bo}"
    page.get_by_role("slider").fill("12")
    expect(page.locator(".result-strip")).to_be_hidden()
    page.get_by_label("Whose hand to show").select_option("Bo")
    expect(page.locator(".display:not([inert]) [data-piece=hand-1-0]")).to_have_role("img")
    expect(page.get_by_role("slider")).to_have_value("12")
