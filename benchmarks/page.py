"""Each game's download size, and its frames at the usual pace with the CPU slowed four times."""

import tempfile
from typing import Any

from playwright.sync_api import sync_playwright

import windfall
from benchmarks.report import percentile, report
from tests.browser.driver import launch, open_page, play_on, press, visit, waiting
from tests.support import Server

TAPS = 14

WATCH_FRAMES = """() => {
    window.frames_ = { gaps: [], long: [] };
    new PerformanceObserver((list) => frames_.long.push(...list.getEntries().map((e) => e.duration)))
        .observe({ type: "long-animation-frame" });
    let last = performance.now();
    const tick = (now) => { frames_.gaps.push(now - last); last = now; requestAnimationFrame(tick); };
    requestAnimationFrame(tick);
}"""
BYTES = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


def measure(page: Any, game: str) -> None:
    visit(page, f"#/new/{game}")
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
        play_on(page, 1)
    frames = page.evaluate("frames_")
    gaps, long = frames["gaps"], frames["long"]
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
