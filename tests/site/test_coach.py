"""Orchard's coach on the site, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import imported, piece, play_on, press, visit, waiting
from tests.site.backend import Backend

pytestmark = pytest.mark.needs_numba

SLOW = {"timeout": 60_000}
LONG_DEAL = "5 3 9 2 8 13 14 12 7"  # The longest proof of a hundred deals.
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
NOTE_EXPORTS = """self.exported = [];
const exports = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports").get;
Object.defineProperty(WebAssembly.Instance.prototype, "exports", { get() {
    self.exported.push(...Object.keys(exports.call(this)).slice(0, 5));
    return exports.call(this);
} })"""
BACKEND = f"(await {imported('base/backend.js')})"


def sit(page, deal):
    opened = page.evaluate(
        f"async (args) => {BACKEND}.call('open_table', args)",
        {"game": "orchard", "seats": [{}], "deal": deal, "options": {"cards": len(deal.split())}},
    )
    visit(page, f"#/play/{opened['id']}")
    waiting(page)


def search_worker(page):
    (worker,) = (worker for worker in page.workers if "search-worker" in worker.url)
    return worker


def stall_the_next_proof(page):
    """A proof can end before a test's next step, so this one stays busy at its first report."""
    while not Backend(page)("prepare_coach")["ready"]:
        pass
    search_worker(page).evaluate("""() => {
        const post = self.postMessage;
        self.postMessage = (report) => {
            post(report);
            while (report.progress);
        };
    }""")


def test_on_an_ipad_with_no_wasm_gc_a_hint_is_tried_and_the_game_is_reviewed(device, host):
    host.run_first_in_workers(NOTE_EXPORTS)
    page = device(user_agent=IPAD)
    sit(page, "15 18 17")
    press(page, "Hint (marks the game as assisted)")
    piece(page, "hint-0").click(**SLOW)
    assert play_on(page)
    press(page, "Review", "link")
    expect(page.locator(".figure").last).to_have_text("6Best possible", **SLOW)
    press(page, "Turn 1: the best move")
    press(page, "Try a move")
    piece(page, "seek").click()
    piece(page, "confirm").click()
    expect(page.get_by_role("heading", name="Turn 1, played another way")).to_be_visible(**SLOW)
    press(page, "Expert")
    expect(page.get_by_role("button", name="Expert: 6")).to_be_visible(**SLOW)
    assert len(page.workers) == 2
    for worker in page.workers:
        exported = set(worker.evaluate("self.exported"))
        assert exported
        assert not exported & {"trampoline_call", "JsvError_Check"}
    fetched = search_worker(page).evaluate("performance.getEntries().map(({ name }) => name)")
    assert [name.split("/")[-1] for name in fetched if name.endswith(".wasm")] == ["search.wasm"]


def test_a_proof_shows_its_progress_and_stop_ends_it_and_the_next_still_runs(page):
    stall_the_next_proof(page)
    visit(page, f"#/solve?deal={LONG_DEAL}")
    expect(page.locator(".figure").first).to_have_text(re.compile(r"\d+Best so far"), **SLOW)
    with search_worker(page).expect_event("close"):
        press(page, "Stop")
    expect(page.get_by_role("status")).to_contain_text("not proved")
    expect(page.locator("textarea")).to_have_value(LONG_DEAL)
    page.fill("textarea", "15 18 17")
    press(page, "Solve")
    expect(page.locator(".banner")).to_have_text("Best possible: 6, proved", **SLOW)


def test_taps_are_answered_in_the_middle_of_a_search(page):
    sit(page, "15 18 17")
    stall_the_next_proof(page)
    page.evaluate(
        f"""async (deal) => {{
            const {{ call }} = {BACKEND};
            await new Promise((onProgress) =>
                call("solve", {{ deal }}, {{ onProgress }}).then(() => (window.solved = true)));
        }}""",
        LONG_DEAL,
    )
    assert play_on(page)
    assert not page.evaluate("window.solved")
