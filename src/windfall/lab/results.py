"""A simulation's counts as means and intervals, in the shape that `--json` prints."""

from typing import Any

from windfall.lab.runs import Run
from windfall.lab.simulation import Setup, Simulation, whole_win
from windfall.lab.tally import Estimate, Tally, mean_of, share_of

Result = dict[str, Any]


def results(simulation: Simulation, run: Run, asked: int) -> Result:
    """Every line-up's result is in `results`, and the first one's is also at the top."""
    each = [
        _result(run.tally, f"{place}/{order}", setup, order)
        for place, setup in enumerate(simulation.setups if run.done else ())
        for order in range(len(setup.lineups))
    ]
    about = {
        "game": simulation.game,
        "games": run.done,
        "interrupted": run.done < asked,
        "seed": simulation.seed,
        "rotate": simulation.rotate,
        "swept": ", ".join(simulation.setups[0].point) or None,
    }
    return about | (each[0] if each else {"seats": []}) | {"results": each}


def figures(name: str, estimate: Estimate) -> Result:
    return {name: estimate.mean, f"{name}_interval": estimate.interval}


def _result(tally: Tally, arm: str, setup: Setup, order: int) -> Result:
    lineup = setup.lineups[order]
    whole = whole_win(len(lineup))

    def outcome(group: str, seats: int = 1) -> Result:
        win = share_of(tally[f"{arm}/{group}/win"], whole * seats)
        return figures("win", win) | figures("score", mean_of(tally[f"{arm}/{group}/score"], seats))

    def change(entry: int) -> Result:
        win = figures("win", mean_of(tally[f"{arm}/change/{entry}/win"], whole))
        score = figures("score", mean_of(tally[f"{arm}/change/{entry}/score"]))
        return {"bot": lineup[entry], "against": setup.lineups[0][entry]} | win | score

    def spread(measure: str) -> dict[int, int]:
        return dict(sorted(tally[f"{arm}/{measure}"].items()))

    seats = range(len(lineup))
    return {
        "options": setup.shown,
        "point": setup.point,
        "lineup": list(lineup),
        "seats": [outcome(f"seat/{n}") | {"scores": spread(f"seat/{n}/score")} for n in seats],
        "bots": [
            {"bot": bot} | outcome(f"bot/{bot}", lineup.count(bot)) for bot in dict.fromkeys(lineup)
        ],
        "changes": [change(entry) for entry in seats] if order else [],
        **figures("length", mean_of(tally[f"{arm}/length"])),
        "lengths": spread("length"),
        "unfinished": tally[f"{arm}/unfinished"][1],
    }
