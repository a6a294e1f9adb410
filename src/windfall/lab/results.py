"""A simulation's counts as means and intervals, in the shape that `--json` prints."""

from collections.abc import Sequence
from typing import Any

from windfall.lab.runs import Run
from windfall.lab.simulation import Setup, Simulation, whole_win
from windfall.lab.tally import Estimate, Tally, has_all, mean_of, share_of

Result = dict[str, Any]


def results(simulation: Simulation, run: Run, asked: int) -> Result:
    """Every line-up's result is in `results`, and the first one's is also at the top."""
    each = [
        _result(run.tally, f"{place}/{order}", setup, order)
        | {"from_first": _from_first(simulation, run, place, order)}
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


def _change(tally: Tally, group: str, whole: int) -> Result:
    win = figures("win", mean_of(tally[f"{group}/win"], whole))
    return win | figures("score", mean_of(tally[f"{group}/score"]))


def _bot_changes(
    tally: Tally, arm: str, lineup: Sequence[str], first: Sequence[str], whole: int
) -> list[Result]:
    return [
        {"bot": bot, "against": against} | _change(tally, f"{arm}/change/{entry}", whole)
        for entry, (bot, against) in enumerate(zip(lineup, first, strict=False))
    ]


def _from_first(simulation: Simulation, run: Run, place: int, order: int) -> Result | None:
    """The paired changes from the same line-up under a sweep's first values."""
    tally, arm, first = run.tally, f"{place}/{order}/swept", simulation.setups[0]
    # The first itself has none, and nor has a run that an older release began.
    if not has_all(tally, [f"{arm}/length"], run.done):
        return None
    whole, lineup = whole_win(simulation.most_seats), simulation.setups[place].lineups[order]
    bots = _bot_changes(tally, arm, lineup, first.lineups[order], whole)
    return {
        "point": first.point,
        "seats": [_change(tally, f"{arm}/seat/{seat}", whole) for seat in range(len(bots))],
        "bots": bots,
        **figures("length", mean_of(tally[f"{arm}/length"])),
    }


def _result(tally: Tally, arm: str, setup: Setup, order: int) -> Result:
    lineup = setup.lineups[order]
    whole = whole_win(len(lineup))

    def outcome(group: str, seats: int = 1) -> Result:
        win = share_of(tally[f"{arm}/{group}/win"], whole * seats)
        return figures("win", win) | figures("score", mean_of(tally[f"{arm}/{group}/score"], seats))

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
        "changes": _bot_changes(tally, arm, lineup, setup.lineups[0], whole) if order else [],
        **figures("length", mean_of(tally[f"{arm}/length"])),
        "lengths": spread("length"),
        "unfinished": tally[f"{arm}/unfinished"][1],
    }
