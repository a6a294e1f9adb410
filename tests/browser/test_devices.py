"""What a device, its browser or a messenger does around the page."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.api import Room
from tests.browser.driver import ENDED, pass_gate, press, visit, waiting
from tests.support import KEY

HOME_SCREEN_APP = """() => {
    window.sheet = { answers: [], files: [], takes: true };
    Object.defineProperties(navigator, {
        standalone: { value: true },
        maxTouchPoints: { value: 5 },
        canShare: { value: () => sheet.takes },
        share: { value: async ({ files: [file] }) => {
            const answer = sheet.answers.shift();
            if (answer) throw new DOMException("", answer);
            sheet.files.push([file.name, await file.slice(0, 6).text()]);
        } },
    });
}"""
WAKE_LOCK = """() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
        locks++;
        return { released: false, release: () => locks-- };
    };
}"""


def test_a_home_screen_app_saves_through_the_share_sheet(page):
    def back_up(*answers):
        page.evaluate("answers => Object.assign(sheet, { answers, files: [] })", answers)
        press(page, "Back up everything")

    downloads = []
    page.on("download", lambda download: downloads.append(download.suggested_filename))
    page.evaluate(HOME_SCREEN_APP)
    visit(page, "#/history")
    back_up()
    name, start = page.wait_for_function("() => sheet.files[0]").json_value()
    assert start == "SQLite"
    notice = page.locator(".banners > div")
    expect(notice).to_contain_text(name)
    press(page, "Close")

    back_up("AbortError")
    page.wait_for_function("() => !sheet.answers.length")
    back_up("NotAllowedError")
    press(page, "Cancel")
    expect(page.locator("dialog")).to_have_count(0)
    back_up("NotAllowedError")
    expect(page.locator("dialog")).to_be_visible()
    expect(notice).to_have_count(0)  # Neither cancelled backup was confirmed.
    press(page, "Save…")
    page.wait_for_function("() => sheet.files.length === 1")
    expect(page.locator("dialog")).to_have_count(0)
    assert downloads == []

    with page.expect_download():
        back_up("NotAllowedError", "NotAllowedError")
        press(page, "Save…")
    with page.expect_download():
        page.evaluate("sheet.takes = false")
        back_up()
    assert [each.split(".")[-1] for each in downloads] == [name.split(".")[-1]] * 2


def test_the_screen_stays_on_at_a_table_a_projector_and_a_big_screen(page, host, sit):
    page.evaluate(WAKE_LOCK)
    table = sit(page, "orchard", [{}])
    room, pupils = Room(host, "acorns", 0), host.post("/api/classes", json={}).json()
    for address in (f"play/{table}", f"room/{room.id}/screen", f"class/{pupils['id']}/screen"):
        visit(page, f"#/{address}")
        page.wait_for_function("() => locks === 1")
        visit(page, "#/")
        assert page.evaluate("locks") == 0


def test_back_forward_and_a_reload_do_not_skip_the_gate(page, sit, finish):
    gate = page.locator("dialog.gate")
    table = sit(page, "little-orchard", [{}], path=2)
    visit(page, "#/children")
    pass_gate(page)
    page.wait_for_selector(".newcomer")
    restored = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"
    for come_again in (lambda: page.evaluate(restored), page.reload):
        come_again()
        expect(gate).to_be_visible()
        expect(page.locator(".newcomer")).to_have_count(0)
    page.go_back()
    assert waiting(page)
    page.reload()
    assert waiting(page)
    for step in (-1, 1):
        page.evaluate(f"history.go({step})")
        press(page, "Never mind")
        expect(gate).to_have_count(0)
        assert page.url.endswith(table)
    page.go_back()
    pass_gate(page)
    page.wait_for_selector(".doors")
    page.go_forward()
    assert waiting(page)
    finish(table)
    page.wait_for_selector(ENDED)
    page.go_back()
    page.wait_for_selector(".doors")


def test_a_changed_link_opens_its_screen_and_names_and_codes_are_not_translated(
    device, server, host
):
    room = Room(host, "acorns", 0)
    room.join("Rose")
    page = device(link=f"{server.url}/?from=chat#{quote(f'host={KEY}')}).")
    expect(page.locator(".door")).to_have_count(3)
    page.goto(f"{server.url}/%23/room/{room.id}?from=chat.")
    expect(page.locator("h1 [translate=no]")).to_have_text(room.code)
    expect(page.locator(".code [translate=no]")).to_have_text(room.code)
    expect(page.locator(".members h3 [translate=no]")).to_have_text("Rose")
    room.join("Clay")
    room.start()
    visit(page, f"#/room/{room.id}/screen")
    expect(page.locator(".name-tag [translate=no]")).to_have_text(["Rose", "Clay"])
    expect(page.locator(".caption")).to_have_text("It is Rose’s turn.")  # noqa: RUF001
    expect(page.locator(".caption [translate=no]")).to_have_text("Rose")
