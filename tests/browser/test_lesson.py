"""The lesson's papers and steps, and the sheets of a class's tables."""

import json
import re

from playwright.sync_api import expect

from tests.api import Api
from tests.browser.driver import ENDED, LIVE, pass_gate, press, use_language, visit
from tests.pupils import ScriptedPupil, tables_of


def pages(page):
    """On paper as narrow as A4 and as short as Letter."""
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
    return len(re.findall(rb"/Type /Page\b", page.pdf(width="210mm", height="11in", margin=margin)))


def test_each_paper_is_one_page_in_every_language(page):
    for address in ("plan/younger", "plan/older", "worksheet/younger", "worksheet/older"):
        visit(page, f"#/lesson/{address}")
        expect(
            page.get_by_text("in 35 minutes" if "plan" in address else "My savings")
        ).to_be_visible()
        for language in ("de", "es", "fr", "pt", "ar", "en"):
            use_language(page, language)
            assert pages(page) == 1, (address, language)


def game_at(table, host):
    """The game that a table's device is playing, with its tokens."""
    table.wait_for_selector(f"{LIVE}, {ENDED}")
    sitting = json.loads(table.evaluate("localStorage['windfall.lesson.table']"))
    game = sitting["games"][table.url.split("?")[0][-1]]
    return Api.at(host, game["id"], {int(seat): each for seat, each in game["tokens"].items()})


def test_a_teacher_leads_a_table_that_has_no_host_key(page, device, server, host, audit):
    def type_in(code, said):
        page.get_by_label("Type the code").fill(code)
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_contain_text(said)

    visit(page, "#/lesson/links")
    page.get_by_label("Ages 8 to 10").check()
    page.get_by_label("name, if you like").fill("<b>Owls")
    press(page, "Start the lesson")
    table = device("phone", link=f"{server.url}/", reduced_motion="reduce")
    table.locator("input.code").fill(page.inner_text(".invitation .code"))
    table.keyboard.press("Enter")
    table.wait_for_selector(".table-size")
    linked = {"ones": 4, "twos": 4, "fives": 5, "first": 1, "ending": "play-out"}
    query = "&".join(f"{name}={value}" for name, value in linked.items())
    first_screen = f"#{table.url.split('#')[1]}"
    visit(table, f"{first_screen}?{query}")
    press(table, "3 players")
    first = game_at(table, host)
    assert (linked | {"players": 3}).items() <= first.look()["view"]["options"].items()
    assert first.look()["settings"]["lesson"]  # So it has no music.
    assert host.get("/api/children").json()["children"] == []
    entries = table.evaluate("navigation.entries().slice(-2).map(({ url }) => url.split('#')[1])")
    assert entries[0] == f"{first_screen[1:]}?{query}"  # So Back finds the gate, in a new tab too.

    press(table, "Menu")  # Time is up before they have finished.
    pass_gate(table)
    press(table, "Round 2")
    table.wait_for_url("**/table-round/2")
    second = game_at(table, host)
    assert (second.look()["view"]["options"]["advanced"], len(second.tokens)) == (True, 3)
    kept = [str(sum(game.finish()["view"]["scores"])) for game in (first, second)]
    visit(table, "#/table-round/1")
    codes = [table.inner_text(f"{ENDED} .code")]
    press(table, "Round 2")
    table.wait_for_url("**/table-round/2")
    visit(table, first_screen)  # This may be the next class, but no one tap replaces the game.
    expect(table.get_by_role("link", name="Back to your game")).to_be_visible()
    expect(table.locator(".table-size")).to_have_count(0)
    press(table, "New players")
    expect(table.locator(".table-size")).to_have_count(4)
    table.reload()
    press(table, "Back to your game", "link")
    table.wait_for_url("**/table-round/2")
    table.reload()
    codes.append(table.inner_text(f"{ENDED} .code"))
    table.locator(ENDED).get_by_role("button", name="The code of round 1").click()
    expect(table.get_by_role("dialog", name="round 1").locator(".code")).to_have_text(codes[0])

    press(page, "Next: Rules", "link")
    expect(page.get_by_text("one treat today")).to_be_visible()  # The question for ages 8 to 10.
    press(page, "Talk 1", "link")
    expect(page.get_by_text("Type the tables\u2019 codes at the step Round 1")).to_be_visible()
    press(page, "Round 1", "link")
    type_in(codes[0][:3], "12 characters, and this has 3")
    type_in(codes[1], "is from round 2")
    type_in(codes[0].lower(), "is counted")
    type_in(codes[0], "counted already")
    audit(page)
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("Tables counted: 0")).to_be_visible()
    press(page, "Add")
    expect(page.get_by_text("Tables counted: 1")).to_be_visible()
    press(page, "Talk 2", "link")
    page.get_by_role("button", name="One more: Share mine").click(click_count=3)
    page.get_by_role("spinbutton", name="Keep mine").fill("12")
    with page.expect_response(lambda answer: "12" in (answer.request.post_data or "")):
        page.keyboard.press("Tab")
    page.reload()
    expect(page.locator(".totals tr:last-child strong")).to_have_text(kept)
    assert [each.input_value() for each in page.locator(".hands input").all()] == ["3", "0", "12"]
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    audit(page)
    assert pages(page) == 1
    press(page, "Back", "link")
    expect(page.locator(".kept-lessons")).to_contain_text("<b>Owls")
    press(page, "Delete")
    pass_gate(page)
    press(page, "Delete the lesson")
    expect(page.locator(".kept-lessons")).to_have_count(0)
    expect(table.get_by_text("How many are at your table?")).to_be_visible()
    expect(table.get_by_text("Back to your game")).to_have_count(0)


def test_every_table_of_a_class_has_a_sheet(page, host):
    opened = host.post("/api/classes", json={"options": {"ones": 7, "twos": 7, "fives": 7}}).json()
    pupils = [ScriptedPupil(host, name) for name in ("Sam", "Sam", "", "Al", "Bo")]
    for pupil in pupils:
        pupil.join(opened["code"])
    host.post(f"/api/classes/{opened['id']}/rounds", json={"number": 1})
    tables_of(pupils)[1].play()
    visit(page, f"#/class-sheets/{opened['id']}/1")
    titles = [re.compile(rf"Table {number}, round 1, \w+ \d+, \d{{4}}") for number in (1, 2)]
    expect(page.locator(".sheet > h2:first-child")).to_have_text(titles)
    expect(page.locator(".accounts thead th")).to_contain_text(["Sam", "Sam (2)", "Pupil 3"])
    expect(page.get_by_text("did not finish")).to_have_count(1)
    assert pages(page) == 2
