"""Each game's download size, and its frames at the usual pace with the CPU slowed four times."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import httpx2
from playwright.sync_api import sync_playwright

from benchmarks.checkouts import Checkouts
from benchmarks.report import report
from tests.browser.driver import launch, open_page, tools, waiting
from tests.support import HOST, Server, record

SEATS = {
    "little-orchard": [{"name": "Ada"}, {"name": "Ben"}],
    "orchard": [{"name": "Ada"}],
    "acorns": [{"name": "Ada"}, {"name": "Ben"}],
}

WATCH_FRAMES = """() => {
    window.long = [];
    new PerformanceObserver((list) => long.push(...list.getEntries()))
        .observe({ type: "long-animation-frame" });
}"""
# Playwright's own waiting runs in the page, where it would be measured too.
NEXT_TAP = """async () => {
    const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    for (;;) {
        await wait(250);
        if (!document.querySelector(".stage .live")) continue;
        await wait(350);  // Nobody taps in the frame that offers the turn.
        const live = [...document.querySelectorAll(".stage .live")];
        const named = (name) => live.find((each) => each.dataset.piece === name);
        const box = (named("confirm") ?? named("seek") ?? live.at(-1))?.getBoundingClientRect();
        if (box) return [box.x + box.width / 2, box.y + box.height / 2];
    }
}"""
LONG_FRAMES = "long.map((frame) => [frame.duration, frame.blockingDuration])"
BYTES = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


class Frames(NamedTuple):
    """The frames that took over 50 ms. Their blocking time is as the browser counts it."""

    lengths: list[float]
    blocking: float

    def __str__(self) -> str:
        longest = f"{max(self.lengths):.0f} ms" if self.lengths else "-"
        return f"{len(self.lengths)} / {longest} / {self.blocking:.0f} ms"


@contextmanager
def at_table(browser: Any, server: Server, game: str, seed: int) -> Iterator[Any]:
    """A record with a seed and no steps gives every checkout the same game."""
    unplayed = record(game, [], seats=SEATS[game], dealer={"seed": str(seed)})
    table = httpx2.post(f"{server.url}/api/records", json=unplayed, headers=HOST, trust_env=False)
    page = open_page(browser, server.link, pace=1)
    page.evaluate("localStorage['windfall.music'] = true")
    page.mouse.click(1, 1)  # A browser allows sound after a tap, such as the one that opens a game.
    page.evaluate("id => { location.hash = `#/play/${id}` }", table.raise_for_status().json()["id"])
    waiting(page)
    yield page
    page.context.close()


def play(page: Any, taps: int) -> None:
    for _ in range(taps):
        page.mouse.click(*page.evaluate(NEXT_TAP))
    page.evaluate(NEXT_TAP)


def measure(page: Any, taps: int) -> Frames:
    tools(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(WATCH_FRAMES)
    play(page, taps)
    long = page.evaluate(LONG_FRAMES)
    return Frames([length for length, _ in long], sum(blocking for _, blocking in long))


def compare(browser: Any, servers: dict[str, Server], game: str, taps: int, seed: int) -> None:
    results = []
    for name, server in servers.items():
        with at_table(browser, server, game, seed) as page:
            results.append((name, page.evaluate(BYTES), measure(page, taps)))
    (_, loaded, ours), *others = results
    report(f"{game}: loaded from the home page to play", f"{loaded / 1e3:.0f} KB", "400 KB")
    report("  frames over 50 ms / the longest / blocking time", str(ours), "none")
    for name, _, theirs in others:
        report(f"  the same in {name}", str(theirs))
        ratio = f"{ours.blocking / theirs.blocking:.2f}" if theirs.blocking else "it had none"
        report(f"  blocking time, to {name}'s", ratio, "0.5")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=7, choices=range(1, 13), metavar="1..12")
    parser.add_argument("--seed", type=int, default=1)
    with Checkouts(parser) as both:
        servers = {}
        for checkout in both.each:
            folder = both.enter_context(tempfile.TemporaryDirectory())
            servers[checkout.name] = both.enter_context(Server(folder, program=checkout.program))
        browser = launch(both.enter_context(sync_playwright()))
        for game in SEATS:
            compare(browser, servers, game, both.asked.taps, both.asked.seed)


if __name__ == "__main__":
    main()
