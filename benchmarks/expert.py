"""The Orchard expert's mean score and slowest move, on one core.

Deals come from seeds 1,000,000 and up, which fitting and tuning never used.
"""

import argparse
import time
from statistics import mean, stdev

import windfall
from benchmarks.report import report
from windfall.games.orchard import coach

FIRST_SEED = 1_000_000


def play(name: str, seed: int, times: list[float]) -> int:
    state, dealer, bot = (
        windfall.start("orchard"),
        windfall.Dealer(seed),
        windfall.bot("orchard", name, seed),
    )
    while state.turn is not None:
        start = time.process_time()
        chance = state.turn == windfall.CHANCE
        state = state.after(dealer.step(state) if chance else bot.choose(state.view(0)))
        times += [] if chance else [time.process_time() - start]
    return state.scores[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().deals)
    coach.prepare()
    for name, target in (("greedy", ""), ("expert", "44.0")):
        times: list[float] = []
        scores = [play(name, seed, times) for seed in seeds]
        margin = 1.96 * stdev(scores) / len(scores) ** 0.5
        report(
            f"{name}: mean of {len(scores):,} deals, 95% interval",
            f"{mean(scores):.2f} ± {margin:.2f}",
            target,
        )
    report("expert: a move, mean / worst", f"{mean(times):.2f} / {max(times):.2f} s", "1 s")


if __name__ == "__main__":
    main()
