"""The teacher's dashboard, and the projector."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import pass_gate, press, visit
from tests.browser.lobbies import FILLS_THE_DISPLAY, FULL_HD


class Class:
    """A class that was started on the lesson's page. Its pupils join, but never listen."""

    def __init__(self, page, host):
        visit(page, "#/lesson")
        page.get_by_label("A device for each pupil").check()
        page.get_by_label("The class\u2019s name").fill("<b>Owls")
        page.keyboard.press("Enter")
        page.wait_for_selector(".dashboard")
        self.host, self.url = host, f"/api/classes/{page.url.rsplit('/', 1)[1]}"

    def join(self, *names):
        for name in names:
            body = {"name": name, "token": f"the-token-of-{name:-<12}"}
            self.host.post(f"{self.url}/pupils", json=body).raise_for_status()

    def look(self):
        return self.host.get(self.url).json()


@pytest.fixture
def owls(page, host):
    return Class(page, host)


def chip(page, name):
    return page.locator(".pupils").get_by_role("button", name=name)


def at_table(page, number):
    return page.locator(".table-cards > li").nth(number - 1).locator("strong")


def test_a_teacher_seats_runs_and_deletes_a_class_while_news_comes(page, owls, audit):
    page.set_viewport_size({"width": 360, "height": 740})
    owls.join("Ann", "Ben", "Cal", "Dot")
    chip(page, "Dot disconnected").focus()
    owls.join("Eve")  # Dot is moved to keep her company.
    expect(at_table(page, 2)).to_have_text(["Eve", "Dot"])
    expect(chip(page, "Dot")).to_be_focused()

    chip(page, "Dot").hover()
    page.mouse.down()
    owls.join("Fay")
    page.wait_for_timeout(400)
    expect(chip(page, "Fay")).to_have_count(0)
    page.mouse.up()
    name = page.get_by_role("dialog", name="Dot").get_by_label("Name")
    name.fill("<i>Dora")
    owls.join("Gus")
    expect(page.locator(".running")).to_contain_text("7 pupils are here")
    expect(name).to_be_focused()
    page.keyboard.press("Enter")
    chip(page, "<i>Dora").click()
    page.get_by_label("Move to").select_option(label="Table 1: swap with Ann")
    press(page, "Move")
    expect(at_table(page, 1)).to_have_text(["Ben", "Cal", "Gus", "<i>Dora"])

    press(page, "Start round 1")
    expect(page.locator("dialog")).to_contain_text("The fair start is on")
    press(page, "Deal the cards")
    press(page, "Pause")
    press(page, "Resume")
    owls.join("Hal")
    chip(page, "Hal needs a seat").click()
    page.get_by_label("Seat this latecomer").select_option(label="Table 2: deal its game again")
    press(page, "Seat")
    expect(at_table(page, 2)).to_have_text(["Eve", "Fay", "Ann", "Hal"])
    chip(page, "Ben").click()
    press(page, "Remove")
    page.get_by_role("dialog", name="Remove Ben?").locator(".danger").click()
    expect(at_table(page, 1).first).to_have_text("A bot")
    audit(page)

    press(page, "Start round 2")
    expect(page.locator("dialog")).to_contain_text("2 tables are still playing")
    press(page, "Deal the cards")
    expect(page.get_by_role("link", name="Class report")).to_have_count(2)
    rules = [each["options"] for each in owls.look()["rounds"]]
    assert [(each["advanced"], each["fair_start"]) for each in rules] == [
        (False, True),
        (True, False),
    ]

    press(page, "Class report", "link")
    expect(page.get_by_role("heading", name="Our class in round 1")).to_be_visible()
    expect(page.get_by_role("link", name="Table sheets")).to_be_visible()
    with page.expect_download() as saved:
        press(page, "Download CSV")
    assert "<i>Dora" in saved.value.path().read_text(encoding="utf-8")
    page.go_back()
    page.wait_for_selector(".dashboard")

    press(page, "Back", "link")
    page.get_by_role("link", name="<b>Owls").click()
    press(page, "Delete the class")
    pass_gate(page)
    page.locator("dialog .danger").click()
    expect(page.get_by_role("button", name="Start the lesson")).to_be_visible()
    expect(page.get_by_text("<b>Owls")).to_have_count(0)


def test_forty_pupils_fill_the_projector_and_only_its_button_leads_to_the_dashboard(page, owls):
    page.set_viewport_size(FULL_HD)
    visit(page, "#/rooms")
    press(page, f"<b>Owls: {owls.look()['code']}", "link")
    press(page, "Show on the projector", "link")
    for here, more in ((0, 28), (28, 40)):
        owls.join(*(f"Pupil-{n}" for n in range(here, more)))
        expect(page.locator(".class-table li")).to_have_count(more)
        assert page.evaluate(FILLS_THE_DISPLAY)
    expect(page.get_by_text("disconnected")).to_have_count(0)

    page.reload()
    for shown in (".wall", ".lobbies", ".wall"):
        page.wait_for_selector(".page:not([inert])")
        page.evaluate("document.querySelector('main').replaceChildren(); history.back()")
        page.wait_for_selector(shown)
    press(page, "Show the dashboard")
    page.locator("dialog .danger").click()
    expect(page.locator(".attention")).to_contain_text("Pupil-0 disconnected at table 1")


def test_a_classs_code_opens_its_big_screen_only_on_a_hosts_device(page, owls, device, server):
    television = device(link=f"{server.url}/#/join", reduced_motion="reduce")
    visit(page, "#/join")
    for each in (television, page):
        each.locator("input.code").fill(owls.look()["code"])
        press(each, "Be its big screen")
    expect(television.get_by_role("alert")).to_contain_text("only on the teacher\u2019s computer")
    expect(page.locator(".classroom")).to_be_visible()
    press(television, "Close")
    press(television, "Join")
    expect(television).to_have_url(re.compile("#/pupil/"))
