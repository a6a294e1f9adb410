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
from tests.site.backend import Backend
from tests.site.host import Host

KILLS = 50


def kill_browser() -> None:
    """All of its processes at once, as when a tablet's battery runs out or it ends the app."""
    ours = [
        each for each in psutil.Process().children(recursive=True) if "chrom" in each.name().lower()
    ]
    for process in ours:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def main() -> None:
    build()
    rng, lost, steps = Random(1), 0, 0
    shown: dict[str, list[str]] = {}
    with tempfile.TemporaryDirectory() as profile, Host(SITE) as host, sync_playwright() as tool:
        for kills in range(KILLS + 1):
            context = launch_with_profile(tool, Path(profile))
            (page,) = context.pages
            page.goto(host.link)
            backend = Backend(page)
            backend("check_host")
            for table, history in list(shown.items())[-3 if kills < KILLS else 0 :]:
                kept = backend("look", table_id=table)["view"]["history"]
                lost += kept[: len(history)] != history
            if kills == KILLS:
                break
            threading.Timer(rng.uniform(0.1, 1), kill_browser).start()
            with suppress(Error):
                for _ in range(100):
                    table = backend.open("little-orchard", options={"path": 20})
                    while not (answer := backend.step_on(table))["over"]:
                        shown[table], steps = answer["view"]["history"], steps + 1
        context.close()
    report(f"Games that lost a step, in {KILLS} kills and {steps:,} steps", str(lost), "0")


if __name__ == "__main__":
    main()
