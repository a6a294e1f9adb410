"""Each game's download size, and its frames at the usual pace with the CPU slowed four times."""

import tempfile
from typing import Any

from playwright.sync_api import sync_playwright

import windfall
from benchmarks.report import percentile, report
from tests.browser.driver import launch, open_page, press, set_up, waiting
from tests.support import Server

TAPS = 8

WATCH_FRAMES = """() => {
    window.gaps = [];
    window.long = [];
    new PerformanceObserver((list) => long.push(...list.getEntries().map((e) => e.duration)))
        .observe({ type: "long-animation-frame" });
    let last = performance.now();
    const tick = (now) => { gaps.push(now - last); last = now; requestAnimationFrame(tick); };
    requestAnimationFrame(tick);
}"""
# Playwright's own waiting runs in the page, where it would be measured too.
NEXT_TAP = """async () => {
    for (;;) {
        await new Promise((resolve) => setTimeout(resolve, 600));
        const live = [...document.querySelectorAll(".stage .live")];
        const target = live.find((each) => each.dataset.piece === "confirm") ?? live.at(-1);
        const box = target?.getBoundingClientRect();
        if (box) return [box.x + box.width / 2, box.y + box.height / 2];
    }
}"""
BYTES = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


def measure(page: Any, game: str) -> None:
    set_up(page, game)
    press(page, "Play")
    waiting(page)
    report(
        f"{game}: loaded from the home page to play",
        f"{page.evaluate(BYTES) / 1e3:.0f} KB",
        "400 KB",
    )
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(WATCH_FRAMES)
    for _ in range(TAPS):
        page.mouse.click(*page.evaluate(NEXT_TAP))
    gaps, long = page.evaluate("[gaps, long]")
    report("  frames over 50 ms / all frames", f"{len(long)} / {len(gaps)}", "none")
    report(
        "  time between frames, 99th percentile / worst",
        f"{percentile(gaps, 0.99):.0f} / {max(gaps):.0f} ms",
    )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as tool,
    ):
        browser = launch(tool)
        for game in windfall.GAMES:
            page = open_page(browser, server.link, pace=1)
            measure(page, game)
            page.context.close()


if __name__ == "__main__":
    main()
