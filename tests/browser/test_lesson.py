"""The lesson's papers, its links, and what a class sees after a round."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import press, visit


def pages(page, paper):
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margin)))


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt", "ar"])
def test_each_paper_is_one_page(device, language):
    page = device(locale=language, reduced_motion="reduce")
    for address in ("plan/younger", "plan/older", "worksheet/younger", "worksheet/older"):
        visit(page, f"#/lesson/{address}")
        assert (pages(page, "A4"), pages(page, "Letter")) == (1, 1), address


def test_a_link_sets_the_rules(page, host):
    visit(page, "#/lesson/worksheet/older")
    press(page, "Plan", "link")
    expect(page.get_by_role("heading", name="in 35 minutes")).to_be_visible()
    press(page, "Links for shared devices", "link")
    address, links = page.get_by_label("The address of"), page.locator(".round-links a")
    address.fill("javascript://%0aalert(1)")
    expect(page.get_by_text("That is not a web address")).to_be_visible()
    address.fill(" me:secret@School.example/games/?x=1#host=key ")
    site = "https://school.example/games/#/lesson-table"
    expect(links).to_have_text([f"{site}?fair_start=true", f"{site}?advanced=true&first=1"])
    page.get_by_label("play out every hand").check()
    expect(links.last).to_contain_text("play-out")
    visit(page, "#" + links.last.inner_text().split("#")[1])
    press(page, "3 players")
    page.wait_for_url("**/play/*")
    table = re.search(r"play/(\w+)", page.url)[1]
    options = host.get(f"/api/tables/{table}").json()["view"]["options"]
    chosen = {"players": 3, "advanced": True, "first": 1, "ending": "play-out"}
    assert chosen.items() <= options.items()
    assert host.get("/api/children").json()["children"] == []


def finish(host, table, tokens):
    """Each pupil takes the last step on offer. Gives the scores."""
    address = f"/api/tables/{table}"
    while not (seen := host.get(address).json())["over"]:
        pupil = {"Authorization": f"Bearer {tokens[seen['mover']]}"}
        step = host.get(address, headers=pupil).json()["legal"][-1]
        body = {"version": seen["version"], "step": step}
        host.post(f"{address}/steps", json=body, headers=pupil).raise_for_status()
    return seen["view"]["scores"]


def seated_class(host, size):
    """Its address, and each pupil's token."""
    address = f"/api/classes/{host.post('/api/classes', json={}).json()['id']}"
    tokens = [f"{number:022}" for number in range(size)]
    for number, token in enumerate(tokens):
        host.post(f"{address}/pupils", json={"token": token, "name": f"<b>Kid {number}"})
    return address, tokens


def tables_of(host, address, tokens):
    """Each game's id, with the token of each of its seats."""
    tables = {}
    for token in tokens:
        pupil = {"Authorization": f"Bearer {token}"}
        game = host.get(f"{address}/pupil", headers=pupil).json()["game"]
        tables.setdefault(game["id"], {})[game["seat"]] = token
    return tables


def test_the_projector_follows_the_games_and_the_answers_and_every_table_has_a_sheet(
    page, device, host
):
    address, tokens = seated_class(host, 7)
    class_id = address.rpartition("/")[2]
    host.post(f"{address}/rounds", json={"number": 1, "options": {"advanced": True}})
    page.set_viewport_size({"width": 1920, "height": 1080})
    visit(page, f"#/class-report/{class_id}/1")
    expect(page.get_by_text("The figures appear when")).to_be_visible()
    table, seats = next(iter(tables_of(host, address, tokens).items()))
    scores = finish(host, table, seats)
    expect(page.locator(".totals strong").first).to_have_text(str(sum(scores)))
    expect(page.get_by_text("Tables finished: 1 of 2")).to_be_visible()

    pupil = device("phone", reduced_motion="reduce")
    pupil.evaluate(Path(__file__).with_name("ipad.js").read_text() + "ipad.locked = false")
    pupil.evaluate("ipad.list([{name: 'Karen', lang: 'en-AU'}])")
    held = json.dumps({"invitation": seats[0], "own": seats[0]})
    pupil.evaluate(f"(held) => localStorage['windfall.class.{class_id}'] = held", held)
    pupil.evaluate(f"location.hash = '#/pupil/{class_id}'")
    pupil.wait_for_function("() => ipad.heard.some(({text}) => text?.startsWith('Keep mine'))")
    question, *choices = pupil.evaluate("ipad.heard.flatMap(({text}) => text ?? []).slice(-4)")
    assert question.endswith("What would you do?")
    assert choices == pupil.locator(".pictures button").all_inner_texts()
    for choice in ("Share mine", "Share mine", "Help collect more"):
        press(pupil, choice)
    expect(pupil.get_by_role("button", pressed=True)).to_have_text("Help collect more")
    expect(page.locator(".class-answers strong")).to_have_text(["0", "1", "0"])
    assert "Kid" not in page.content()
    assert page.locator(".findings").bounding_box()["width"] > 1800
    assert page.evaluate("document.documentElement.scrollHeight") <= 1080
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert download.value.path().read_text("utf-8-sig").count("<b>Kid") == len(tokens)

    press(page, "Table sheets", "link")
    titles = [re.compile(rf"Table {number}, round 1, \w+ \d+, \d{{4}}") for number in (1, 2)]
    expect(page.locator(".sheet > h2:first-child")).to_have_text(titles)
    expect(page.get_by_text("did not finish")).to_have_count(1)
    assert (pages(page, "A4"), pages(page, "Letter")) == (2, 2)


def test_the_projector_never_falls_back_to_the_dashboard_and_sheets_number_the_unnamed(page, host):
    address, tokens = seated_class(host, 2)
    class_id = address.rpartition("/")[2]
    tokens.append("unnamed" * 4)
    host.post(f"{address}/pupils", json={"token": tokens[-1]})
    host.post(f"{address}/rounds", json={"number": 1, "options": {}})
    finish(host, *tables_of(host, address, tokens).popitem())
    visit(page, f"#/class-sheets/{class_id}/1")
    expect(page.get_by_role("columnheader", name="Pupil 3")).to_be_visible()
    expect(page.locator(".sheet")).not_to_contain_text("Jack")

    visit(page, f"#/class/{class_id}/screen")
    press(page, "Talk it over", "link")
    expect(page.locator(".totals")).to_be_visible()
    press(page, "Back", "link")
    page.wait_for_url(f"**/class/{class_id}/screen")
    press(page, "Talk it over", "link")
    expect(page.locator(".totals")).to_be_visible()
    host.delete(address)
    page.wait_for_url("**/rooms")
