"""Run the studies in docs/findings.md: print their figures, and draw their plots."""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable
from itertools import product
from pathlib import Path
from typing import Any

from windfall.games.little_orchard.memory import opening_odds, read_memory
from windfall.lab.orchard.plots import survey_plots
from windfall.lab.plots import estimates, new_plot

IMAGES = Path(__file__).parent.parent / "docs" / "images"
ENDINGS = ("tree", "play-out")


def windfall(line: str) -> Any:
    print(f"$ windfall {line}", flush=True)
    command = [sys.executable, "-m", "windfall", *line.split(), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def odds() -> Any:
    hops, series = range(1, 21), {}
    for memory in ("perfect", "0.6", "0.3", "none"):
        outlooks = [opening_odds(left, read_memory(memory)) for left in hops]
        series[f"memory {memory}"] = [{"win": each.win} for each in outlooks]
        for left in (4, 6, 10, 20):
            win, turns = outlooks[left - 1]
            print(f"memory {memory}, {left} hops: {win:.1%} in {turns:.1f} turns")
    axes = new_plot("The Little Orchard: the exact chance of winning", "raven hops left", "")
    return estimates(axes, list(map(str, hops)), series, "win", joined=True)


def fairness() -> Any:
    labels: list[str] = []
    series: dict[str, list[dict[str, float] | None]] = {f"seat {n}": [] for n in range(4)}
    rules = {
        "advanced": "advanced=true",
        "beginners": "advanced=false",
        "fair start": "fair_start=true",
    }
    for (rule, setting), ending in product(rules.items(), ENDINGS):
        games = 40_000 if rule == "fair start" else 10_000
        line = f"simulate acorns --games {games} --seed 1 --set {setting} --set ending={ending}"
        for each in windfall(f"{line} --sweep players=2..4")["results"]:
            seats = each["seats"]
            print("   ", " / ".join(f"{100 * seat['win']:.1f}" for seat in seats))
            labels.append(f"3\n{ending}\n{rule}" if len(seats) == 3 else str(len(seats)))
            for n, row in enumerate(series.values()):
                row.append(
                    {"lead": 100 * (seats[n]["win"] - 1 / len(seats))} if seats[n:] else None
                )
    axes = new_plot("Acorns: each seat's wins, in points from an even share", "players", "")
    axes.axhspan(-3, 3, color="#d9c9a0", alpha=0.45, linewidth=0)
    return estimates(axes, labels, series, "lead", joined=False)


def _shown(figures: dict[str, Any], form: str = ".1%") -> str:
    low, high = figures["win_interval"]
    return f"{figures['win']:{form}} ({low:{form}} to {high:{form}})"


def experts() -> Any:
    line = "simulate acorns --seed 1 --rotate --set advanced=true"
    paired = windfall(f"{line} --games 6000 --bots tips,tips --pair expert,tips")["results"][1]
    print("    gain over tips in the same seat:", _shown(paired["changes"][0], "+.2%"))
    wins = {"tips": paired["bots"][0]}
    for name, rival in (("ISMCTS", "windfall.rl.openspiel:IsmctsBot"), ("random", "random")):
        wins[name] = windfall(f"{line} --games 600 --bots expert,{rival}")["bots"][0]
    for name, figures in wins.items():
        print(f"against {name}: {_shown(figures)}")
    axes = new_plot(
        "Acorns' expert in advanced games for two, with 95% intervals", "against", "wins"
    )
    axes.axhline(0.5, color="grey", linewidth=1)
    return estimates(axes, list(wins), {"expert": list(wins.values())}, "win", joined=False)


def elsewhere() -> None:
    for players, advanced, ending in product((2, 3, 4), ("false", "true"), ENDINGS):
        others = ",tips" * (players - 1)
        line = f"simulate acorns --seed 2 --rotate --games 600 --set advanced={advanced}"
        result = windfall(f"{line} --set ending={ending} --bots tips{others} --pair expert{others}")
        print("   ", _shown(result["results"][1]["changes"][0], "+.2%"))


def optimum() -> Any:
    result = windfall("survey --deals 2000 --seed 1")
    print(f"mean {result['best']:.2f}, interval {result['best_interval']}: {result['spread']}")
    return survey_plots({"spread": {int(best): deals for best, deals in result["spread"].items()}})[
        0
    ]


STUDIES: list[Callable[[], Any]] = [odds, fairness, experts, elsewhere, optimum]


def main() -> None:
    studies = {study.__name__: study for study in STUDIES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", choices=studies)
    name = parser.parse_args().study
    if figure := studies[name]():
        figure.savefig(IMAGES / f"findings-{name}.png", dpi=110)


if __name__ == "__main__":
    main()
