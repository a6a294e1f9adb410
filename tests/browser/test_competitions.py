import codecs
import json

import pytest
from playwright.sync_api import expect

import windfall
from tests.browser.driver import ENDED, piece, play_on, press, visit, waiting
from tests.support import record
from windfall.games.orchard.deals import code_of
from windfall.games.orchard.posts import single_result


def test_a_season_is_played_from_its_import_to_its_end(device, audit, tmp_path):
    page = device("phone", reduced_motion="reduce")
    sheet = tmp_path / "Winter.csv"
    visit(page, "#/seasons")
    audit(page)
    sheet.write_text("cards;target\n1 2 3;0")
    page.set_input_files("[type=file]", sheet)
    expect(page.get_by_role("alert")).to_contain_text("line 2")
    press(page, "Close")
    rows = "Cards;Target;Highest\n4 7 8 3 14 18 2 10 9;0;1\n12 6 15 7 13 5 18 8 4;0;52"
    sheet.write_text(rows, encoding="utf-16")
    page.set_input_files("[type=file]", sheet)
    for number in (1, 2):
        press(page, f"Play deal {number}")
        waiting(page)
        expect(page.locator(".stakes")).to_contain_text(
            ("target 0record 15 barrows", "target 0record 526 barrows")[number - 1]
        )
        expect(
            page.get_by_role("button", name="Undo").or_(page.get_by_title("Hint"))
        ).to_have_count(0)
        assert play_on(page)
        expect(page.locator(".finale")).to_contain_text("You reached the target of 0.")
        expect(page.locator(".stakes")).to_contain_text("6 barrows")
        page.locator(".afterwards .go").click()
        page.wait_for_selector("tbody")
        page.reload()
    expect(page.get_by_text("Season complete")).to_be_visible()
    expect(page.get_by_role("img", name="6 barrows left")).to_be_visible()
    cells = page.locator("tbody tr").last.locator("td")
    expect(cells.nth(1)).to_have_text("52")
    expect(cells.nth(2)).to_have_text("50", timeout=90_000)
    audit(page)
    visit(page, "#/statistics")
    expect(page.locator(".figure").first).to_have_text("2Games")
    expect(page.get_by_text("Practice games and imported ones are left out")).to_be_visible()
    audit(page)
    with page.expect_download() as download:
        press(page, "Export as CSV")
    assert len(download.value.path().read_text().splitlines()) == 3
    assert download.value.path().read_bytes().startswith(codecs.BOM_UTF8)
    assert download.value.suggested_filename == "orchard.csv"


@pytest.mark.needs_numba
def test_a_companion_game_follows_real_cards_to_a_hint_and_a_review(device, audit):
    page = device(reduced_motion="reduce")
    visit(page, "#/caller")
    press(page, "Follow my game")
    waiting(page)
    audit(page)
    for card in (6, 14, 16):
        press(page, f"Card {card}")
    expect(piece(page, "hand-16")).to_have_role("button")
    press(page, "Hint (marks the game as assisted)")
    expect(piece(page, "hint-0")).to_be_focused(timeout=90_000)
    page.keyboard.press("Enter")
    expect(piece(page, "confirm")).to_be_focused()
    page.keyboard.press("Enter")
    expect(piece(page, "draw 6")).to_have_role("img")
    assert play_on(page)
    press(page, "Review", "link")
    expect(page.get_by_role("button", name="Turn 1: the best move")).to_be_visible(timeout=90_000)


def test_the_caller_calls_each_card_once_and_survives_a_reload(page, audit):
    visit(page, "#/caller")
    called = []
    for number in range(18):
        press(page, "Call the other nine" if number == 9 else "Call the next card")
        called.append(page.locator(".called").evaluate("card => card.firstChild.data"))
        if number == 4:
            page.reload()
    assert sorted(called) == sorted(f"Card {card}" for card in range(1, 19))
    audit(page)


def test_a_code_is_played_compared_with_a_friend_and_shared(device, audit, tmp_path):
    page = device("phone", permissions=["clipboard-read", "clipboard-write"])
    code = code_of((6, 14, 16))
    visit(page, "#/deals")
    audit(page)
    page.fill("textarea", code.lower())
    press(page, "Open")
    friend = record(
        steps=windfall.solve("6 14 16").steps, options={"cards": 3}, seats=[{"name": "<i>Bo"}]
    )
    (tmp_path / "bo.json").write_text(json.dumps(friend))
    page.set_input_files("[type=file]", tmp_path / "bo.json")
    expect(page.get_by_role("row", name="1. <i>Bo as claimed")).to_be_visible()
    expect(page.get_by_role("link", name="See")).to_have_count(0)
    press(page, "Play this deal")
    assert play_on(page)
    page.wait_for_selector(ENDED)
    press(page, "Share")
    texts = []
    for label in ("Copy the result", "Copy for BoardGameGeek"):
        press(page, label)
        texts.append(page.evaluate("navigator.clipboard.readText()"))
        assert (single_result(texts[-1])[1].deal, "http" in texts[-1]) == ((6, 14, 16), False)
    audit(page)
    with page.expect_download() as download:
        press(page, "Save a picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    visit(page, "#/deals")
    page.fill("textarea", texts[0])
    press(page, "Open")
    expect(page.get_by_text("was here already")).to_be_visible()
    expect(page.get_by_role("link", name="See")).to_have_count(2)
    audit(page)
