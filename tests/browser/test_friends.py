import pytest
from playwright.sync_api import expect

from tests.app import users
from tests.browser.driver import ENDED, play_on, press, visit, waiting
from tests.browser.orchard import HINT, ONE_MISTAKE, skip_searches
from tests.games.orchard.test_result_codes import CODE, OTHER, PAIR, PINNED
from tests.support import record
from windfall.games.orchard.deals import code_of, written
from windfall.games.orchard.posts import single_result


@pytest.fixture(autouse=True)
def no_searches(monkeypatch):
    skip_searches(monkeypatch)


def test_an_unseen_pair_keeps_its_order_and_its_rank(device, host):
    page = device("phone", reduced_motion="reduce")
    visit(page, "#/deals")
    page.fill("textarea", "In sight")
    page.get_by_label("Paste a published challenge unseen").check()
    expect(page.locator("textarea.concealed")).to_be_empty()
    page.fill("textarea", f"May's challenge\n{written(PAIR[0] + PAIR[1])}\n4 7 8 3 l4 18 2 10 9")
    player = users.get(host, "/api/players")["current"]["id"]
    users.ask(host, "PUT", f"/api/players/{player}", {"name": "Ann"})
    press(page, "Open")
    expect(page.get_by_role("link", name="Game 2 of the pair")).to_be_in_viewport(ratio=0.9)
    told = "Deals found: 2.Lines that were not understood: 3."
    expect(page.locator(".panel > .outcome")).to_contain_text(told)
    press(page, "Game 1 of the pair", "link")
    press(page, "Play this deal")
    play_on(page, taps=2)
    waiting(page)
    for costly in ("Undo", HINT):
        press(page, costly)
        expect(page.get_by_role("dialog")).to_contain_text("This is your ranked attempt")
        press(page, "Cancel")
    table = page.url.split("/")[-1].split("?")[0]
    page.go_back()
    press(page, "Start another attempt")
    press(page, "Cancel")
    users.play_on(host, table, steps=6)
    press(page, "Go on")
    expect(page.locator(".stakes")).to_have_text("first attempt")
    assert play_on(page)
    page.locator(ENDED).get_by_role("button", name="Play the other nine").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    second = host.get(f"/api/deals/{code_of(PAIR[1])}?viewer=Ann").json()["mine"]
    assert (second["attempts"], second["known"]) == (1, False)
    visit(page, "#/history")
    page.locator(".past li", has_text="Result").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("dialog")).to_contain_text("your leagues and your streak")


def test_a_code_is_played_and_shared_and_friends_fill_boards_that_fit_a_phone(device, host, audit):
    page = device(
        "phone", reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"]
    )
    code = code_of((6, 14, 16))
    visit(page, "#/deals")
    audit(page)
    page.fill("textarea", code.lower())
    press(page, "Open")
    friend = record(steps=ONE_MISTAKE, options={"cards": 3}, seats=[{"name": "<i>Bo"}])
    users.post(host, "/api/records", friend)
    expect(page.get_by_role("row", name="1. <i>Bo as claimed")).to_be_visible()
    expect(page.get_by_role("link", name="See")).to_have_count(0)
    press(page, "Share")  # Before playing, there is only the deal to share.
    expect(page.locator(".shared-text")).to_have_text(code)
    press(page, "Close")
    press(page, "Play this deal")
    assert play_on(page)
    page.wait_for_selector(ENDED)
    expect(page.locator(".afterwards .go")).to_have_text("Share")
    expect(page.get_by_role("link", name="Home")).to_have_attribute("href", "#/new/orchard")
    press(page, "Share")
    press(page, "Share with no name")
    page.get_by_text("Other ways to share").click()
    texts = []
    for label in ("Copy the result", "Copy for BoardGameGeek"):
        press(page, label)
        texts.append(page.evaluate("navigator.clipboard.readText()"))
        assert (single_result(texts[-1])[1].deal, "http" in texts[-1]) == ((6, 14, 16), False)
    press(page, "Copy the deal alone")
    assert page.evaluate("navigator.clipboard.readText()") == code
    audit(page)
    with page.expect_download() as download:
        press(page, "Save a picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    visit(page, "#/deals")
    page.fill("textarea", texts[0])
    press(page, "Open")
    expect(page.get_by_text("was here already")).to_be_visible()
    expect(page.get_by_role("link", name="See")).to_have_count(2)
    press(page, "Share")  # Whoever gave no name is not asked again.
    expect(page.locator(".shared-text")).to_have_text(texts[0])

    visit(page, f"#/deal/{CODE}+AK12?by=Bartholomew+Featherstonehaugh")
    expect(page.get_by_role("row", name="Bartholomew Featherstonehaugh")).to_contain_text("known")
    expect(page.get_by_role("rowheader", name="Bartholomew")).not_to_contain_text("1.")
    assert page.locator(".scroller").evaluate("box => box.scrollWidth <= box.clientWidth")
    page.fill("textarea", f"> {CODE}\nMine: {OTHER}, and {OTHER[:-1]}U")
    press(page, "Add these results")
    expect(page.get_by_text("has a slip in it")).to_be_in_viewport()
    audit(page)
    press(page, f"Deal {code_of(PINNED[OTHER][1])}: 1 result", "link")
    expect(page.get_by_role("row", name="1. Someone as claimed")).to_be_visible()
    page.fill("textarea", f"\x1b[0m{OTHER} (by Bo)")
    press(page, "Add these results")
    expect(page.get_by_role("row", name="1. Bo as claimed")).to_be_visible()
    expect(page.get_by_role("link", name="See")).to_have_count(0)
