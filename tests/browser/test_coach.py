import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LIVE, imported, piece, press, visit, waiting
from tests.support import EXAMPLE

SLOW = {"timeout": 90_000}
EXPERTS = "Expert\N{RIGHT SINGLE QUOTATION MARK}s"
ONE_MISTAKE = [*EXAMPLE[:3], "place 16 2,0 270", "place 14 2,-2 270"]


def words(page):
    return page.locator(".analysis-words")


def make(page, step):
    """Place a card by the keyboard, trying each of its fits until the wanted one is shown."""
    where = page.evaluate(
        f"async (step) => (await {imported('games/orchard/coach.js')}).moveName(step)", step
    )
    for _ in range(60):
        page.keyboard.press("n")
        if where in page.locator("#commentary p").last.text_content():
            return page.keyboard.press("Enter")
    raise AssertionError(f"{step} was never offered")


@pytest.mark.needs_numba
def test_hints_are_told_apart_and_say_why(page, host, sit, audit):
    table = sit(page, "orchard", [{}], EXAMPLE[:5], cards=5)
    waiting(page)
    press(page, "Hint (marks the game as assisted)")
    expect(piece(page, "hint-0")).to_contain_text("Expect", **SLOW)
    assert host.get(f"/api/tables/{table}").json()["marks"]["assisted"]
    expect(page.locator(".stakes")).to_contain_text("assisted")
    chips = page.locator(".hint-chips button")
    colours = chips.evaluate_all("all => all.map((chip) => chip.style.cssText.match(/#\\w+/)[0])")
    assert len(set(colours)) == 3
    for colour in colours:
        expect(page.locator(f'.plot [fill="{colour}"]').first).to_be_in_viewport()
    piece(page, "hint-2").click()
    expect(page.locator(".hints p")).to_contain_text(re.compile(r"move 3.*\. .*against"))
    audit(page)
    piece(page, "confirm").click()
    expect(page.locator(".hints")).to_be_hidden()


@pytest.mark.needs_numba
def test_a_game_is_analysed_its_mistake_put_right_and_a_turn_tried_again(page, host, sit, audit):
    table = sit(page, "orchard", [{}], ONE_MISTAKE, cards=3)
    press(page, "Review", "link")
    best = host.get(f"/api/tables/{table}/solution").json()["score"]
    turn = host.get(f"/api/tables/{table}/review").json()["turns"][1]
    expect(page.locator(".figure").last).to_have_text(f"{best}Best possible", **SLOW)
    figures = [float(text) for text in page.locator(".figure strong").all_inner_texts()]
    assert sum(figures[:3]) == pytest.approx(best)
    audit(page)

    page.keyboard.press("End")
    expect(words(page)).to_contain_text(f"This lost about {turn['lost']:.1f} points.")
    expect(words(page)).to_contain_text(f"It scores +{turn['reason']['values']['gain']} now")
    press(page, EXPERTS)
    expect(piece(page, "score")).to_have_text(f"{turn['expert']['expected']:.0f}")
    page.reload()
    expect(page.get_by_role("button", name=EXPERTS, pressed=True)).to_be_visible()
    audit(page)

    press(page, f"Best: {best}")
    expect(words(page)).to_contain_text("Turn 1")
    press(page, "Next turn")
    expect(piece(page, "score")).to_have_text(str(best))

    page.get_by_role("button", name="You: ").click()
    press(page, "Learn from your mistakes")
    expect(words(page)).to_contain_text("Mistake 1 of 1, on turn 2")
    expect(words(page)).not_to_contain_text("It scores")
    make(page, turn["played"]["step"])
    expect(words(page)).to_contain_text("That is the move that you played.")
    audit(page)
    make(page, turn["expert"]["step"])
    expect(words(page)).to_contain_text("You found it")
    press(page, "Finish")

    press(page, "Next turn")
    press(page, "Play on from here, as practice")
    page.wait_for_selector(f".display {LIVE}")
    expect(piece(page, "hand-14")).to_be_visible()


@pytest.mark.needs_numba
def test_a_typed_deal_is_solved_and_the_first_wait_is_explained(page, audit):
    visit(page, "#/solve")
    page.fill("textarea", "15 18 18")
    press(page, "Solve")
    expect(page.get_by_role("alert")).to_contain_text("Card 18", **SLOW)
    audit(page)
    page.route("**/api/coach?*", lambda route: route.fulfill(json={"ready": False}))
    page.fill("textarea", "#15, #18, #17")
    press(page, "Solve")
    expect(page.get_by_role("status")).to_contain_text("Getting the coach ready")
    page.unroute("**/api/coach?*")
    expect(page.locator(".banner")).to_have_text("Best possible: 6, proved", **SLOW)
    expect(piece(page, "hand-17")).to_be_visible()
    audit(page)
