"""Plots of results. Importing this needs the extra `plots`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from windfall.core.extras import need
from windfall.lab.reports import LONGEST_LABEL, has_wins, named, setting
from windfall.lab.results import Result

Figure = need("matplotlib.figure", "plots").Figure
ticker = need("matplotlib.ticker", "plots")

# Each colour comes with a shape and a dash, so that a plot reads in grey too.
_LOOKS = (
    ("#2f6b3a", "o", "-"),
    ("#c0392b", "s", "--"),
    ("#6b4a9e", "^", "-."),
    ("#b7791f", "D", ":"),
)

Series = Mapping[str, Sequence[Result | None]]
"""For each name, its figures at each place along the bottom."""


def new_plot(title: str, across: str, up: str) -> Any:
    axes = Figure(figsize=(7.5, 3.8), layout="constrained").subplots()
    axes.set(xlabel=across, ylabel=up)
    axes.set_title(title, loc="left", fontweight="bold")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)
    return axes


def _legend(axes: Any, names: int) -> None:
    if names > 1:
        legend = axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
        for text in legend.get_texts():
            text.set_parse_math(False)


def estimates(axes: Any, labels: Sequence[str], series: Series, measure: str, joined: bool) -> Any:
    """Means with their intervals."""
    for number, (name, row) in enumerate(series.items()):
        colour, shape, dash = _LOOKS[number % len(_LOOKS)]
        shift = 0 if joined else (number - (len(series) - 1) / 2) * 0.5 / len(series)
        points = [(place + shift, each) for place, each in enumerate(row) if each]
        means = [each[measure] for _, each in points]
        ends = [each.get(f"{measure}_interval") or [each[measure]] * 2 for _, each in points]
        errors = [
            [abs(pair[end] - mean) for pair, mean in zip(ends, means, strict=True)]
            for end in (0, 1)
        ]
        look = {"color": colour, "marker": shape, "linestyle": dash if joined else "none"}
        # The space keeps a name that starts with an underscore in the legend.
        axes.errorbar([place for place, _ in points], means, errors, label=f" {name}", **look)
    every = 1 + len(labels) // 22
    axes.set_xticks(range(0, len(labels), every), labels[::every], parse_math=False)
    axes.set_xlim(-0.5, len(labels) - 0.5)
    if measure == "win":
        axes.yaxis.set_major_formatter(ticker.PercentFormatter(1))
    _legend(axes, len(series))
    return axes.figure


def spreads(axes: Any, series: Mapping[str, Mapping[int, int]]) -> Any:
    """How often each value came up."""
    low, high = min(map(min, series.values())), max(map(max, series.values()))
    width = 1 + (high - low) // 70
    for number, (name, counts) in enumerate(series.items()):
        colour, _, dash = _LOOKS[number % len(_LOOKS)]
        size = sum(counts.values())
        axes.hist(
            list(counts),
            bins=[edge - 0.5 for edge in range(low, high + 1 + width, width)],
            weights=[count / size for count in counts.values()],
            histtype="step" if len(series) > 1 else "bar",
            rwidth=None if len(series) > 1 else 0.85,
            label=f" {name}",
            color=colour,
            linestyle=dash,
            linewidth=1.8,
        )
    axes.set_xlim(low - 2, high + 2)
    axes.xaxis.set_major_locator(ticker.MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(ticker.PercentFormatter(1))
    _legend(axes, len(series))
    return axes.figure


def _named(each: Result, by: str) -> dict[str, Result]:
    if by == "seat":
        return {f"seat {seat}": figures for seat, figures in enumerate(each["seats"])}
    return {figures["bot"]: figures for figures in each["bots"]}


def label_of(each: Result, key: str, arms: Sequence[Result]) -> str:
    """A swept value. One too long for a label, such as a deck, goes by its place in the sweep."""
    values = list(dict.fromkeys(setting(arm["point"][key]) for arm in arms))
    value = setting(each["point"][key])
    return value if len(value) <= LONGEST_LABEL else f"#{values.index(value) + 1}"


def change_plot(first: Result, across: str, measure: str) -> Any:
    title = f"{measure.title()}: change from {named(first['point'])}, with 95% intervals"
    axes = new_plot(title.replace("$", r"\$"), across, "paired change")
    axes.axhline(0, color="#33291f", linewidth=0.8)
    return axes


def _seat_changes(each: Result) -> dict[str, Result]:
    return _named(each["from_first"], "seat") if each["from_first"] else {}


def simulation_plots(result: Result) -> Iterator[Any]:
    """The first sweep runs along the bottom, and the others' values each get their own lines."""
    arms = result["results"]
    swept, *others = arms[0]["point"] or [None]

    labels = [label_of(each, swept, arms) if swept else ", ".join(each["lineup"]) for each in arms]
    places = list(dict.fromkeys(labels))
    paired = any(each["changes"] for each in arms)

    def unswept(each: Result, entry: str) -> str:
        return str(swept) if swept and entry == f"{swept}={each['point'][swept]}" else entry

    def lines(figures_of: Callable[[Result], Mapping[str, Result]]) -> Series:
        series: dict[str, list[Result | None]] = {}
        for label, each in zip(labels, arms, strict=True):
            notes = [unswept(each, entry) for entry in each["lineup"]] if swept and paired else []
            notes += [f"{key}={label_of(each, key, arms)}" for key in others]
            for name, figures in figures_of(each).items():
                line = unswept(each, name) + f" ({', '.join(notes)})" * bool(notes)
                series.setdefault(line, [None] * len(places))[places.index(label)] = figures
        return series

    bots = {unswept(each, bot) for each in arms for bot in each["lineup"]}
    for measure in ("win", "score") if has_wins(result) else ("score",):
        for by in ("seat", "bot") if len(bots) > 1 else ("seat",):
            title = f"{measure.title()}s by {by}, with 95% intervals"
            axes = new_plot(title, swept or "line-up", f"mean {measure}")
            yield estimates(axes, places, lines(partial(_named, by=by)), measure, bool(swept))
        if first := arms[-1]["from_first"]:
            axes = change_plot(first, swept, measure)
            yield estimates(axes, places, lines(_seat_changes), measure, True)
    if swept:
        axes = new_plot("Length, with 95% intervals", swept, "steps")
        yield estimates(axes, places, lines(lambda each: {"steps": each}), "length", True)
        return
    lengths = {place: arms[labels.index(place)] for place in places}
    scores = {
        f"{name} ({label})" if paired else name: figures["scores"]
        for label, each in zip(labels, arms, strict=True)
        for name, figures in _named(each, "seat").items()
    }
    yield spreads(new_plot("Scores", "score", "games"), scores)
    yield spreads(new_plot("Lengths", "steps", "games"), {p: lengths[p]["lengths"] for p in places})
