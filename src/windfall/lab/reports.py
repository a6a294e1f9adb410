"""Results as tables: the same ones for the terminal and for the HTML report, and rows for CSV."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from windfall.games import find
from windfall.lab.matches import LONGEST_GAME
from windfall.lab.results import Result

LONGEST_LABEL = 24


class Section(NamedTuple):
    title: str
    rows: list[list[str]]
    """The first row is the heading."""
    notes: list[str]


class Report(NamedTuple):
    title: str
    summary: str
    sections: list[Section]
    sheet: list[list[object]]
    """For CSV."""


def as_text(report: Report) -> str:
    lines = [f"{report.title}: {report.summary}"]
    for section in report.sections:
        first, *widths = (max(map(len, cells)) for cells in zip(*section.rows, strict=True))
        rows = (
            "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])
            for name, *cells in section.rows
        )
        lines += ["", section.title, *rows, *section.notes]
    return "\n".join(lines)


def with_interval(figures: Result, name: str, form: str) -> list[str]:
    interval = figures[f"{name}_interval"]
    ends = " to ".join(format(end, form) for end in interval) if interval else "unknown"
    return [format(figures[name], form), ends]


def columns(figures: Result, name: str) -> list[object]:
    return [figures[name], *(figures[f"{name}_interval"] or (None, None))]


def summary_of(count: int, what: str, result: Result) -> str:
    seed = "" if result["seed"] is None else f", seed {result['seed']}"
    stopped = " Stopped early: these are the results so far." * result["interrupted"]
    return f"{count:,} {what}{seed}.{stopped}"


def setting(value: object) -> str:
    return str(value).lower()


def named(point: Mapping[str, object]) -> str:
    """A sweep's first values. One as long as a deck is not written out again."""
    return " ".join(
        f"{key}={setting(value)}" if len(str(value)) <= LONGEST_LABEL else f"the first {key}"
        for key, value in point.items()
    )


def has_wins(result: Result) -> bool:
    """A solitaire has scores, but is never won."""
    return find(result["game"]).cooperative or any(each["lineup"][1:] for each in result["results"])


def _groups(result: Result, each: Result) -> Iterator[tuple[str, str, Result]]:
    yield from (("seat", str(seat), figures) for seat, figures in enumerate(each["seats"]))
    if each["bots"][1:]:  # One bot alone would only repeat the seats.
        yield from (("bot", figures["bot"], figures) for figures in each["bots"])
    for figures in each["changes"]:
        if figures["against"] != figures["bot"]:
            yield "change", f"{figures['against']} to {figures['bot']}", figures
    if first := each["from_first"]:
        yield from (("change for seat", str(n), seat) for n, seat in enumerate(first["seats"]))
        if result["rotate"] and each["bots"][1:]:  # Otherwise each bot stays in its seat.
            yield from (("change for bot", bot["bot"], bot) for bot in first["bots"])


def _section(result: Result, each: Result) -> Section:
    measures = {"win": ".1%", "score": ".2f"} if has_wins(result) else {"score": ".2f"}
    rows = [["", *(heading for name in measures for heading in (name.title(), "95% interval"))]]
    for kind, name, figures in _groups(result, each):
        sign = "+" * kind.startswith("change")
        cells = (with_interval(figures, measure, sign + form) for measure, form in measures.items())
        rows.append([f"{kind.capitalize()} {name}", *(cell for pair in cells for cell in pair)])
    notes = ["Length: {} steps (95% interval {}).".format(*with_interval(each, "length", ".1f"))]
    if first := each["from_first"]:
        length = "{} steps (95% interval {})".format(*with_interval(first, "length", "+.1f"))
        notes.append(
            f"Changes are from {named(first['point'])}, on the same luck. In length: {length}."
        )
    if each["unfinished"]:
        notes.append(f"Stopped at {LONGEST_GAME:,} steps, and not won: {each['unfinished']:,}.")
    options = " ".join(f"{key}={setting(value)}" for key, value in each["options"].items())
    return Section(f"{', '.join(each['lineup'])}: {options}", rows, notes)


def simulation_report(result: Result) -> Report:
    what = "games" + " each" * (len(result["results"]) > 1) + ", seats rotated" * result["rotate"]
    ends = [f"{name}{end}" for name in ("win", "score", "length") for end in ("", "_low", "_high")]
    options = list(result.get("options", ()))
    sheet: list[list[object]] = [["game", *options, "lineup", "games", "by", "name", *ends]]
    for each in result["results"]:
        about = [
            result["game"],
            *each["options"].values(),
            ",".join(each["lineup"]),
            result["games"],
        ]
        for kind, name, figures in _groups(result, each):
            outcome = [*columns(figures, "win"), *columns(figures, "score")]
            length = each["from_first"] if kind.startswith("change for") else each
            sheet.append([*about, kind, name, *outcome, *columns(length, "length")])
    sections = [_section(result, each) for each in result["results"]]
    return Report(
        find(result["game"]).title, summary_of(result["games"], what, result), sections, sheet
    )
