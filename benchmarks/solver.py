"""Orchard's search once it is compiled, on the six challenge deals and 20 random ones."""

import csv
import resource
import subprocess
from functools import partial
from random import Random
from statistics import median

import windfall
from benchmarks.checkouts import Checkout, Checkouts
from benchmarks.report import report, seconds
from tests.support import DATA, play_out
from windfall.games.orchard import coach

with (DATA / "challenge-deals.csv").open() as file:
    DEALS = [list(map(int, row["cards"].split())) for row in csv.DictReader(file)]
DEALS += [Random(seed).sample(range(1, 19), 9) for seed in range(20)]


def _proofs() -> list[float]:
    coach.prepare()
    return [seconds(partial(windfall.solve, deal)) for deal in DEALS]


def median_proof() -> float:
    return median(_proofs())


def worst_proof() -> float:
    return max(_proofs())


def review() -> float:
    game = play_out(windfall.start("orchard"), 1, windfall.bot("orchard", "greedy", 1))
    return seconds(partial(windfall.review, game))


def largest_gap() -> float:
    return max(windfall.solve(deal).score - windfall.solve(deal, seconds=1).score for deal in DEALS)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def from_launch(checkout: Checkout) -> float:
    line = [str(each) for each in (checkout.program, "solve", *DEALS[0])]
    return seconds(partial(subprocess.check_output, line, stderr=subprocess.DEVNULL))


def main() -> None:
    with Checkouts.named(__doc__) as both:
        both.compare("A proof: median", lambda each: each.ask(median_proof), "s", 5, "10 s")
        both.compare("A proof: worst", lambda each: each.ask(worst_proof), "s", 3, "60 s")
        both.compare("`windfall solve`, from launch to proof", from_launch, "s", 3, "2 s")
        both.compare(
            "A whole review, proof included", lambda each: each.ask(review), "s", 3, "10 s"
        )
        ours = both.each[0]
        report("The largest gap to the optimum after 1 s", f"{ours.ask(largest_gap):.0f}", "1")
        report("Peak memory", f"{ours.ask(peak_megabytes):.0f} MB", "1 GB")


if __name__ == "__main__":
    main()
