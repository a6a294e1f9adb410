"""Kill the browser at random moments during play on the site, and count the shown steps lost."""

import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil
from playwright.sync_api import Error, sync_playwright

from benchmarks.report import report
from scripts.site.build import SITE, build
from tests.browser.driver import launch_with_profile
from tests.site.backend import Backend, Refused
from tests.site.host import Host

KILLS = 50

Shown = dict[str, list[str]]
"""Each game's steps, as last shown."""


def kill_browser() -> None:
    """All of its processes at once, as when a tablet's battery runs out or it ends the app."""
    ours = [
        each for each in psutil.Process().children(recursive=True) if "chrom" in each.name().lower()
    ]
    for process in ours:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def play_until_killed(backend: Backend, seconds: float, shown: Shown) -> int:
    """Returns how many steps were shown. The clock starts at the first, so each kill has some."""
    steps, timer = 0, threading.Timer(seconds, kill_browser)
    with suppress(Error):
        while True:
            table, over = backend.open("little-orchard", options={"path": 20}), False
            while not over:
                answer = backend.step_on(table)
                shown[table], over, steps = answer["view"]["history"], answer["over"], steps + 1
                if steps == 1:
                    timer.start()
    timer.join()  # It raises if the browser failed before any step.
    return steps


def losers(backend: Backend, shown: Shown) -> set[str]:
    """The games that lack a step which was shown."""

    def kept(table: str) -> list[str]:
        with suppress(Refused):
            return list(backend("look", table_id=table)["view"]["history"])
        return []

    return {table for table, steps in shown.items() if kept(table)[: len(steps)] != steps}


def main() -> None:
    build()
    rng, steps, lost = Random(1), 0, set[str]()
    shown: Shown = {}
    with tempfile.TemporaryDirectory() as profile, Host(SITE) as host, sync_playwright() as tool:

        def launch() -> Backend:
            (page,) = launch_with_profile(tool, Path(profile)).pages
            page.goto(host.link)
            return Backend(page)

        backend = launch()
        for _ in range(KILLS):
            latest: Shown = {}
            steps += play_until_killed(backend, rng.uniform(0, 1), latest)
            backend = launch()
            lost |= losers(backend, latest)
            shown |= latest
        lost |= losers(backend, shown)
        backend.page.context.close()
    report(f"Games that lost a step, in {KILLS} kills and {steps:,} steps", str(len(lost)), "0")


if __name__ == "__main__":
    main()
