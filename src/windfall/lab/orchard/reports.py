"""A survey's results as tables and rows."""

from collections.abc import Iterator

from windfall.games.orchard.deals import code_of, written
from windfall.games.orchard.deck import BOX, Pieces
from windfall.games.orchard.rules import Orchard
from windfall.lab.reports import Report, Section, named, setting, summary_of, with_interval
from windfall.lab.results import Result
from windfall.lab.rows import Row


def setups_of(result: Result) -> list[Result]:
    return list(result.get("results", [result]))


def _pieces(each: Result) -> Result:
    return {name: each[name] for name in Pieces._fields if name in each}


def survey_rows(result: Result) -> Iterator[Row]:
    """With a simulation's columns, so that the two can be joined."""
    for number in range(result["deals"]):
        for each in setups_of(result):
            pieces, solved = _pieces(each), each["solved"][number]
            yield {
                "game": Orchard.game,
                "number": number + 1,
                "seed": result["seed"],
                "cards": len(solved["cards"]),
                **pieces,
                "deal": written(solved["cards"]),
                # A code stands for the box's pieces, to whoever plays or solves it.
                "code": code_of(solved["cards"]) if Pieces(**pieces) == BOX else None,
                "best": solved["best"],
            }


def _section(each: Result, deals: int) -> Section:
    rows, above = [["Best score", "Deals", "This or more"]], deals
    for best, count in each["spread"].items():
        rows.append([str(best), f"{count:,}", f"{above / deals:.1%}"])
        above -= count
    notes = ["Mean: {} (95% interval {}).".format(*with_interval(each, "best", ".2f"))]
    if first := each.get("from_first"):
        change = "{} (95% interval {})".format(*with_interval(first, "best", "+.2f"))
        notes.append(f"Change from {named(first['point'])}, on the same deals: {change}.")
    chosen = each.get("point", {}) | _pieces(each)
    options = " ".join(f"{key}={setting(value)}" for key, value in chosen.items())
    return Section(f"The best that each deal allows{': ' * bool(options)}{options}", rows, notes)


def survey_report(result: Result) -> Report:
    deals, setups, pieces = result["deals"], setups_of(result), list(_pieces(result))
    sheet: list[list[object]] = [["deal", "code", "cards", "best", *pieces]]
    for row in survey_rows(result):
        # With commas, since a spreadsheet would take "4 7 8" for a date.
        cards = row["deal"].replace(" ", ", ")
        sheet.append([row["number"], row["code"], cards, row["best"], *map(row.get, pieces)])
    what = "deals solved" + " for each" * (len(setups) > 1)
    sections = [_section(each, deals) for each in setups if deals]
    return Report("Orchard", summary_of(deals, what, result), sections, sheet)
