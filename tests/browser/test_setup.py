"""Set-up, and children who come back. tests/page/setup.test.mjs has set-up's rules."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.api import Api
from tests.browser.driver import (
    ENDED,
    pass_gate,
    piece,
    play_on,
    press,
    resize,
    set_up,
    table_in,
    visit,
    waiting,
)
from windfall.tables.database import FILE_NAME


def started(page, host):
    waiting(page)
    return table_in(page, host)


def add(host, name, character="amelia"):
    return host.post("/api/children", json={"name": name, "character": character}).json()["id"]


def names(host):
    return [child["name"] for child in host.get("/api/children").json()["children"]]


def player_of(page, squirrel):
    return page.get_by_label(f"Who plays {squirrel}?")


def name_at(page, squirrel):
    return page.get_by_label(f"Name of {squirrel}\u2019s player")


def starters(page):
    return page.locator(".starters .choice")


def test_a_child_grows_a_garden_comes_back_in_two_taps_and_is_deleted(page, host, finish):
    set_up(page, "acorns")
    name_at(page, "Amelia").fill("Wilhelmina")
    set_up(page, "little-orchard")
    name_at(page, "Amelia").fill("Wilhelmina")
    page.get_by_text("More choices").click()
    page.get_by_label("Hops to the tree").fill("3")
    press(page, "Play")
    finish(started(page, host)["id"])
    page.wait_for_selector(ENDED)
    press(page, "Wilhelmina\u2019s garden", "link")
    expect(page.locator(".gift")).to_have_count(3)
    visit(page, "#/")
    press(page, "Wilhelmina\u2019s garden", "link")
    press(page, "Play The Little Orchard")
    table = started(page, host)
    assert (table["seats"][0]["name"], table["view"]["options"]["path"]) == ("Wilhelmina", 20)
    visit(page, "#/children")
    expect(page.locator(".child")).to_have_count(0)
    pass_gate(page)
    expect(page.get_by_role("checkbox")).to_have_count(0)
    page.click(".child summary")
    expect(page.locator(".remembering")).to_contain_text("too little to tell")
    for help_ in ("Memory helper", "Flower cards sorted"):
        page.get_by_label(help_).click()
    page.get_by_label("Name", exact=True).fill("Wilma")
    press(page, "Delete…")
    expect(page.get_by_role("dialog")).to_contain_text("Wilma, their garden and their 2 games")
    (child,) = host.get(f"/api/tables/{table['id']}").json()["children"]
    assert child["helps"] == ["helper", "sorted"]
    press(page, "Delete for good")
    expect(page.get_by_text("Nobody is remembered")).to_be_visible()
    assert "Wil" not in page.evaluate("JSON.stringify([localStorage, history.state])")


def test_all_that_is_chosen_outlasts_the_rules_back_and_a_reload_and_is_played(page, host):
    set_up(page, "acorns")
    player_of(page, "Oliver").select_option("new")
    name_at(page, "Oliver").fill("<b>Zoë</b>")
    player_of(page, "Jack").select_option("bot:tips")
    page.locator('[name="first"][value="oliver"]').check()
    page.get_by_text("More choices").click()
    page.get_by_label("Fair start").check()
    page.get_by_label("With Grandpa and friends").check()
    expect(page.get_by_label("Fair start")).to_be_disabled()
    page.get_by_label("play out every hand").check()
    page.get_by_label("Cards of 1 acorn").fill("7")
    page.locator('a[href="#/rules/acorns"]').click()
    page.wait_for_selector(".rules")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(starters(page)).to_have_text(["Amelia", "Jack", "<b>Zoë</b>"])
        expect(page.locator('[name="first"][value="oliver"]')).to_be_checked()
        expect(page.get_by_label("With Grandpa and friends")).to_be_checked()
        expect(page.locator("summary")).to_contain_text("Cards of 1 acorn: 7")
    press(page, "Play")
    table = started(page, host)
    seats = [(seat["character"], bool(seat["bot"])) for seat in table["seats"]]
    assert seats == [("amelia", False), ("jack", True), ("oliver", False)]
    chosen = {"first": 2, "advanced": True, "ending": "play-out", "ones": 7, "fair_start": False}
    assert chosen.items() <= table["view"]["options"].items()
    assert not table["settings"].get("guided")
    expect(page.locator(".caption")).to_contain_text("<b>Zoë</b>")


def test_a_fair_start_is_in_the_jar_and_the_expert_can_be_played(page, host):
    set_up(page, "acorns")
    player_of(page, "Jack").select_option("Plans ahead")
    page.get_by_text("More choices").click()
    page.get_by_label("Fair start").check()
    for label in ("1 acorn", "2 acorns", "5 acorns"):
        page.get_by_label(f"Cards of {label}").fill("4")
    press(page, "Play")
    table = started(page, host)
    assert table["seats"][1]["bot"] == "expert"
    expect(piece(page, "jar-1")).to_have_accessible_name(re.compile("holds 4 acorns"))
    assert play_on(page)
    page.locator(f'{ENDED} a[href*="debrief"]').click()
    expect(page.get_by_text("fair start")).to_contain_text("Amelia 0 and Jack 4")


def test_odds_and_bad_numbers_are_told_in_plain_words_and_a_refusal_remembers_nobody(page, host):
    set_up(page, "little-orchard")
    more, hops, note = page.locator("summary"), page.get_by_label("Hops to the tree"), ".note"
    expect(page.locator(".choice small")).to_contain_text(["8 games in 10", "1 game in 8"])
    page.get_by_role("radio", name="Not far").check()
    expect(page.locator(note)).to_contain_text("1 game in 8. Remembering every card, it wins every")
    more.click()
    expect(hops).to_have_value("6")
    hops.fill("5")
    expect(page.locator('[name="difficulty"]:checked')).to_have_count(0)
    expect(page.locator(note)).to_contain_text("1 game in 12. Remembering every card, it wins 9")
    page.get_by_label("Raven\u2019s head start").fill("3")
    for typed, reason in (("99", "must be a whole number from"), ("3", "which are set to 3")):
        hops.fill(typed)
        more.click()
        press(page, "Play")
        expect(page.get_by_role("alert")).to_be_in_viewport()
        expect(page.get_by_role("alert")).to_contain_text(reason)
    assert names(host) == []
    page.get_by_label("A head start").check()
    press(page, "Show me how")
    expect(piece(page, "raven")).to_have_accessible_name("The raven, 20 hops from the tree")


def test_bots_alone_are_watched_on_purpose_and_never_remembered(page):
    set_up(page, "acorns")
    amelia = player_of(page, "Amelia")
    amelia.select_option("bot:tips")
    press(page, "Play")
    press(page, "Never mind")
    expect(amelia).to_have_value("new")
    amelia.select_option("bot:tips")
    press(page, "Play")
    pass_gate(page)
    page.wait_for_selector(".stage")
    set_up(page, "acorns")
    expect(amelia).to_have_value("new")


def test_all_of_set_up_shows_above_play_on_a_tablet_and_orchards_on_a_phone(page):
    for game in ("little-orchard", "acorns", "orchard"):
        set_up(page, game)
        for note in page.locator(".note, .choice small").all():
            expect(note).not_to_be_empty()
        assert page.locator(".choosing").evaluate("box => box.scrollHeight <= box.clientHeight")
    for size in ("phone", (390, 664)):
        resize(page, size)
        last = page.locator(".elsewhere .button").last.bounding_box()
        assert last["y"] + last["height"] < page.locator(".begin").bounding_box()["y"]


def test_a_typed_name_seats_its_child_once_and_set_up_follows_what_is_stored(page, host):
    ben, mia = add(host, "Ben", "jack"), add(host, "Mia", "oliver")
    host.put(f"/api/children/{mia}", json={"helps": ["tips"]})
    set_up(page, "acorns")
    expect(starters(page)).to_have_text(["Amelia", "Ben"])
    player_of(page, "Amelia").select_option("new")
    name_at(page, "Amelia").fill("mia")
    page.keyboard.press("Tab")
    player_of(page, "Emily").select_option("new")
    expect(page.locator(".own-helps")).to_have_text("Mia has tips.")
    name_at(page, "Emily").fill("Mia")
    press(page, "Play")
    first, second, _ = started(page, host)["children"]
    assert (first["id"], names(host)) == (mia, ["Ben", "Mia", "Mia (2)"])
    page.go_back()
    pass_gate(page)
    expect(starters(page)).to_have_text(["Mia", "Mia (2)", "Ben"])
    host.delete(f"/api/children/{second['id']}")
    host.put(f"/api/children/{ben}", json={"character": "oliver"})
    expect(starters(page)).to_have_text(["Mia", "Ben"])
    expect(player_of(page, "Oliver")).to_have_value(ben)


def test_set_up_takes_no_poke_while_its_game_opens(page, host):
    held = []
    set_up(page, "little-orchard")
    page.route("**/api/tables?*", lambda route: held.append(route), times=1)
    rules = page.get_by_role("link", name="How to play").bounding_box()
    with page.expect_request("**/api/tables?*"):
        press(page, "Play")
    expect(page.locator(".opening")).to_be_visible()
    page.mouse.click(rules["x"] + 20, rules["y"] + 20)
    assert page.url.endswith("#/setup/little-orchard")
    held[0].continue_()
    assert len(started(page, host)["seats"]) == 1
    expect(piece(page, "raven")).to_have_accessible_name("The raven, 20 hops from the tree")
    raven, stage = piece(page, "raven").bounding_box(), page.locator(".stage").bounding_box()
    assert raven["y"] >= stage["y"]


def test_a_parent_adds_a_child_and_sets_the_level_that_their_games_start_at(page, host, data):
    damaged = add(host, "Mouldy", "emily")
    with closing(sqlite3.connect(data / FILE_NAME)) as database, database:
        database.execute("INSERT INTO levels VALUES (?, '[')", [damaged])
    set_up(page, "little-orchard")
    page.get_by_label("A head start").check()
    visit(page, "#/children")
    pass_gate(page)
    expect(page.locator(".child")).to_contain_text("is damaged")
    page.click(".child summary")
    press(page, "Delete…")
    press(page, "Delete for good")
    expect(page.locator(".child")).to_have_count(0)
    page.get_by_label("A new child\u2019s name").fill("Jack")
    page.keyboard.press("Enter")
    page.get_by_role("combobox", name="Level in The Little").select_option("usual")
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Jack")
    set_up(page, "little-orchard")
    expect(page.get_by_role("radio", name="Not far")).to_be_checked()
    visit(page, "#/")
    press(page, "Jack\u2019s garden", "link")
    press(page, "Play The Little Orchard")
    table = started(page, host)
    assert table["view"]["options"]["path"] == 6
    expect(page.locator(".name-tag")).to_have_text(["Jack"])
    assert table["settings"]["guided"]
    page.go_back()
    pass_gate(page)
    way_on = page.get_by_role("link", name="Go on with The Little Orchard")
    expect(way_on).to_have_attribute("href", f"#/play/{table['id']}")
    host.delete(f"/api/children/{table['children'][0]['id']}")
    expect(page.get_by_role("link", name="Back to the games")).to_be_visible()


def test_four_childrens_ending_fits_a_phone(device, host):
    page = device("phone", reduced_motion="reduce")
    children = [add(host, name) for name in ("Mia", "Ben", "Maximiliana-Josephine", "Zoë")]
    options = {"ones": 8, "twos": 8, "fives": 4}
    table = Api(host, "acorns", [{}] * 4, options=options, children=children)
    table.finish()
    visit(page, f"#/play/{table.id}")
    expect(page.locator(".name-plate")).to_have_text(names(host))
    expect(page.locator(f"{ENDED} .to-garden")).to_have_count(4)
    for each in page.locator(".afterwards .button, .tally li").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    assert page.locator(".afterwards .go").evaluate("go => go.scrollWidth <= go.clientWidth")
