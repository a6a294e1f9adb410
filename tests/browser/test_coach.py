import re

import pytest
from playwright.sync_api import expect

from tests.api import Api
from tests.browser.driver import LIVE, piece, play_on, press, visit
from tests.browser.orchard import HINT, ONE_MISTAKE, SLOW, lay, stall
from windfall.app.orchard.searches import Searches

EXPERTS = "Expert\N{RIGHT SINGLE QUOTATION MARK}s"


def words(page):
    return page.locator(".analysis-words")


@pytest.mark.needs_numba
def test_real_cards_are_followed_to_hints_that_say_why_and_to_a_review(page, host, audit):
    table = Api(host, "orchard", [{}], options={"cards": 4}, settings={"real_cards": True})
    for card in (6, 14):
        table.send(f"draw {card}").raise_for_status()
    with page.expect_request(re.compile("/api/coach")):  # It is made ready before it is asked.
        visit(page, f"#/play/{table.id}")
    press(page, "Card 16")
    expect(piece(page, "hand-16")).to_have_role("button")
    press(page, HINT)
    expect(piece(page, "hint-0")).to_contain_text("Expect", **SLOW)
    expect(piece(page, "hint-0")).to_be_focused()
    assert table.look()["marks"]["assisted"]
    expect(page.locator(".stakes")).to_contain_text("assisted")
    chips = page.locator(".hint-chips button")
    colours = chips.evaluate_all("all => all.map((chip) => chip.style.cssText.match(/#\\w+/)[0])")
    assert len(set(colours)) == 3
    for colour in colours:
        expect(page.locator(f'.plot [fill="{colour}"]').first).to_be_in_viewport()
    piece(page, "hint-2").click()
    expect(page.locator(".hints p")).to_contain_text(re.compile(r"move 3.*\. .*against"))
    audit(page)
    piece(page, "hint-0").press("Enter")
    expect(piece(page, "confirm")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".hints")).to_be_hidden()
    expect(piece(page, "draw 6")).to_have_role("img")
    assert play_on(page)
    press(page, "Review", "link")
    expect(page.get_by_role("button", name="Turn 1: the best move")).to_be_visible(**SLOW)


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
    page.keyboard.press("e")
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
    lay(page, ONE_MISTAKE[:4], turn["played"]["step"], cards=3)
    expect(words(page)).to_contain_text("That is the move that you played.")
    audit(page)
    lay(page, ONE_MISTAKE[:4], turn["expert"]["step"], cards=3)
    expect(words(page)).to_contain_text("You found it")
    press(page, "Finish")

    press(page, "Next turn")
    press(page, "Play on from here, as practice")
    page.wait_for_selector(f".display {LIVE}")
    expect(piece(page, "hand-14")).to_be_visible()


@pytest.mark.needs_numba
def test_a_typed_deal_is_refused_or_stopped_or_solved_and_a_wait_is_explained(
    page, audit, monkeypatch
):
    async def unready(_):
        return False

    visit(page, "#/solve")
    page.fill("textarea", "15 18 18")
    with monkeypatch.context() as patch:
        patch.setattr(Searches, "ready", unready)
        press(page, "Solve")
        expect(page.get_by_role("status")).to_contain_text("Getting the coach ready")
    expect(page.get_by_role("alert")).to_contain_text("Card 18", **SLOW)
    audit(page)

    stall(page, "/api/solve", '{"progress": {"best": 41, "posi', 'tions": 12345}}\n')
    page.fill("textarea", "#15, #18, #17")
    press(page, "Solve")
    expect(page.locator(".figure strong")).to_have_text(["41", "12,345"])
    press(page, "Stop")
    expect(page.locator("textarea")).to_have_value("#15, #18, #17")
    assert page.evaluate("window.hungUp")

    press(page, "Solve")
    expect(page.locator(".banner")).to_have_text("Best possible: 6, proved", **SLOW)
    expect(piece(page, "hand-17")).to_be_visible()
    audit(page)
