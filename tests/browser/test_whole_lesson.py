"""A lesson from the first join to the last goodbye: a teacher, and 28 pupils on one address."""

from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from playwright.sync_api import expect

from tests.api import bearer
from tests.browser.driver import ENDED, LIVE, next_target, pass_gate, press, visit
from tests.pupils import ScriptedPupil, ScriptedTable, join_at_once, tables_of
from tests.support import HOST, Server

STILL = {"reduced_motion": "reduce"}
SMALL_BOX = {"ones": 8, "twos": 8, "fives": 8, "fair_start": True}
PAUSED = "dialog.paused:modal"


class RestartingServer(Server):
    def __init__(self, folder, port=0):
        super().__init__(folder, "--public-url", "http://windfall.test", port=port)
        self.folder = folder

    def crash_and_return(self):
        assert "Traceback" not in self.stop(kill=True)
        self.__init__(self.folder, self.port)


@pytest.fixture
def server(tmp_path):
    with RestartingServer(tmp_path) as server:
        yield server


@pytest.fixture
def network(server):
    """It keeps no connection, so none is left over from before a restart."""
    limits = httpx2.Limits(max_keepalive_connections=0)
    with httpx2.Client(base_url=server.url, limits=limits, timeout=120) as client:
        yield client


def lose_the_answer(route):
    request = route.request
    address = request.url.replace("windfall.test", "127.0.0.1")
    token = {"Authorization": request.headers["authorization"]}
    assert httpx2.post(address, headers=token, json=request.post_data_json).status_code == 201
    route.abort()


def start_round(teacher, number):
    press(teacher, f"Start round {number}")
    press(teacher, "Deal the cards")
    expect(teacher.get_by_text(f"Round {number}: 0 tables of 7 have finished")).to_be_visible()


def play_round(child, pupils):
    """Every table's finished game. The child's is the one with three scripted pupils."""
    tables = tables_of(pupils)
    (shared,) = (table for table in tables.values() if len(table.pupils) == 3)
    with ThreadPoolExecutor(6) as threads:
        others = threads.map(ScriptedTable.play, (t for t in tables.values() if t is not shared))
        while not (last := shared.play())["over"]:
            if child.locator(LIVE).count():
                next_target(child).click()
            else:
                child.wait_for_timeout(15)
        child.wait_for_selector(ENDED)
        return [last, *others]


def check_report(teacher, games, answers):
    """Against the tables' own counts and steps."""
    press(teacher, "Talk it over", "link")
    kept = sum(sum(game["view"]["scores"]) for game in games)
    steps = [step.split() for game in games for step in game["view"]["history"]]
    eaten = sum(int(words[1]) for words in steps if words[0] == "eat")
    totals = teacher.locator(".totals strong")
    expect(totals.nth(0)).to_have_text(str(kept))
    expect(totals.nth(1)).to_have_text(str(eaten))
    expect(teacher.locator(".class-answers strong")).to_have_text(answers)
    teacher.go_back()


def test_a_class_of_28_plays_two_rounds_through_a_pause_a_crash_and_a_dead_tablet(
    server, network, device, audit
):
    opened = network.post("/api/classes", json={"options": SMALL_BOX}, headers=HOST).json()
    url, code = f"/api/classes/{opened['id']}", opened["code"]
    teacher = device("desktop", **STILL)
    visit(teacher, f"#/class/{opened['id']}")

    def arrive(size):
        page = device(size, link=f"http://windfall.test:{server.port}/", **STILL)
        page.locator("input.code").fill(code.lower())
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name="Your class")).to_be_visible()
        audit(page)
        return page

    def state():
        return network.get(url, headers=HOST).json()

    child = arrive("phone")
    pupils = [ScriptedPupil(network, f"Child {number % 26}") for number in range(27)]
    join_at_once(pupils, code)
    child.route("**/pupils?*", lose_the_answer, times=1)
    child.get_by_label("Your name").fill("<i>Zoë")
    press(child, "Join")
    expect(child.get_by_role("alert")).to_contain_text("Tap it again")
    press(child, "Join")
    expect(child.get_by_text("You are <i>Zoë.")).to_be_visible()
    expect(teacher.get_by_text("28 pupils are here")).to_be_visible()
    zoe, seating = state()["pupils"][-1], [table["pupils"] for table in state()["tables"]]
    assert [len(table) for table in seating] == [4] * 7
    assert len({pupil["name"] for pupil in state()["pupils"]}) == 28
    expect(child.locator(".table-sign")).to_have_text(str(zoe["table"]))
    audit(child)

    start_round(teacher, 1)
    child.wait_for_selector(".stage")
    press(teacher, "Pause")
    expect(child.locator(PAUSED)).to_be_visible()
    audit(child)
    server.crash_and_return()
    child.route("**/api/tables/*", lambda route: route.abort(), times=1)
    child.reload()
    child.wait_for_selector(".stage")
    child.keyboard.press("Escape")
    expect(child.locator(PAUSED)).to_be_visible()
    table = tables_of(pupils)[1]
    step = {"version": 0, "step": table.pupils[0].ask(table.path)["legal"][0]}
    early = network.post(
        f"/api/{table.path}/steps", json=step, headers=bearer(table.pupils[0].token)
    )
    assert early.status_code == 423
    press(teacher, "Resume")
    expect(child.locator(PAUSED)).to_have_count(0)

    first = play_round(child, pupils)
    press(child, "Share them")
    expect(child.get_by_text("Thank you!")).to_be_visible()
    audit(child)
    check_report(teacher, first, ["0", "0", "1"])

    start_round(teacher, 2)
    expect(child.locator(ENDED)).to_have_count(0)
    child.wait_for_selector(".stage")
    child.close()
    at_her_table = f"<i>Zoë disconnected at table {zoe['table']}"
    press(teacher, at_her_table)
    press(teacher, "Move to a new device")
    child = arrive("tablet")
    press(child, "<i>Zoë")
    expect(child.locator(".bar .table-sign")).to_have_text(str(zoe["table"]))
    expect(teacher.get_by_role("button", name=at_her_table)).to_have_count(0)

    second = play_round(child, pupils)
    press(child, "Share mine")
    assert [table["pupils"] for table in state()["tables"]] == seating
    for games, rules in ((first, (False, True, 0)), (second, (True, False, 1))):
        options = [game["view"]["options"] for game in games]
        assert [(o["advanced"], o["fair_start"], o["first"]) for o in options] == [rules] * 7
    check_report(teacher, second, ["1", "0", "0"])

    network.put(f"{url}/pupils/{zoe['id']}/table", json={"table": 8}, headers=HOST)
    expect(child.get_by_text("For the next round, go to table 8.")).to_be_visible()
    audit(child)
    press(teacher, "Delete the class")
    teacher.get_by_role("dialog").get_by_role("button", name="Delete the class").click()
    pass_gate(teacher)
    expect(child.get_by_text("Thank you for playing!")).to_be_visible()
    expect(child.locator(LIVE)).to_have_count(0)
    audit(child)
    assert "Zoë".encode() not in (server.folder / "windfall.sqlite3").read_bytes()
