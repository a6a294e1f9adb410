"""Exact odds, for one set-up or a grid of them."""

from collections.abc import Mapping

from windfall.core.abilities import with_odds
from windfall.core.game import AnyGame
from windfall.core.options import each_once
from windfall.lab.progress import progress_bar
from windfall.lab.reports import Report, Section, setting
from windfall.lab.results import Result
from windfall.lab.sweeps import Sweeps, grid, shown_options


def exact_odds(
    game: AnyGame,
    memory: str | float | None,
    values: Mapping[str, object],
    sweeps: Sweeps,
    progress: bool = True,
) -> Result:
    """What `--json` prints. Each combination is in `results`, and the first is also at the top."""
    exact = with_odds(game)
    fixed = {**values} if memory is None else each_once([*values.items(), ("memory", memory)])
    points = grid(sweeps, fixed, verbatim=["memory"])
    setups = []
    for point in points:
        chosen = fixed | point
        setups.append((str(chosen.pop("memory", "none")), game.options.read(chosen)))
    each = []
    with progress_bar(len(points), progress and bool(sweeps)) as advance:
        for point, (recall, options) in zip(points, setups, strict=True):
            win, turns = exact.odds(options, recall)
            about = {"game": game.name, "options": shown_options(options, point), "memory": recall}
            each.append(about | {"win": win, "turns": turns})
            advance(len(each))
    if not sweeps:
        return each[0]
    listed = [result | {"point": point} for result, point in zip(each, points, strict=True)]
    return each[0] | {"swept": ", ".join(points[0]), "results": listed}


def odds_rows(result: Result) -> list[Result]:
    return [
        {"game": each["game"], **each["options"], "memory": each["memory"]}
        | each.get("point", {})
        | {"win": each["win"], "turns": each["turns"]}
        for each in result.get("results", [result])
    ]


def odds_report(game: AnyGame, result: Result) -> Report:
    rows = odds_rows(result)
    swept = list(result["results"][0]["point"]) if "results" in result else []
    table = [[*swept, "Win", "Turns"]] + [
        [*(setting(row[name]) for name in swept), f"{row['win']:.4%}", f"{row['turns']:.2f}"]
        for row in rows
    ]
    fixed = {**result["options"], "memory": result["memory"]}
    title = " ".join(f"{key}={setting(value)}" for key, value in fixed.items() if key not in swept)
    section = Section(title, table, ["Turns: the expected length, won or lost."])
    sheet: list[list[object]] = [list(rows[0]), *(list(row.values()) for row in rows)]
    return Report(game.title, "exact odds.", [section], sheet)
