from playwright.sync_api import expect

from tests.app import users
from tests.browser.driver import piece, play_on, press, visit, waiting
from tests.browser.orchard import HINT, skip_searches


def test_a_season_is_played_from_its_import_to_its_end(device, host, audit, tmp_path, monkeypatch):
    solved = skip_searches(monkeypatch)
    page = device("phone", reduced_motion="reduce")
    sheet = tmp_path / "Winter.csv"
    visit(page, "#/seasons")
    page.get_by_text("A club\u2019s sheet").click()
    audit(page)
    sheet.write_text("cards;target\n1 2 3;0")
    page.set_input_files("[type=file]", sheet)
    expect(page.get_by_role("alert")).to_contain_text("line 2")
    press(page, "Close")
    rows = "Cards;Target;Highest\n4 7 8 3 14 18 2 10 9;0;1\n12 6 15 7 13 5 18 8 4;0;52"
    sheet.write_text(rows, encoding="utf-16")
    page.set_input_files("[type=file]", sheet)
    expect(page.locator("h1")).to_have_text("Winter")
    games = f"/api/seasons/{page.url.split('/')[-1]}/games"

    url = f"/api/tables/{users.post(host, games)['id']}"
    seen = users.get(host, url, seat=0)
    for _ in range(7):  # Well enough to beat the record.
        previews = seen["aids"]["previews"]
        step = max(previews, key=lambda each: previews[each]["gain"], default=seen["legal"][0])
        seen = users.post(host, f"{url}/steps", {"version": seen["version"], "step": step}, seat=0)
    press(page, "Play deal 1")
    waiting(page)
    expect(page.locator(".stakes")).to_contain_text("target 0record 15 barrows")
    expect(page.get_by_role("button", name="Undo").or_(page.get_by_title("Hint"))).to_have_count(0)
    assert play_on(page)
    expect(page.locator(".finale")).to_contain_text("You reached the target of 0.")
    expect(page.locator(".stakes")).to_contain_text("6 barrows")
    page.locator(".afterwards .go").click()
    expect(page.get_by_role("button", name="Play deal 2")).to_be_visible()

    users.play_on(host, users.post(host, games)["id"])
    expect(page.get_by_text("Season complete")).to_be_visible()
    expect(page.get_by_role("img", name="6 barrows left")).to_be_visible()
    expect(page.locator("tbody tr").last.locator("td")).to_contain_text(["0", "52", "50"])
    assert [deal[0] for deal in solved] == [
        4,
        12,
    ]  # Once each, through many reloads.
    audit(page)


def test_the_caller_calls_each_card_once_and_the_companion_says_what_it_needs(device, audit):
    page, called = device("phone", reduced_motion="reduce"), []
    visit(page, "#/caller")
    for number in range(18):
        if number in (0, 9):
            press(page, "Call the other nine" if number else "Call the next card")
        else:
            page.keyboard.press("Enter")
        page.locator(".called + p", has_text=f"{number % 9 + 1} of 9").wait_for()
        called.append(page.locator(".called").evaluate("card => card.firstChild.data"))
        if number == 8:
            page.reload()
    assert sorted(called) == sorted(f"Card {card}" for card in range(1, 19))
    audit(page)

    press(page, "Follow my game")
    expect(page.locator(".caption")).to_contain_text("Lay it upright")
    audit(page)
    press(page, "Card 6")
    expect(page.locator(".caption")).to_have_text("Which card did you draw?")
    press(page, "Card 7")
    press(page, "Undo")
    expect(piece(page, "draw 7")).to_have_role("button")  # It is in sight before the undo, too.
    expect(page.locator(".stakes")).to_have_text("cards known")
    plot = page.locator(".plot").bounding_box()
    assert piece(page, "draw 1").bounding_box()["y"] >= plot["y"] + plot["height"]
    press(page, HINT)
    expect(page.locator(".caption")).to_contain_text("Then ask for a hint.")
