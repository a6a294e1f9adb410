"""A child in their garden. tests/app/test_gardens.py and tests/page have its rules."""

from playwright.sync_api import expect

from tests.api import Api
from tests.browser.driver import press, resize, visit

ENDLESS = "document.getAnimations().some((each) => each.effect.getTiming().iterations > 9)"


def test_a_child_picks_places_saves_spends_and_moves_by_taps_and_by_dragging(device, host):
    page = device("phone", reduced_motion="no-preference")
    child = host.post("/api/children", json={"name": "Mia"}).json()["id"]
    box = {"ones": 0, "twos": 0, "fives": 16}
    table = Api(host, "acorns", children=[child, None], options=box)
    saved = table.finish()["view"]["scores"][0]

    def places():
        placed = host.get(f"/api/children/{child}/garden").json()["placed"]
        return [(thing["x"], thing["y"]) for thing in placed]

    visit(page, f"#/garden/{child}")
    resize(page, (820, 1180))
    page.wait_for_selector(".gift")
    assert page.locator(".garden-tray").evaluate("tray => tray.scrollHeight <= tray.offsetHeight")
    resize(page, "phone")
    press(page, "Close")
    assert not page.evaluate(ENDLESS)
    page.emulate_media(reduced_motion="reduce")
    press(page, "Open your present")
    page.locator(".gift").first.click()
    page.locator(".spot").last.click()
    expect(page.locator(".says")).to_contain_text(f"You saved {saved} acorns!")
    press(page, "A tree house, for 150 acorns")
    expect(page.locator(".says")).to_contain_text(f"You still need {150 - saved} acorns.")
    press(page, "A ball, for 10 acorns")
    expect(page.locator(".leaving")).to_have_count(2)
    press(page, "Have it now")
    expect(page.locator(".spot").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".jar-button")).to_have_accessible_name(f"Your jar: {saved - 10} acorns")
    assert places() == [(90, 96), (10, 57)]

    press(page, "A ball")
    press(page, "Move: A ball")
    press(page, "Place 11, beside a friend")
    ball = page.get_by_role("button", name="A ball", exact=True)
    expect(ball).to_be_focused()
    assert places()[1] == (31, 83)
    ball.hover()
    page.mouse.down()
    page.mouse.move(270, 0, steps=2)
    with page.expect_response(lambda answer: answer.request.method == "PUT"):
        page.mouse.up()
    assert places()[1] == (75, 47)

    visit(page, f"#/garden/{child}")
    expect(page.locator(".grown")).to_have_count(2)
    expect(page.locator(".parcel, .garden-tray")).to_have_count(0)
