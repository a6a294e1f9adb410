"""Several real devices at one table. Guests come over plain HTTP, as on a home network."""

import re

import pytest
from playwright.sync_api import expect

from tests.api import Room
from tests.app.users import sql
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
    host.get_by_label("Who goes first?").select_option(label="Amelia")
    press(host, "Start a rematch")
    for page in (one, television):
        page.wait_for_url(lambda url: "/play/" in url and url != finished)
        expect(page.locator(ENDED)).to_have_count(0)
    expect(television.locator(".caption")).to_contain_text("Amelia")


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


def test_a_race_ends_with_every_orchard_side_by_side(host, page, guest, audit):
    room = Room(host, "orchard", 1, options={"cards": 3})
    one, two = (guest(room.code, "Jack", name=name) for name in ("Ann", "Bo"))
    television = guest(room.code)
    room.start()
    visit(page, f"#/room/{room.look()['id']}")
    page.get_by_role("combobox").select_option(label="Grabs points")
    press(page, "Give to a bot")
    assert play_on(one)
    expect(one.locator(".race-news")).to_have_text("1 racer is still playing.")
    expect(television.get_by_role("listitem").filter(has_text="finished")).to_have_count(2)
    expect(one.locator(".gallery")).to_have_count(0)
    assert play_on(two)
    press(one, "See the results", "link")
    press(page, "Every round", "link")
    expect(page.get_by_role("heading", name="Room 1, round 1")).to_be_visible()
    for each in (one, television, page):
        expect(each.locator("li .still")).to_have_count(3)
        expect(each.locator("ol > li").last).to_contain_text("A bot for Guest 0, unranked")
    audit(one)


def test_seats_change_hands_in_and_between_games_and_nobody_loses_their_place(host, page, guest):
    room = Room(host, "acorns", 1, options={"ones": 5, "twos": 5, "fives": 5})
    phone = guest(room.code, "Jack", name="W" * 60)

    def lose_the_answer(route):
        route.fetch(
            url=route.request.url.replace("windfall.test", "127.0.0.1"),
            headers={
                "authorization": route.request.headers["authorization"],
                "content-type": "application/json",
            },
        )
        route.abort()

    phone.route("**/places?*", lose_the_answer, times=1)
    press(phone, "Emily")
    expect(phone.get_by_text("on this device", exact=True)).to_have_count(2)
    phone.get_by_role("button", name="Leave this seat").last.click()
    press(phone, "Leave")
    expect(phone.locator(".members li")).to_have_count(2)
    visit(page, f"#/room/{room.look()['id']}")
    page.set_viewport_size(phone.viewport_size)
    for each in (phone, page):
        assert each.evaluate("document.documentElement.scrollWidth <= innerWidth")

    (table,) = room.start()
    person = piece(phone, "squirrel-0").inner_html()
    page.wait_for_selector("text=Give to a bot")
    bots = page.get_by_label("The bot to use").last.element_handle()
    bots.evaluate("list => { list.focus(); list.onblur = () => list.remove() }")
    host.put(f"{room.url}/places/{room.look()['places'][0]['id']}", json={"bot": "tips"})
    expect(page.get_by_text("a bot, in place of Guest 0")).to_be_visible()
    assert bots.evaluate("list => (list.onblur = null) || list === document.activeElement")
    assert waiting(phone)
    bot = piece(phone, "squirrel-0").inner_html()
    phone.go_back()
    press(phone, f"Play as {'W' * 60}", "link")
    assert waiting(phone)
    assert piece(phone, "squirrel-0").inner_html() == bot != person

    table.tokens = phone.evaluate(
        "id => Object.values(JSON.parse(localStorage[`windfall.room.${id}`]))", room.look()["id"]
    )
    table.tokens = [room.watch, table.tokens[2]]
    table.finish()
    phone.wait_for_selector(ENDED)
    host.post(f"{table.url}/undo", json={"version": table.look()["version"]})
    expect(phone.locator(ENDED)).to_have_count(0)
    table.finish()
    phone.wait_for_selector(ENDED)
    press(page, "Give the seat back")
    for count in (3, 4):
        press(page, "Add a bot")
        expect(page.locator(".members li")).to_have_count(count)
    phone.locator(".afterwards .go").click()
    expect(phone.get_by_role("link", name="See how it ended")).to_be_visible()
    expect(phone.get_by_role("button", name="This is me")).to_have_count(0)
    press(phone, "Guest 0 plays on this device too")
    expect(phone.get_by_text("on this device", exact=True)).to_have_count(2)

    visit(page, "#/rooms")
    page.evaluate("localStorage['windfall.host'] = '\"revoked\"'")
    expect(page.get_by_role("button")).to_have_count(0)
    visit(page, f"#/join/{room.code}")
    expect(page.get_by_text("This room is full")).to_be_visible()
    expect(page.get_by_role("button")).to_have_accessible_name("Language and voice")
    host.delete(f"/api/groups/{room.group}?games=true")
    expect(phone.get_by_role("heading", name="This room has closed")).to_be_visible()


def test_a_teacher_opens_starts_prints_and_deletes_a_class(page, host, audit, data):
    for room in host.get("/api/rooms").json()["rooms"]:
        host.delete(f"/api/groups/{room['group']}?games=true")
    visit(page, "#/new/acorns")
    press(page, "On several devices")
    page.get_by_label("How many tables?").fill("4")
    page.keyboard.press("Enter")
    page.wait_for_url("**/rooms")
    rooms = host.get("/api/rooms").json()["rooms"]
    for room in rooms + rooms[:3]:
        host.post(f"/api/rooms/{room['id']}/places", json={"bot": "tips"})
    visit(page, "#/rooms")
    press(page, "Start every table")
    expect(page.get_by_role("alert")).to_contain_text("Room 4 has too few players")
    page.keyboard.press("Escape")
    expect(page.get_by_text("finished", exact=True)).to_have_count(3)
    audit(page)
    host.post(f"/api/rooms/{rooms[3]['id']}/places", json={})
    for room in (rooms[0], rooms[3]):
        host.post(f"/api/rooms/{room['id']}/games", json={})
    press(page, "Print the codes", "link")
    expect(page.locator(".code")).to_have_text([room["code"] for room in rooms])
    audit(page)
    page.go_back()
    press(page, "Print the debriefs", "link")
    titles = ["Room 1, round 2", "Room 2, round 1", "Room 3, round 1"]
    expect(page.locator(".sheet-title")).to_have_text(titles)
    expect(page.locator(".notice")).to_contain_text("Room 4 is still playing")
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 3
    press(page, "Round 1", "link")
    expect(page.locator(".sheet-title")).to_have_text(["Room 1, round 1", *titles[1:]])
    sql(data, "UPDATE rooms SET room = '{'")
    press(page, "Back", "link")
    expect(page.get_by_role("heading", name="A damaged room")).to_be_visible()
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
