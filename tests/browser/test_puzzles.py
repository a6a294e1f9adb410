"""Orchard's puzzles and statistics."""

import codecs

import pytest
from playwright.sync_api import expect

from tests.browser.driver import press, visit
from tests.browser.orchard import SLOW, lay, play_as, short_game_that_counts, skip_searches, stall
from windfall.app.orchard.puzzle_list import listed
from windfall.games.orchard.deck import Placement


@pytest.mark.needs_numba
def test_a_puzzle_is_missed_then_solved_and_that_is_kept(page, host, audit):
    number, puzzle = next(
        (number, each)
        for number, each in enumerate(listed()["easy"], 1)
        if Placement.read(each.answer).card != Placement.read(each.other).card
    )
    play_as(page, host, "Ada")
    visit(page, f"#/puzzle/easy/{number}")
    verdict = page.locator(".puzzle-words [role=status]")
    lay(page, puzzle.steps, puzzle.other)
    expect(verdict).to_contain_text("Try again", **SLOW)
    lay(page, puzzle.steps, puzzle.answer)
    expect(verdict).to_contain_text("Yes, that is the best move!")
    audit(page)
    press(page, "Compare")
    expect(verdict).to_contain_text("Of the other moves, none scores more now")
    press(page, "Next puzzle", "link")
    expect(page.locator("h1")).to_have_text(f"Easy puzzle {number + 1}")
    press(page, "Show the answer")
    expect(verdict).to_contain_text("This is the best move.")

    easy = page.locator(".puzzle-sets .panel").first
    press(page, "Back", "link")
    expect(easy).to_contain_text("Solved: 1 of 40. At the first try: 0.")
    audit(page)
    press(page, "Delete puzzle progress")
    press(page, "Delete")
    expect(easy).to_contain_text("Solved: 0 of 40.")


@pytest.mark.needs_numba
def test_a_game_is_counted_and_reviewed_into_a_habit_and_puzzles(page, host, audit, monkeypatch):
    solved = skip_searches(monkeypatch)
    play_as(page, host, "Cy")
    table = short_game_that_counts(monkeypatch, host, "Cy")
    visit(page, "#/statistics")
    expect(page.locator(".figure").first).to_have_text("1Game")
    expect(page.get_by_text("Practice games and imported ones are left out")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Export as CSV")
    sheet = download.value.path().read_bytes()
    assert (len(sheet.splitlines()), sheet[:3]) == (2, codecs.BOM_UTF8)
    assert download.value.suggested_filename == "orchard.csv"

    stall(page, "/api/statistics/losses")
    press(page, "Review 1 new game")
    expect(page.locator(".losses [role=status]")).to_contain_text("1 game to go", **SLOW)
    page.wait_for_function("() => window.fetch.toString().includes('[native code]')", **SLOW)
    press(page, "Stop")
    expect(page.get_by_role("button", name="Review 1 new game")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".costliest strong")).to_have_text("Missing points on offer", **SLOW)
    expect(page.locator(".panel:has(.losses)")).to_be_focused()
    turns = host.get(f"{table.url}/review").json()["turns"]
    lost = page.locator(".losses .figure strong").first.inner_text()
    assert float(lost) == pytest.approx(sum(turn["lost"] for turn in turns), abs=0.051)
    assert len(solved) == 1  # No reload began that search again.
    audit(page)

    press(page, "Practise with puzzles", "link")
    page.locator(".puzzle-sets .panel").last.get_by_role("link", name="Start").click()
    press(page, "Show the answer")
    worst = max(turns, key=lambda turn: turn["lost"])
    assert page.url.endswith(f"#/puzzle/mine/{table.id}/{worst['number']}")
