"""How `windfall simulate` scales with workers and with games, and the Acorns expert's pace.

With `--against`, another checkout simulates the same games in turns with this one.
"""

import subprocess
import time
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean, median

import psutil

import windfall
from benchmarks.checkouts import cpu_seconds, in_turns, pythons, ratio
from benchmarks.report import report, seconds
from tests.support import command, play_out, run

SHORT_GAMES = ("little-orchard", "--bots", "forgetful", "--set", "path=2")


def games_a_second(python: Path, games: int = 2000) -> float:
    """Of CPU time, less what the command takes to start and to play one game."""
    line = python.with_name("windfall"), "simulate", "acorns", "--seed", 1, "--workers", 1
    return games / (cpu_seconds(*line, "--games", 1 + games) - cpu_seconds(*line, "--games", 1))


def one_worker(checkouts: list[Path]) -> None:
    ours, *others = in_turns([partial(games_a_second, each) for each in checkouts], 5)
    report("Acorns games a second, one worker", f"{median(ours):,.0f}", "700")
    for theirs in others:
        report("  the other checkout", f"{median(theirs):,.0f}")
        report("  as a multiple of the other's", ratio(ours, theirs), "2")


def speed_up() -> None:
    line = partial(run, "simulate", "acorns", "--games", 10_000, "--seed", 1, "--workers")
    pairs = [[seconds(partial(line, workers)) for workers in (1, 2)] for _ in range(3)]
    report("Two workers against one, median of 3", f"{median(a / b for a, b in pairs):.2f}", "1.8")


def peak_memory(games: int) -> float:
    process = psutil.Popen(
        command("simulate", *SHORT_GAMES, "--games", games), stdout=subprocess.DEVNULL
    )
    peak = 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
        time.sleep(0.5)
    return peak / 1e6


def expert_pace() -> None:
    times = []
    for players, ending, seed in product((2, 3, 4), ("tree", "play-out"), range(8)):
        start = windfall.start("acorns", players=players, advanced=True, ending=ending)
        for state in play_out(start, seed, windfall.bot("acorns", "tips")).line():
            if (view := state.view(seed % players)).legal()[1:]:
                times.append(seconds(partial(windfall.bot("acorns", "expert", seed).choose, view)))
    figure = f"{mean(times):.2f} / {max(times):.2f} s"
    report(f"Acorns' expert: {len(times)} real choices, mean / worst", figure, "0.2 s")


def main() -> None:
    one_worker(pythons(__doc__))
    expert_pace()
    speed_up()
    for games in (100_000, 1_000_000):
        report(
            f"Peak memory of all processes, {games:,} games", f"{peak_memory(games):.0f} MB", "flat"
        )


if __name__ == "__main__":
    main()
