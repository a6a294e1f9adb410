import pytest
from playwright.sync_api import expect

from tests.browser.driver import LIVE, piece, play_on, press, visit, waiting
from tests.support import EXAMPLE

SLOW = {"timeout": 90_000}


@pytest.mark.needs_numba
def test_a_hint_is_tried_and_the_game_is_reviewed_and_tried_again(page, host, sit, audit):
    table = sit(page, "orchard", [{}], EXAMPLE[:3], cards=5)
    waiting(page)
    press(page, "Hint (marks the game as assisted)")
    piece(page, "hint-0").click(**SLOW)
    audit(page)
    assert play_on(page)
    assert host.get(f"/api/tables/{table}").json()["marks"]["assisted"]
    press(page, "Review", "link")
    expect(page.locator(".turns .panel").first).to_contain_text("The best move.", **SLOW)
    best = host.get(f"/api/tables/{table}/solution").json()["score"]
    expect(page.locator(".figure").last).to_have_text(f"{best}Best possible")
    audit(page)
    press(page, "Step through the best line", "link")
    press(page, "To the end")
    expect(piece(page, "score")).to_have_text(str(best))
    page.go_back()
    press(page, "Try again from here")
    page.wait_for_selector(LIVE)
    expect(piece(page, "hand-14")).to_be_visible()


@pytest.mark.needs_numba
def test_a_typed_deal_is_solved_and_the_first_wait_is_explained(page, audit):
    visit(page, "#/solve")
    page.fill("textarea", "15 18 18")
    press(page, "Solve")
    expect(page.get_by_role("alert")).to_contain_text("card 18", **SLOW)
    audit(page)
    page.route("**/api/coach?*", lambda route: route.fulfill(json={"ready": False}))
    page.fill("textarea", "#15, #18, #17")
    press(page, "Solve")
    expect(page.get_by_role("status")).to_contain_text("Getting the coach ready")
    page.unroute("**/api/coach?*")
    expect(page.locator(".banner")).to_have_text("Best possible: 6, proved", **SLOW)
    audit(page)
