"""The lesson's papers and links, and the sheets of a class's tables."""

import re

from playwright.sync_api import expect

from tests.browser.driver import press, table_in, use_language, visit
from tests.pupils import ScriptedPupil, tables_of


def pages(page):
    """On paper as narrow as A4 and as short as Letter."""
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
    return len(re.findall(rb"/Type /Page\b", page.pdf(width="210mm", height="11in", margin=margin)))


def test_each_paper_is_one_page_in_every_language(page):
    for address in ("plan/younger", "plan/older", "worksheet/younger", "worksheet/older"):
        visit(page, f"#/lesson/{address}")
        for language in ("de", "es", "fr", "pt", "ar", "en"):
            use_language(page, language)
            assert pages(page) == 1, (address, language)


def test_a_link_sets_the_rules_and_every_table_of_a_class_has_a_sheet(page, host):
    visit(page, "#/lesson")
    expect(page.get_by_role("heading", name="in 35 minutes")).to_be_visible()
    press(page, "Links for shared devices", "link")
    address, links = page.get_by_label("The address of"), page.locator(".round-links a")
    address.fill("javascript://")
    expect(page.get_by_text("That is not a web address")).to_be_visible()
    address.fill("school.example/games/")
    site = "https://school.example/games/#/lesson-table"
    expect(links).to_have_text([f"{site}?fair_start=true", f"{site}?advanced=true&first=1"])
    page.get_by_label("play out every hand").check()
    expect(links.last).to_contain_text("play-out")
    visit(page, "#" + links.last.inner_text().split("#")[1])
    press(page, "3 players")
    page.wait_for_url("**/play/*")
    chosen = {"players": 3, "advanced": True, "first": 1, "ending": "play-out"}
    assert chosen.items() <= table_in(page, host)["view"]["options"].items()
    assert host.get("/api/children").json()["children"] == []
    assert table_in(page, host)["settings"] == {"lesson": True}  # So it has no music.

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
