"""Orchard's home and its calendar."""

from datetime import date, datetime
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.app import users
from tests.browser.driver import ENDED, piece, press, table_in, visit, waiting
from tests.browser.orchard import TODAY
from windfall.app.orchard.searches import Searches
from windfall.games.orchard.deals import code_of, daily_deal

PLACES = """() => [...document.querySelectorAll(".plots :is(.go, .at-once, .side-path)")]
    .map((each) => each.getBoundingClientRect().toJSON())"""


def test_todays_first_card_is_two_taps_away_and_a_missed_day_is_played_from_the_calendar(
    device, host, audit, monkeypatch
):
    searched = []

    async def par(_, deal):
        searched.append(deal)
        return 40

    monkeypatch.setattr(Searches, "par", par)
    page = device("wide-phone", reduced_motion="reduce", timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime.fromisoformat("2031-06-01T23:59+12:00"))
    visit(page, "#/new/orchard")
    expect(page.locator("time")).to_contain_text("June 1")
    expect(page.locator(".figure").first).to_have_text("40Par")
    places = page.evaluate(PLACES)
    other = users.post(host, "/api/tables", {"game": "orchard", "seats": [{}]})["id"]
    resume = page.get_by_role("link", name="Go on with your game")
    expect(resume).to_have_attribute("href", f"#/play/{other}")
    page.clock.set_fixed_time(datetime.fromisoformat("2031-06-02T00:01+12:00"))
    expect(page.locator("time")).to_contain_text("June 2")
    assert page.evaluate(PLACES) == places

    visit(page, "#/")
    press(page, "Orchard", "heading")
    press(page, TODAY)
    assert waiting(page)
    expect(page.locator(".stakes")).to_have_text("par 40first attempt")
    caption, score = page.locator(".caption").bounding_box(), piece(page, "score").bounding_box()
    assert caption["y"] + caption["height"] <= score["y"]
    game = table_in(page, host)["id"]
    assert users.board(host, code_of(daily_deal(date(2031, 6, 2))))["mine"]["playing"] == game
    page.go_back()
    expect(page.locator(".today > .go")).to_have_text("Go on with today\u2019s deal")

    press(page, "Calendar", "link")
    focus, chosen = page.locator(":focus"), page.locator(".month + div > .panel").first
    expect(page.get_by_role("button", name="The month after")).to_be_disabled()
    press(page, "Tuesday, June 3, 2031; still to come")
    expect(chosen).to_have_text("Tuesday, June 3still to come")
    page.keyboard.press("ArrowUp")
    expect(focus).to_have_accessible_name("Tuesday, May 27, 2031; not played")
    expect(page.get_by_role("heading", name="The deal of May 2031")).to_be_visible()
    press(chosen, "Play this deal")
    waiting(page)
    expect(page.locator(".stakes")).to_have_text("par 40first attempt")
    asked = []
    page.on("request", lambda request: asked.append(urlsplit(request.url).path.split("/")[-1]))
    (points,) = users.play_on(host, table_in(page, host)["id"])["view"]["scores"]
    page.wait_for_selector(ENDED)
    expect(page.locator(".finale")).to_contain_text("the deal of May 27, 2031. Played late")
    assert [each for each in asked if each in ("stakes", "ending")] == ["ending"]
    page.go_back()
    day = page.locator("[aria-selected=true] button")
    told = f"Tuesday, May 27, 2031; harvest of {points}; par 40; played late"
    expect(day).to_have_accessible_name(told)
    expect(day.locator("strong, .lead")).to_have_text([str(points), f"{points - 40:+}"])
    audit(page)
    assert set(searched) == {daily_deal(date(2031, *each)) for each in ((6, 1), (6, 2), (5, 27))}
