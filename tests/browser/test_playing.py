"""Each game from the home page to its end, and what surrounds a game."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LIVE, pass_gate, piece, play_on, press, table_in, visit, waiting
from tests.support import EXAMPLE, json_lines

TITLES = {
    "little-orchard": "The Little Orchard",
    "orchard": "Orchard",
    "acorns": "Save Your Acorns",
}
BOT = {"bot": "tips"}


@pytest.mark.parametrize("game", TITLES)
def test_a_game_is_clicked_from_the_home_page_to_its_end_and_played_again(device, host, game):
    page = device("phone")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    of_games = {url.split("/")[-1] for url in loaded if "/games/" in url}
    assert of_games == {"cover.js", "art.js", "animals.js"}  # Home loads only their pictures.
    press(page, TITLES[game], "heading")
    press(page, "Show me how" if game == "orchard" else "Play as Emily")
    play_on(page, 12)
    page.emulate_media(reduced_motion="reduce")  # Drawing each frame is most of the cost.
    assert play_on(page)
    finished = table_in(page, host)
    assert (finished["game"], finished["over"], finished["settings"]["guided"]) == (
        game,
        True,
        True,
    )
    again = page.locator(".afterwards .go")
    if game == "orchard":  # It had five cards, so there are no "other nine".
        expect(again).to_have_text("Play a whole game")
    again.click()
    page.wait_for_selector(LIVE)
    assert table_in(page, host)["id"] != finished["id"]
    visit(page, "#/")
    press(page, "Go on", "link")
    assert waiting(page)


def test_orchard_previews_a_placement_before_the_mouse_confirms_it(page, host, sit):
    sit(page, "orchard", [{}], EXAMPLE[:3])
    expect(page.locator(".spare")).to_have_count(3)  # To be tried, to be laid, and to be drawn.
    trunks = page.evaluate_handle("""[...document.querySelectorAll('.spare [fill="#9a6238"]')]""")
    piece(page, "hand-14").click()
    for _ in range(3):
        piece(page, "rotate").click()
    first = page.locator(".plot g").first.bounding_box()
    tree = first["height"] / 3
    page.mouse.click(first["x"] + 2.5 * tree, first["y"] + 2 * tree)
    expect(piece(page, "confirm")).to_have_text("Place: +2")
    assert len(table_in(page, host)["view"]["history"]) == 3
    piece(page, "confirm").click()
    expect(piece(page, "score")).to_have_text("2")
    assert table_in(page, host)["view"]["history"][3] == EXAMPLE[3]
    expect(page.locator(".held.live")).to_have_count(2)
    # The card that was laid and the one that was drawn are made of trees that were waiting.
    assert trunks.evaluate("all => all.filter((each) => each.isConnected).length") == 18
    assert trunks.evaluate("all => all.filter((each) => !each.closest('.spare')).length") == 12


def test_orchard_asks_which_tree_gets_the_last_die(page, host, sit):
    game = next(g for g in json_lines("games.jsonl") if any("die" in s for s in g["steps"]))
    before = next(n for n, step in enumerate(game["steps"]) if step.startswith("die"))
    sit(page, "orchard", [{}], game["steps"][:before], **game["options"])
    piece(page, game["steps"][before]).click()
    expect(page.locator("#commentary")).to_contain_text("The last die is set")


def test_a_reload_resumes_and_an_undo_goes_back(page, host, sit):
    sit(page, "little-orchard", [{}])
    play_on(page, 1)
    rolled = page.inner_text(".caption")
    page.reload()
    expect(page.locator(".caption")).to_have_text(rolled)
    press(page, "Menu")
    pass_gate(page)
    press(page, "Undo")
    expect(piece(page, "die")).to_have_role("button")
    assert table_in(page, host)["marks"]["practice"]


def test_a_past_game_is_watched_exported_deleted_and_imported(page, sit, tmp_path):
    sit(page, "orchard", [{"name": "Exported"}], EXAMPLE)
    visit(page, "#/history")
    press(page, "Watch", "link")
    for step in "1234":
        press(page, "One step on")
        expect(page.get_by_role("slider")).to_have_value(step)
    expect(piece(page, "score")).to_have_text("2")
    press(page, "To the end")
    expect(piece(page, "score")).to_have_text("6")
    press(page, "Past games", "link")
    with page.expect_download() as download:
        press(page, "Export")
    download.value.save_as(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["steps"][:6] == EXAMPLE
    press(page, "Delete")
    pass_gate(page)
    expect(page.get_by_text("Exported")).to_have_count(0)
    page.get_by_label("Import a game").set_input_files(tmp_path / "game.json")
    expect(page.get_by_text("Exported: 6")).to_be_visible()
    (tmp_path / "cut.json").write_text((tmp_path / "game.json").read_text()[:-20])
    page.get_by_label("Import a game").set_input_files(tmp_path / "cut.json")
    expect(page.get_by_role("alert")).to_contain_text("it is cut off")


def test_the_debrief_speaks_of_this_game_and_prints_on_one_page(page, host, sit):
    table = sit(page, "acorns", [BOT | {"name": "Zed"}, BOT], advanced=True, seed=4)
    press(page, "For parents and teachers", "link")
    account = host.get(f"/api/tables/{table}").json()["debrief"]["accounts"][0]
    for row, count in (("Turns to save", "saves"), ("Eaten", "eaten")):
        cell = page.get_by_role("row", name=row).locator("td").first
        expect(cell).to_have_text(str(account[count]))
    expect(page.locator(".questions")).to_contain_text("Zed")
    expect(page.locator(".questions")).to_contain_text("pocket money or gift money")
    saves = page.get_by_role("row", name="Turns to save").locator("td").all_inner_texts()
    assert ("same number of turns" in page.inner_text(".sheet")) == (len(set(saves)) > 1)
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 1
