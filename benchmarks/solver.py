"""Orchard's solver on the challenge deals and 20 random ones, and how soon it first answers."""

import csv
import resource
import tempfile
from functools import partial
from random import Random
from statistics import median

import windfall
from benchmarks.report import report, seconds
from tests.support import DATA, play_out, run
from windfall.games.orchard import coach


def main() -> None:
    with (DATA / "challenge-deals.csv").open() as file:
        deals = [list(map(int, row["cards"].split())) for row in csv.DictReader(file)]
    deals += [Random(seed).sample(range(1, 19), 9) for seed in range(20)]
    with tempfile.TemporaryDirectory() as cache:
        first = partial(run, "review", DATA / "record-v1.json", NUMBA_CACHE_DIR=cache)
        report("First use: compiling the solver and the expert", f"{seconds(first):.1f} s", "30 s")
        again = partial(run, "solve", *deals[0], NUMBA_CACHE_DIR=cache)
        report(
            "Later: `windfall solve` from launch to proof",
            f"{median(seconds(again) for _ in range(3)):.2f} s",
            "2 s",
        )
    coach.prepare()
    times = [seconds(partial(windfall.solve, deal)) for deal in deals]
    report(
        f"Proof, median / worst of {len(deals)} deals",
        f"{median(times):.2f} / {max(times):.2f} s",
        "10 / 60 s",
    )
    gaps = [windfall.solve(deal).score - windfall.solve(deal, seconds=1).score for deal in deals]
    report("Largest gap to the optimum with --seconds 1", str(max(gaps)), "1")
    report(
        "Peak memory", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB", "1 GB"
    )
    game = play_out(windfall.start("orchard"), 1, windfall.bot("orchard", "greedy", 1))
    report(
        "Reviewing a whole game, proof included",
        f"{seconds(partial(windfall.review, game)):.1f} s",
        "10 s",
    )


if __name__ == "__main__":
    main()
