"""A survey's results as tables."""

from windfall.games.orchard.deals import code_of, written
from windfall.lab.reports import Report, Section, summary_of, with_interval
from windfall.lab.results import Result


def survey_report(result: Result) -> Report:
    rows, deals, above = [["Best score", "Deals", "This or more"]], result["deals"], result["deals"]
    for best, count in result["spread"].items():
        rows.append([str(best), f"{count:,}", f"{above / deals:.1%}"])
        above -= count
    sections = []
    if deals:
        note = "Mean: {} (95% interval {}).".format(*with_interval(result, "best", ".2f"))
        sections.append(Section("The best that each deal allows", rows, [note]))
    sheet: list[list[object]] = [["deal", "code", "cards", "best"]]
    for number, solved in enumerate(result["solved"], 1):
        # With commas, since a spreadsheet would take "4 7 8" for a date.
        cards = written(solved["cards"]).replace(" ", ", ")
        sheet.append([number, code_of(solved["cards"]), cards, solved["best"]])
    return Report("Orchard", summary_of(deals, "deals solved", result), sections, sheet)
