"""Orchard's puzzles, the points lost in the statistics, and stopping a search."""

import pytest
from playwright.sync_api import expect

import windfall
from tests.app.users import CARDS, finished
from tests.browser.driver import piece, press, visit, waiting
from windfall.app.orchard.puzzle_list import listed
from windfall.core.steps import Step
from windfall.games.orchard.deck import Placement

SLOW = {"timeout": 90_000}

# A real proof may end before Stop is pressed. This one reports, in two pieces, and never ends.
ENDLESS_PROOF = """() => {
    const real = window.fetch;
    window.fetch = async (address, request) => {
        if (!request?.body?.includes('"search":true')) return real(address, request);
        return new Response(new ReadableStream({ start(stream) {
            for (const text of ['{"progress": {"best": 41, "posi', 'tions": 12345}}\\n'])
                stream.enqueue(new TextEncoder().encode(text));
            request.signal.onabort = () => stream.error((window.hungUp = true));
        }}));
    };
}"""


def lay(page, steps, step):
    """By the keys. A card can go two trees beyond the orchard, so it is counted from there."""
    scene, place = windfall.start("orchard").after_all(steps).scene(0), Placement.read(step)
    rows, columns = zip(*(tree.spot for tree in scene.trees), strict=True)
    waiting(page)
    page.keyboard.press(str(scene.hand.index(place.card) + 1))
    for key, times in (
        ("r", place.turn // 90),
        ("ArrowUp", max(rows) - min(rows) + 3),
        ("ArrowLeft", max(columns) - min(columns) + 3),
        ("ArrowDown", place.row - min(rows) + 2),
        ("ArrowRight", place.column - min(columns) + 2),
    ):
        for _ in range(times):
            page.keyboard.press(key)
    piece(page, "confirm").click()


def play_as(page, name):
    page.evaluate("name => localStorage['windfall.name'] = JSON.stringify(name)", name)


@pytest.mark.needs_numba
def test_a_puzzle_is_missed_then_solved_and_that_is_kept_for_its_player(page, audit):
    number, puzzle = next(
        (number, each)
        for number, each in enumerate(listed()["easy"], 1)
        if Placement.read(each.answer).card != Placement.read(each.other).card
    )
    play_as(page, "Ada")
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
    for name, solved in (("Ben", 0), (" ADA", 1)):
        play_as(page, name)
        visit(page, "#/puzzles")
        expect(easy).to_contain_text(f"Solved: {solved} of 40. At the first try: 0.")
    audit(page)
    press(page, "Delete puzzle progress")
    press(page, "Delete")
    expect(easy).to_contain_text("Solved: 0 of 40.")


@pytest.mark.needs_numba
def test_a_game_is_reviewed_into_points_lost_a_habit_and_puzzles(page, host, audit):
    table = finished(host, "Cy", CARDS)
    play_as(page, "Cy")
    visit(page, "#/statistics")
    page.route("**/api/statistics/losses?*", lambda route: None, times=1)
    press(page, "Review 1 new game")
    expect(page.locator(".losses [role=status]")).to_contain_text("1 game to go", **SLOW)
    press(page, "Stop")
    page.unroute_all()
    expect(page.locator(".panel:has(.losses)")).to_be_focused()
    press(page, "Review 1 new game")
    expect(page.locator(".costliest strong")).to_have_text("Missing points on offer", **SLOW)
    turns = host.get(f"{table.url}/review").json()["turns"]
    lost = page.locator(".losses .figure strong").first.inner_text()
    assert float(lost) == pytest.approx(sum(turn["lost"] for turn in turns), abs=0.051)
    audit(page)

    press(page, "Practise with puzzles", "link")
    page.locator(".puzzle-sets .panel").last.get_by_role("link", name="Start").click()
    worst = max(turns, key=lambda turn: turn["lost"])
    steps = host.get(f"{table.url}/record").json()["steps"][: worst["number"]]
    lay(page, steps, Step(worst["played"]["step"]))
    expect(page.locator(".puzzle-words")).to_contain_text("You played that", **SLOW)


def test_a_search_shows_its_progress_and_stop_hangs_up_and_keeps_the_cards(page):
    page.route("**/api/coach?*", lambda route: route.fulfill(json={"ready": True}))
    visit(page, "#/solve")
    page.evaluate(ENDLESS_PROOF)
    page.fill("textarea", "#5, #3, #9")
    press(page, "Solve")
    expect(page.locator(".figure strong")).to_have_text(["41", "12,345"])
    press(page, "Stop")
    expect(page.locator("textarea")).to_have_value("#5, #3, #9")
    assert page.evaluate("window.hungUp")
