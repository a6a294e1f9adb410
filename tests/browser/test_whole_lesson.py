"""A pupil's lesson from the first join to the last goodbye, beside the teacher's projector."""

from pathlib import Path

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.driver import ENDED, LIVE, play_on, press, use_language, visit
from tests.browser.lobbies import FULL_HD, held_tokens, lose_the_answer
from tests.pupils import ScriptedPupil, tables_of
from tests.support import HOST, Server
from windfall.server.words import catalogue

STILL = {"reduced_motion": "reduce"}
SMALL_BOX = {"ones": 7, "twos": 7, "fives": 7}
PAUSED = "dialog.paused:modal"
IPAD = Path(__file__).with_name("ipad.js").read_text()
IPAD += "ipad.locked = false; ipad.list([{name: 'Karen', lang: 'en-AU'}])"


class RestartingServer(Server):
    def __init__(self, folder, port=0):
        super().__init__(folder, "--public-url", "http://windfall.test", port=port)
        self.folder = folder

    def crash(self):
        assert "Traceback" not in self.stop(kill=True)

    def start_again(self):
        self.__init__(self.folder, self.port)


@pytest.fixture
def server(tmp_path):
    with RestartingServer(tmp_path) as server:
        yield server


@pytest.fixture
def host(server):
    """It keeps no connection, so none is left over from before a restart."""
    limits = httpx2.Limits(max_keepalive_connections=0)
    with httpx2.Client(base_url=server.url, headers=HOST, limits=limits, verify=False) as client:
        yield client


def hears_the_question(child, ending):
    child.wait_for_function("last => ipad.heard.some(({text}) => text === last)", arg=ending)
    question, *choices = child.evaluate("ipad.heard.flatMap(({text}) => text ?? []).slice(-4)")
    assert question.endswith("What would you do?")
    assert choices == child.locator("dialog:modal .pictures button").all_inner_texts()


def test_a_pupil_plays_two_rounds_through_a_pause_a_crash_and_a_new_device(
    server, host, device, audit
):
    opened = host.post("/api/classes", json={"options": SMALL_BOX}).json()
    url, teacher = f"/api/classes/{opened['id']}", device("desktop", **STILL)
    teacher.set_viewport_size(FULL_HD)
    visit(teacher, f"#/class/{opened['id']}/screen")
    child = device("phone", link=f"http://windfall.test:{server.port}/", **STILL)
    child.locator("input.code").fill(opened["code"].lower())
    child.keyboard.press("Enter")
    child.get_by_label("Your name").fill("<i>Zoë")
    audit(child)
    child.route("**/pupils?*", lose_the_answer, times=1)
    child.route("**/member?*", lambda route: route.abort(), times=1)
    press(child, "Join")
    expect(child.get_by_role("alert")).to_contain_text("Tap it again")
    child.get_by_label("Your name").press("Enter")
    expect(child.get_by_text("You are <i>Zoë.")).to_be_visible()
    pupils = [ScriptedPupil(host, name) for name in ("Sam", "Sam", "", "Al", "Bo", "Cy")]
    pupils[0].token = held_tokens(child, opened["id"])[0]
    for pupil in pupils:
        pupil.join(opened["code"])
    expect(teacher.get_by_text("6 pupils are here")).to_be_visible()
    expect(child.locator(".tablemates bdi")).to_have_text(["<i>Zoë", "Sam", "Pupil 3"])
    expect(child.locator(".table-sign")).to_have_text("1")
    audit(child)

    press(teacher, "Start round 1")
    press(teacher, "Deal the cards")
    child.wait_for_selector(LIVE)
    prompt = child.inner_text(".caption")
    server.crash()
    expect(child.locator(".caption")).to_contain_text("cannot be reached")
    expect(teacher.get_by_role("status")).to_contain_text("cannot be reached")
    server.start_again()
    expect(child.locator(".caption")).to_have_text(prompt)
    press(teacher, "Pause")
    expect(child.locator(PAUSED)).to_be_visible()
    child.route("**/api/tables/*", lambda route: route.abort(), times=1)
    child.reload()
    child.wait_for_selector(".stage")
    child.keyboard.press("Escape")
    use_language(child, "de")
    expect(child.locator(f"{PAUSED} h2")).to_have_text(catalogue("de")["pupil.paused"])
    use_language(child, "en")
    child.wait_for_selector(".stage")
    expect(child.locator(f"{PAUSED} h2")).to_contain_text("Paws still")
    audit(child)

    child.evaluate(IPAD)
    press(teacher, "Talk it over")
    expect(teacher.get_by_text("The figures appear when")).to_be_visible()
    hears_the_question(child, "Share them")
    for choice in ("Eat them", "Eat them", "Share them"):
        press(child, choice)
    expect(child.get_by_role("button", pressed=True)).to_have_text("Share them")
    expect(teacher.locator(".class-answers strong")).to_have_text(["0", "0", "1"])
    audit(child)
    host.put(f"{url}/paused", json={"paused": False})
    expect(child.locator(PAUSED)).to_have_count(0)
    play_on(child, 2)
    game = tables_of(pupils)[1].play()
    expect(child.locator(ENDED).get_by_role("button", pressed=True)).to_have_text("Share them")
    steps = [step.split() for step in game["view"]["history"]]
    eaten = sum(int(words[1]) for words in steps if words[0] == "eat")
    totals = teacher.locator(".totals strong")
    expect(totals.last).to_have_text(str(sum(game["view"]["scores"])))
    expect(totals.nth(1)).to_have_text(str(eaten))
    expect(teacher.get_by_text("Tables finished: 1 of 2")).to_be_visible()
    assert "Zoë" not in teacher.content()
    assert teacher.locator(".findings").bounding_box()["width"] > 1800
    assert teacher.evaluate("document.documentElement.scrollHeight") <= 1080
    with teacher.expect_download() as download:
        press(teacher, "Download CSV")
    assert "<i>Zoë" in download.value.path().read_text("utf-8-sig")
    press(teacher, "Back", "link")
    teacher.wait_for_url("**/screen")

    host.post(f"{url}/rounds", json={"number": 2, "options": SMALL_BOX | {"advanced": True}})
    expect(child.locator(ENDED)).to_have_count(0)
    zoe = f"{url}/pupils/{pupils[0].view()['pupil']['id']}"
    host.post(f"{zoe}/release", json={"bot": False})
    press(child, "<i>Zoë")
    expect(child.locator(".bar .table-sign")).to_have_text("1")
    tables_of(pupils)[1].play()
    hears_the_question(child, "Keep mine for winter")
    press(child, "Share mine")
    expect(child.get_by_text("Thank you!")).to_be_visible()
    host.put(f"{zoe}/table", json={"table": 8})
    expect(child.get_by_text("For the next round, go to table 8.")).to_be_visible()
    audit(child)
    host.delete(url)
    for each in (child, teacher):
        expect(each.get_by_role("heading", name="The lesson is over")).to_be_visible()
    audit(child)
    assert "Zoë".encode() not in (server.folder / "windfall.sqlite3").read_bytes()
