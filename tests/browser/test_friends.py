from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.driver import ENDED, piece, play_on, press, visit, waiting
from tests.games.orchard.test_result_codes import CODE, OTHER, PAIR, PINNED
from windfall.games.orchard.deals import code_of, daily_deal, written


def test_an_unseen_pair_keeps_its_order_and_its_rank(device, host):
    page = device("phone", reduced_motion="reduce")
    visit(page, "#/deals")
    page.get_by_label("Paste a published challenge unseen").check()
    page.fill("textarea", f"May's challenge\n{written(PAIR[0] + PAIR[1])}")
    page.get_by_label("Playing as").press_sequentially("Ann")
    press(page, "Open")
    expect(page.get_by_role("link", name="Game 2 of the pair")).to_be_in_viewport(ratio=0.9)
    press(page, "Game 1 of the pair", "link")
    press(page, "Play this deal")
    play_on(page, taps=2)
    waiting(page)
    for costly in ("Undo", "Hint (marks the game as assisted)"):
        press(page, costly)
        expect(page.get_by_role("dialog")).to_contain_text("This is your ranked attempt")
        press(page, "Cancel")
    page.go_back()
    press(page, "Start another attempt")
    press(page, "Cancel")
    press(page, "Go on")
    expect(page.locator(".stakes")).to_have_text("first attempt")
    assert play_on(page)
    page.locator(ENDED).get_by_role("button", name="Play the other nine").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    second = host.get(f"/api/deals/{code_of(PAIR[1])}?player=Ann").json()["mine"]
    assert (second["attempts"], second["known"]) == (1, False)


def test_a_link_and_a_thread_fill_boards_that_fit_a_phone(device, audit):
    page = device("phone", reduced_motion="reduce")
    visit(page, f"#/deal/{CODE}+AK12?by=Bartholomew+Featherstonehaugh")
    expect(page.get_by_role("row", name="Bartholomew Featherstonehaugh")).to_contain_text("known")
    assert page.locator(".scroller").evaluate("box => box.scrollWidth <= box.clientWidth")
    page.fill("textarea", f"> {CODE}\nMine: {OTHER}, and {OTHER[:-1]}U")
    press(page, "Add these results")
    expect(page.get_by_text("has a slip in it")).to_be_in_viewport()
    audit(page)
    press(page, f"Deal {code_of(PINNED[OTHER][1])}: 1 result", "link")
    expect(page.get_by_role("row", name="1. Someone as claimed")).to_be_visible()
    page.fill("textarea", f"{OTHER} (by Bo)")
    press(page, "Add these results")
    expect(page.get_by_role("row", name="1. Bo as claimed")).to_be_visible()
    expect(page.get_by_role("link", name="See")).to_have_count(0)


@pytest.mark.needs_numba
def test_todays_deal_follows_the_devices_date_over_midnight(device):
    page = device("wide-phone", reduced_motion="reduce", timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime.fromisoformat("2031-06-01T23:59+12:00"))
    visit(page, "#/deals")
    expect(page.locator("time").first).to_contain_text("June 1")
    page.clock.set_fixed_time(datetime.fromisoformat("2031-06-02T00:01+12:00"))
    expect(page.locator(f'[href$="{code_of(daily_deal(date(2031, 6, 2)))}"]')).to_be_visible()
    visit(page, "#/")
    page.get_by_role("button", name="Orchard deal").click()
    expect(page.locator(".stakes")).to_contain_text("par ", timeout=90_000)
    waiting(page)
    caption, score = page.locator(".caption").bounding_box(), piece(page, "score").bounding_box()
    assert caption["y"] + caption["height"] <= score["y"]
