"""Several real devices at one table. Guests come over plain HTTP, as on a home network."""

import re

import pytest
from playwright.sync_api import expect

from tests.api import Api, Room
from tests.app.users import DATABASE, sql
from tests.browser.driver import (
    ENDED,
    LIVE,
    pass_gate,
    piece,
    play_on,
    press,
    set_up,
    visit,
    waiting,
)
from tests.browser.lobbies import FILLS_THE_DISPLAY, FULL_HD, held_tokens, lose_the_answer
from tests.released.pins import read, unpack
from tests.support import DATA

STILL = {"reduced_motion": "reduce"}
LONG = "<i>" + "W" * 57
RELEASE = DATA / "released-eb9b8ac"


@pytest.fixture
def phone(device, server):
    page = device("phone", link=f"http://windfall.test:{server.port}/", **STILL)
    assert page.evaluate("isSecureContext") is False
    return page


def enter(page, code, way="Join"):
    page.get_by_label("The room\u2019s code").fill(code.lower())
    press(page, way)


def holds(page, count):
    expect(page.get_by_text("on this device", exact=True)).to_have_count(count)


def test_a_family_joins_changes_seats_plays_and_has_a_rematch(page, phone, device, host, audit):
    set_up(page, "acorns")
    page.get_by_text("More choices").click()
    for label in ("1 acorn", "2 acorns", "5 acorns"):
        page.get_by_label(f"Cards of {label}").fill("5")
    press(page, "On several devices")
    room = Room.at(host, page.inner_text(".code"))
    room.tokens = [room.join("Gran", character="amelia")]
    enter(phone, room.code)
    phone.get_by_label("Your name").fill(LONG)
    press(phone, "Jack")
    holds(phone, 1)
    phone.route("**/members?*", lose_the_answer, times=1)
    press(phone, "Emily")
    holds(phone, 2)
    phone.get_by_role("button", name="Leave this seat").last.click()
    press(phone, "Leave")
    holds(phone, 1)
    television = device(link=phone.url.split("#")[0], **STILL)
    enter(television, room.code, "Be its big screen")
    expect(television.locator(".member strong")).to_have_text(["Gran", LONG])

    first = page.get_by_role("combobox", name=re.compile("Who is youngest|Who goes first"))
    first.focus()
    room.join("Sam")
    expect(page.locator(".members li")).to_have_count(3)
    expect(first).to_be_focused()
    page.get_by_role("button", name="Remove").last.click()
    expect(page.locator(".members li")).to_have_count(2)
    page.set_viewport_size(phone.viewport_size)
    page.evaluate("scrollTo(0, 0)")
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_in_viewport(ratio=0.99)
    for each in (page, phone, television):
        audit(each)

    press(page, "Start")
    expect(phone.locator(".caption")).to_contain_text("Gran")
    table = Api.at(host, room.look()["table"], [room.tokens[0], held_tokens(phone, room.id)[0]])
    with phone.expect_console_message(lambda note: "ERR_INTERNET_DISCONNECTED" in note.text):
        phone.context.set_offline(True)  # The first cut outlasts an attempt to come back.
    while table.look()["legal"]:
        phone.context.set_offline(True)
        expect(phone.locator(".caption")).to_contain_text("cannot be reached")
        table.step_on()
        phone.context.set_offline(False)
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # It wakes.
        expect(phone.locator(".caption")).not_to_contain_text("cannot be reached")
    play_on(phone, 1)
    expect(piece(phone, "hand-1-0")).to_have_accessible_name(re.compile("acorn"))
    expect(piece(television, "hand-1-0")).to_have_accessible_name("")

    person = piece(phone, "squirrel-0").inner_html()
    press(page, "Give to a bot")
    expect(page.get_by_text("a bot stands in")).to_be_visible()
    phone.wait_for_function(
        "was => document.querySelector('[data-piece=squirrel-0]').innerHTML !== was", arg=person
    )
    phone.go_back()
    pass_gate(phone)
    expect(phone.get_by_role("link", name=f"Play as {LONG}")).to_be_visible()
    press(page, "Move to a new device")
    holds(phone, 0)
    phone.get_by_role("button", name="This is me").last.click()
    press(phone, f"Play as {LONG}", "link")
    assert waiting(phone)
    phone.reload()
    assert waiting(phone)

    table.tokens = [room.watch, held_tokens(phone, room.id)[-1]]
    table.finish()
    phone.wait_for_selector(ENDED)
    host.post(f"{table.url}/undo", json={"version": table.look()["version"]})
    expect(phone.locator(ENDED)).to_have_count(0)
    table.finish()
    phone.locator(f"{ENDED} .go").click()
    expect(phone.get_by_role("link", name="See how it ended")).to_be_visible()
    expect(phone.get_by_role("button", name="This is me")).to_have_count(0)
    press(phone, "Gran plays on this device too")
    holds(phone, 2)
    first.select_option(label=LONG)
    press(page, "Start a rematch")
    expect(television.locator(".caption")).to_contain_text(LONG)
    expect(piece(phone, "open")).to_have_accessible_name(re.compile(LONG))

    press(page, "Every round", "link")
    expect(page.locator(".sheet-title")).to_have_text(["Round 1"])
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 1
    visit(page, f"#/play/{room.look()['table']}")
    expect(page.locator(".caption")).to_contain_text(LONG)
    expect(page.locator(LIVE)).to_have_count(0)
    expect(piece(page, "hand-1-0")).to_have_accessible_name("")
    room.close()
    for each in (phone, television):
        expect(each.get_by_role("heading", name="This room has closed")).to_be_visible()
    expect(phone.get_by_role("link", name="Back to your room")).to_have_count(0)


def test_thirty_race_and_their_orchards_fill_a_display(page, phone, host, audit):
    room = Room(host, "orchard", 2, options={"cards": 3})
    enter(phone, room.code)
    press(phone, "Jack")
    holds(phone, 1)
    room.tokens += held_tokens(phone, room.id)
    for _ in range(27):
        host.post(f"{room.url}/bots", json={"bot": "random"}).raise_for_status()
    _, slow, own = room.start()
    visit(page, f"#/room/{room.id}")
    press(page, "Give to a bot")
    expect(page.locator("dialog")).to_contain_text("orchard of Guest 0 at once")
    assert not room.look()["members"][0]["bot"]
    page.locator("dialog .danger").click()
    own.finish()
    expect(phone.locator(".race-news")).to_have_text("1 racer is still playing.")
    page.set_viewport_size(FULL_HD)
    press(page, "Be its big screen", "link")
    expect(page.locator(".member").filter(has_text="finished")).to_have_count(29)
    assert page.evaluate(FILLS_THE_DISPLAY)
    expect(page.locator(".still")).to_have_count(0)
    slow.finish()
    expect(page.locator(".result .still")).to_have_count(30)
    assert page.evaluate(FILLS_THE_DISPLAY)
    press(phone, "See the results", "link")
    expect(phone.locator("li .still")).to_have_count(30)
    for each in (page, phone):
        expect(each.locator("ol > li").last).to_contain_text("A bot for Guest 0, unranked")
    audit(phone)


def test_rooms_lists_closes_and_deletes_lobbies_sound_or_damaged(device, server, host, audit, data):
    page = device(link=server.link.replace("127.0.0.1", "windfall.test"), **STILL)
    page.goto(f"http://windfall.test:{server.port}/")  # A paired tablet needs its link only once.
    press(page, "Rooms", "link")
    race = Room(host, "orchard", 2, options={"cards": 3})
    finished, _ = race.start()
    finished.finish()
    expect(page.get_by_role("link", name=race.code)).to_be_visible()
    press(page, "Close")
    pass_gate(page)
    expect(page.locator("dialog")).to_contain_text("Finished games stay")
    page.locator("dialog .danger").click()
    expect(page.get_by_text("No room is open")).to_be_visible()
    assert [each["id"] for each in host.get("/api/tables").json()["tables"]] == [finished.id]

    Room(host, "acorns", 1)
    host.post("/api/classes", json={})
    copy = data / "before-restore-1" / DATABASE
    copy.parent.mkdir()
    copy.write_bytes(host.get("/api/backup").content)
    sql(data, "UPDATE lobbies SET lobby = '{'")
    visit(page, "#/rooms")
    expect(page.locator(".lobbies h2")).to_have_text(["A damaged class", "A damaged room"])
    audit(page)
    for left, label in ((1, "Delete the class"), (0, "Delete with all games")):
        press(page, label)
        pass_gate(page)
        expect(page.locator("dialog li")).to_have_text([re.compile("^Before the restore of")])
        page.get_by_label("Delete those copies too").set_checked(not left)
        page.locator("dialog .danger").click()
        expect(page.locator(".lobbies li")).to_have_count(left)

    room = Room(host, "acorns", 4)
    page.evaluate("localStorage['windfall.host'] = '\"revoked\"'")
    visit(page, f"#/join/{room.code}")
    expect(page.get_by_text("This room is full")).to_be_visible()
    expect(page.get_by_role("button")).to_have_accessible_name("Language and voice")
    assert not copy.exists()


class TestAfterAnUpgrade:
    @pytest.fixture
    def data(self, tmp_path):
        unpack(RELEASE, tmp_path)
        return tmp_path

    def test_a_guest_and_a_pupil_are_back_in_their_seats(self, phone):
        browsers = read(RELEASE, "browsers.json")
        restore = "stored => { localStorage.clear(); Object.assign(localStorage, stored) }"
        for device, way in (("guest", "Back to your room"), ("pupil", "Back to your class")):
            visit(phone, "#/")
            phone.evaluate(restore, browsers[device])
            phone.reload()
            press(phone, way, "link")
            phone.wait_for_selector(".stage")
            phone.evaluate("location.hash = location.hash.replace(/play.\\w+/, 'room') + '?stay'")
            if device == "guest":
                expect(phone.get_by_role("link", name="Play as Gus")).to_be_visible()
        expect(phone.get_by_text("You are Wren.")).to_be_visible()
        press(phone, "Back to your game")
        phone.wait_for_selector(".bar .table-sign")
