"""Several real devices at one table. Guests come over plain HTTP, as on a home network."""

import re

import pytest
from playwright.sync_api import expect

from tests.api import Room
from tests.browser.driver import (
    ENDED,
    LIVE,
    next_target,
    pass_gate,
    piece,
    play_on,
    press,
    visit,
    waiting,
)
from tests.support import Server

STILL = {"reduced_motion": "reduce"}
SMALL_BOX = {"ones": 4, "twos": 4, "fives": 4}


@pytest.fixture
def guest(device, server):
    def guest(code, *characters, name=""):
        page = device("phone", link=f"http://windfall.test:{server.port}/", **STILL)
        assert page.evaluate("isSecureContext") is False
        page.get_by_label("The room\u2019s code").fill(code.lower())
        press(page, "Join" if characters else "Be its big screen")
        for count, character in enumerate(characters, 1):
            page.get_by_label("Your name").fill(name)
            press(page, character)
            expect(page.get_by_text("on this device", exact=True)).to_have_count(count)
        return page

    return guest


def play_together(*pages):
    for _ in range(3000):
        if all(page.locator(ENDED).count() for page in pages):
            return
        for page in pages:
            if page.locator(LIVE).count():
                next_target(page).click()
            else:
                page.wait_for_timeout(15)
    pytest.fail("the game did not end")


def test_a_family_joins_plays_on_their_own_devices_and_has_a_rematch(device, guest, audit):
    host = device(**STILL)
    visit(host, "#/new/acorns")
    host.get_by_text("More choices").click()
    for label in ("1 acorn", "2 acorns", "5 acorns"):
        host.get_by_label(f"Cards of {label}").fill("7")
    press(host, "On several devices")
    press(host, "Open")
    code = host.inner_text(".code")
    one, two = guest(code, "Emily", name="<i>Zoë"), guest(code, "Jack", "Amelia")
    television = guest(code)
    press(host, "Add a bot")
    expect(television.locator(".member")).to_have_count(4)
    expect(television.get_by_text("<i>Zoë")).to_be_visible()
    for page in (host, one, television):
        audit(page)
    press(host, "Start")
    play_on(one, 1)
    expect(piece(one, "hand-0-0")).to_have_accessible_name(re.compile("acorn"))
    for page in (two, television):
        expect(piece(page, "hand-0-0")).to_have_accessible_name("")
    one.reload()
    play_together(one, two, television)
    finished = one.url
    press(host, "Start a rematch")
    for page in (one, television):
        page.wait_for_url(lambda url: "/play/" in url and url != finished)
        expect(page.locator(ENDED)).to_have_count(0)


def test_the_link_is_cut_at_each_step_and_the_page_says_so_and_catches_up(host, guest):
    room = Room(host, "little-orchard", 1, options={"path": 2})
    page = guest(room.code, "Jack")
    (table,) = room.start()
    expect(page.locator(".caption")).to_contain_text("Guest 0")
    with page.expect_console_message(lambda note: "ERR_INTERNET_DISCONNECTED" in note.text):
        page.context.set_offline(True)  # The first cut outlasts an attempt to come back.
    while not table.look()["over"]:
        page.context.set_offline(True)
        expect(page.locator(".caption")).to_contain_text("cannot be reached")
        while table.look()["legal"]:
            table.step_on()
        page.context.set_offline(False)
        expect(page.locator(".caption")).not_to_contain_text("cannot be reached")
        version = table.look()["version"]
        if waiting(page):
            next_target(page).click()
        while not table.look()["over"] and table.look()["version"] == version:
            page.wait_for_timeout(20)
    page.wait_for_selector(ENDED)
    scene = table.look()["view"]["scene"]
    place = f"{2 - scene['hops']} hop" if scene["hops"] < 2 else "at the tree"
    expect(piece(page, "raven")).to_have_accessible_name(re.compile(place))


def test_a_page_carries_on_when_its_server_is_killed_and_started_again(device, tmp_path):
    with Server(tmp_path) as first:
        page = device(link=first.link, **STILL)
        visit(page, "#/new/little-orchard")
        press(page, "Play")
        play_on(page, 1)
        prompt = page.inner_text(".caption")
        first.stop(kill=True)
    expect(page.locator(".caption")).to_contain_text("cannot be reached")
    with Server(tmp_path, port=first.port):
        expect(page.locator(".caption")).to_have_text(prompt)
        play_on(page, 2)
        page.close()


def test_a_seat_moves_to_a_new_device_and_the_old_one_loses_it(host, page, guest):
    room = Room(host, "acorns", 0, options=SMALL_BOX)
    old = guest(room.code, "Emily")
    visit(page, f"#/room/{room.look()['id']}")
    press(page, "Add a bot")
    expect(page.locator(".members li")).to_have_count(2)
    press(page, "Start")
    play_on(old, 2)
    press(page, "Move to a new device")
    expect(old.get_by_text("waiting for a device")).to_be_visible()
    new = guest(room.code)
    visit(new, f"#/room/{room.look()['id']}")
    press(new, "This is me")
    assert play_on(new)


def test_a_race_ends_with_every_orchard_side_by_side(host, guest, audit):
    room = Room(host, "orchard", 0, options={"cards": 3})
    one, two = (guest(room.code, "Jack", name=name) for name in ("Ann", "Bo"))
    television = guest(room.code)
    room.start()
    assert play_on(one)
    one.locator(".afterwards .go").click()
    expect(television.get_by_text("finished")).to_have_count(1)
    expect(one.locator(".gallery")).to_have_count(0)
    assert play_on(two)
    for page in (one, television):
        expect(page.locator("li .still")).to_have_count(2)
    audit(one)


def test_a_teacher_opens_starts_prints_and_deletes_a_class(page, host, audit):
    for room in host.get("/api/rooms").json()["rooms"]:
        host.delete(f"/api/groups/{room['group']}?games=true")
    rooms = host.post("/api/rooms", json={"game": "acorns", "count": 3}).json()["rooms"]
    for room in rooms * 2:
        host.post(f"/api/rooms/{room['id']}/places", json={"bot": "tips"})
    visit(page, "#/rooms")
    press(page, "Start every table")
    expect(page.get_by_text("finished")).to_have_count(3)
    audit(page)
    press(page, "Print the codes", "link")
    expect(page.locator(".code")).to_have_text([room["code"] for room in rooms])
    audit(page)
    page.go_back()
    press(page, "Print the debriefs", "link")
    expect(page.locator(".sheet")).to_have_count(3)
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 3
    page.go_back()
    press(page, "Pair a tablet")
    audit(page)
    page.keyboard.press("Escape")
    press(page, "Delete with all games")
    page.locator("dialog .danger").click()
    pass_gate(page)
    expect(page.get_by_text("No room is open")).to_be_visible()


def test_a_paired_tablet_opens_on_the_home_page_from_then_on(device, server):
    tablet = device(link=server.link.replace("127.0.0.1", "windfall.test"))
    tablet.goto(f"http://windfall.test:{server.port}/")
    press(tablet, "The Little Orchard", "heading")
    press(tablet, "Play")
    expect(piece(tablet, "die")).to_have_role("button")
