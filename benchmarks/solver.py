"""Orchard's solver on the challenge deals and 20 random ones, and how soon it first answers.

With `--against`, another checkout compiles its search in turns with this one.
"""

import csv
import resource
import tempfile
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import windfall
from benchmarks.checkouts import cpu_seconds, in_turns, pythons, ratio
from benchmarks.report import report, seconds
from tests.support import DATA, play_out, run
from windfall.games.orchard import coach

_OPENING = "windfall.start('orchard').after_all(['draw 4', 'draw 7', 'draw 8'])"
_HINT = f"windfall.bot('orchard', 'expert').choose({_OPENING}.view(0))"
_PROOF = "windfall.solve([4, 7, 8, 3, 14])"
FIRSTS = {"a hint": _HINT, "a proof": _PROOF, "both": f"{_HINT}; {_PROOF}"}


def compiling(python: Path, code: str) -> float:
    """The CPU time that this takes with an empty cache, less what it takes the next time."""
    with tempfile.TemporaryDirectory() as cache:
        timed = partial(cpu_seconds, python, "-c", f"import windfall; {code}")
        return timed(NUMBA_CACHE_DIR=cache) - timed(NUMBA_CACHE_DIR=cache)


def first_uses(checkouts: list[Path], rounds: int = 3) -> None:
    for name, code in FIRSTS.items():
        ours, *others = in_turns([partial(compiling, each, code) for each in checkouts], rounds)
        report(f"Compiling for {name}", f"{median(ours):.1f} s")
        for theirs in others:
            report("  the other checkout", f"{median(theirs):.1f} s")
            report("  as a share of the other's", ratio(ours, theirs), "0.5")


def main() -> None:
    first_uses(pythons(__doc__))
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
