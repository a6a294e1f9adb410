"""A survey's plots. Importing this needs the extra `plots`."""

from typing import Any

from windfall.lab.orchard.reports import setups_of
from windfall.lab.plots import change_plot, estimates, label_of, new_plot, spreads
from windfall.lab.results import Result


def survey_plots(result: Result) -> list[Any]:
    setups = setups_of(result)
    labels = [
        ", ".join(f"{key}={label_of(each, key, setups)}" for key in each.get("point", ()))
        for each in setups
    ]
    axes = new_plot("The best score that a deal allows", "proved optimum", "deals")
    series = {label: each["spread"] for label, each in zip(labels, setups, strict=True)}
    plots = [spreads(axes, series)]
    if first := setups[-1].get("from_first"):
        changes = {"": [each["from_first"] for each in setups]}
        plots.append(estimates(change_plot(first, "", "best"), labels, changes, "best", False))
    return plots
