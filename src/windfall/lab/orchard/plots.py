"""A survey's plot. Importing this needs the extra `plots`."""

from typing import Any

from windfall.lab.plots import new_plot, spreads
from windfall.lab.results import Result


def survey_plots(result: Result) -> list[Any]:
    axes = new_plot("The best score that a deal allows", "proved optimum", "deals")
    return [spreads(axes, {"": result["spread"]})]
