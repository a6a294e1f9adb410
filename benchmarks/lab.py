"""How fast `windfall simulate` plays, on one worker and on two, and the Acorns expert's pace."""

from functools import partial
from itertools import product
from statistics import mean, median

import windfall
from benchmarks.checkouts import Checkout, Checkouts, cpu_seconds
from benchmarks.report import report, report_times, rounded, seconds
from tests.support import play_out, run


def games_a_second(checkout: Checkout, games: int = 1500) -> float:
    """Of CPU time, less what the command takes to start and to play one game."""
    line = checkout.program, "simulate", "acorns", "--seed", 1, "--workers", 1
    return games / (cpu_seconds(*line, "--games", 1 + games) - cpu_seconds(*line, "--games", 1))


def speed_up() -> None:
    line = partial(run, "simulate", "acorns", "--games", 8000, "--seed", 1, "--workers")
    pairs = [[seconds(partial(line, workers)) for workers in (1, 2)] for _ in range(3)]
    ratio = rounded(median(a / b for a, b in pairs))
    report("8,000 games: two workers' speed to one's, start included", ratio, "1.8")


def expert_pace() -> None:
    times = []
    for players, ending, seed in product((2, 3, 4), ("tree", "play-out"), range(3)):
        start = windfall.start("acorns", players=players, advanced=True, ending=ending)
        for state in play_out(start, seed, windfall.bot("acorns", "tips")).line():
            if (view := state.view(seed % players)).legal()[1:]:
                times.append(seconds(partial(windfall.bot("acorns", "expert", seed).choose, view)))
    what = f"A choice by Acorns' expert: mean / worst of {len(times)}"
    report_times(what, [mean(times), max(times)], target="0.2 s")


def main() -> None:
    with Checkouts.named(__doc__) as both:
        what = "Games of Acorns between tips bots, on one worker"
        both.compare(what, games_a_second, "a second", 3, "700", "2")
    speed_up()
    expert_pace()


if __name__ == "__main__":
    main()
