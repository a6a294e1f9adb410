"""Whether `windfall simulate` needs more memory for more games."""

import subprocess
import time
from contextlib import suppress

import psutil

from benchmarks.report import report
from tests.support import command

SHORT_GAMES = ("little-orchard", "--bots", "forgetful", "--set", "path=2")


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


def main() -> None:
    for games in (100_000, 1_000_000):
        report(
            f"Peak memory of all processes, {games:,} games", f"{peak_memory(games):.0f} MB", "flat"
        )


if __name__ == "__main__":
    main()
