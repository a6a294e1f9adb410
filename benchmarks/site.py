"""The static site in Chromium: its size, launch, steps, coach and memory."""

import gzip
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import psutil
from playwright.sync_api import sync_playwright

import windfall
from benchmarks.report import percentile, report, report_times, seconds
from scripts.site.build import SITE, build, files_in
from tests.browser.driver import launch_with_profile, play_on, set_up, visit, waiting
from tests.site.backend import Backend
from tests.site.host import Host
from tests.support import play_out
from windfall.core.seats import Seat
from windfall.games import find
from windfall.tables.folder import open_database
from windfall.tables.store import Replays, Store
from windfall.tables.table import Table, new_id

LAUNCHES, TAPS, REST = 5, 100, 1.5

READY = """new MutationObserver(() => {
    if (document.querySelector(".stage .live")) window.ready ??= performance.now();
}).observe(document, { subtree: true, attributes: true, childList: true })"""
# From the finger's release to the worker's reply to that step, which follows the write to storage.
TIME_TAPS = """localStorage["windfall.pace"] = 0.01;
localStorage["windfall.doubleTap"] = 0;
window.taps = [];
addEventListener("pointerup", (event) => (window.tapped = event.timeStamp), true);
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (sent) {
    const hear = ({ data }) => {
        if (data.kind !== "reply" || data.number !== sent.number) return;
        taps.push(performance.now() - tapped);
        this.removeEventListener("message", hear);
    };
    if (sent.message?.includes('"take_step"')) this.addEventListener("message", hear);
    postMessage.call(this, sent);
}"""


@contextmanager
def device(
    tool: Any, profile: Path, link: str, offline: bool = False, rest: float = 0
) -> Iterator[Any]:
    context = launch_with_profile(tool, profile, offline=offline, reduced_motion="reduce")
    context.add_init_script(f"{READY};{TIME_TAPS}")
    page = context.pages[0]
    time.sleep(rest)
    page.goto(link)
    yield page
    context.close()


def sizes(tool: Any, host: Any) -> None:
    everything = sum(len(gzip.compress(file.read_bytes())) for file in files_in(SITE))
    report("Everything, gzipped", f"{everything / 1e6:.2f} MB", "8 MB")
    host.meddle = lambda request: "app-worker" in request.path and not time.sleep(20)  # type: ignore[func-returns-value]
    with tempfile.TemporaryDirectory() as profile:
        context = launch_with_profile(tool, Path(profile), service_workers="block")
        page = context.pages[0]
        page.goto(host.link)
        page.wait_for_selector(".doors")
        for game in windfall.GAMES:
            visit(page, f"#/new/{game}")
            set_up(page, game)
        page.evaluate("document.fonts.ready")
        context.close()
    files = [
        SITE / (url.removeprefix(host.link[len(host.origin) :]) or "index.html")
        for url in set(host.asked)
    ]
    loaded = sum(file.stat().st_size for file in files if file.is_file())
    report(
        "Home and all three set-ups, with no Python, not gzipped",
        f"{loaded / 1e3:.0f} KB",
        "400 KB",
    )
    host.meddle = lambda request: False


def backup_of(games: int) -> bytes:
    with tempfile.TemporaryDirectory() as folder, open_database(Path(folder)) as database:
        states = [play_out(windfall.start(game), 1) for game in windfall.GAMES]
        tables = [
            Table(find(s.game), (Seat(),) * s.options.seats, windfall.Dealer(1), s) for s in states
        ]
        with database.transaction():
            for number in range(games):
                Store(database, Replays(), 1e9 + number).add(
                    replace(tables[number % 3], id=new_id())
                )
        return database.path.read_bytes()


def steps_and_launches(tool: Any, profile: Path, link: str, games: int) -> None:
    with device(tool, profile, link) as page:
        page.evaluate("navigator.serviceWorker.ready")
        backend = Backend(page)
        backend("restore", data=backup_of(games))
        while len(page.evaluate("taps")) < TAPS:
            visit(page, f"#/play/{backend.open('little-orchard', options={'path': 20})}")
            play_on(page, TAPS)
        times = [each / 1000 for each in page.evaluate("taps")]
        table = backend.open("little-orchard")
    what = f"{games:,} games: from a tap to the stored step, median / 95th"
    report_times(what, [median(times), percentile(times, 0.95)], "ms", "50 ms")
    launches = []
    for _ in range(LAUNCHES):
        with device(tool, profile, f"{link}#/play/{table}", offline=True, rest=REST) as page:
            waiting(page)
            launches.append(page.evaluate("ready") / 1000)
    report_spread(f"{games:,} games: a launch offline", launches, "2 s")


def report_spread(what: str, times: list[float], target: str) -> None:
    what = f"{what}, median / worst of {len(times)}"
    report_times(what, [median(times), max(times)], target=target)


def page_memory() -> int:
    """What the page's process holds that it shares with no other. Its workers are threads of it."""
    children = psutil.Process().children(recursive=True)
    renderers = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
    return int(max(each.memory_full_info().uss for each in renderers))


def coach(page: Any) -> None:
    backend, rng = Backend(page), Random(1)
    table = backend.open("orchard")
    visit(page, f"#/play/{table}")
    waiting(page)
    report_times("The search's start, once a visit", [seconds(lambda: prepare(backend))])
    hints = []
    while not (seen := backend("look", table_id=table, seat=0))["over"]:
        start = time.perf_counter()
        best = backend("hints", table_id=table, version=seen["version"])["hints"][0]["step"]
        hints.append(time.perf_counter() - start)
        backend("take_step", table_id=table, seat=0, version=seen["version"], step=best)
    report_spread("A hint", hints, "1.5 s")
    review = seconds(lambda: [backend(part, table_id=table) for part in ("review", "optimal_line")])
    report_times("A whole review, proof included", [review], target="6 s")
    deals = [" ".join(map(str, rng.sample(range(1, 19), 9))) for _ in range(15)]
    proofs = [seconds(partial(backend, "solve", deal=deal)) for deal in deals]
    report_spread("A proof", proofs, "1 s")
    report("Memory then: the page and all its workers", f"{page_memory() / 1e6:.0f} MB", "300 MB")


def prepare(backend: Any) -> None:
    while not backend("prepare_coach")["ready"]:
        pass


def main() -> None:
    build()
    with Host(SITE) as host, sync_playwright() as tool:
        sizes(tool, host)
        for games in (100, 10_000):
            with tempfile.TemporaryDirectory() as profile:
                steps_and_launches(tool, Path(profile), host.link, games)
        with (
            tempfile.TemporaryDirectory() as profile,
            device(tool, Path(profile), host.link) as page,
        ):
            coach(page)


if __name__ == "__main__":
    main()
