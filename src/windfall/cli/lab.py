"""What the lab's commands share: where the work runs, sweeps, and reports."""

import os
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from windfall.cli.arguments import read_typed_setting
from windfall.cli.output import console, print_json, printable, say
from windfall.core.chance import derive
from windfall.core.errors import WindfallError
from windfall.core.files import write_whole

if TYPE_CHECKING:
    from windfall.lab.reports import Report
    from windfall.lab.results import Result
    from windfall.lab.sweeps import Sweeps

Workers = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        min=0,
        max=256,
        help="How many processes. By default, one for each core. 0 runs here, for a debugger.",
    ),
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on a Dask cluster.")]
Resume = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Save progress in this file, and resume from it."),
]
Sweep = Annotated[
    list[str] | None,
    typer.Option(
        metavar="KEY=VALUES",
        help="Compare values, written as 2,4,6 or 2..6. Repeat it to try every combination.",
    ),
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the results as CSV.")]
Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with plots.")]


def choose_seed(seed: int | None, resume: Path | None) -> int:
    from windfall.lab.checkpoints import kept_seed
    from windfall.lab.runs import any_seed

    given = kept_seed(resume) if seed is None else seed
    return any_seed() if given is None else given


def typed_sweeps(texts: list[str] | None) -> "Sweeps":
    """As with `--set`, a value may be `@FILE`."""
    from windfall.lab.sweeps import read_sweeps

    return {
        key: [read_typed_setting(f"{key}={part}")[1] for part in listed.split(",")]
        if "@" in listed
        else listed
        for key, listed in read_sweeps(texts or ()).items()
    }


def check_outputs(
    csv: Path | None, html: Path | None, *others: Path | None, rows: Path | None = None
) -> None:
    """Refuse now what would otherwise fail after hours of work."""
    named = [path.resolve() for path in (csv, html, rows, *others) if path]
    if len(set(named)) < len(named):
        raise WindfallError("one file is named twice: give each its own name")
    for path in filter(None, (csv, html, rows)):
        if path.is_dir():
            raise WindfallError(f"cannot write {path}: it is a folder")
        if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
            raise WindfallError(f"cannot write {path}: its folder is missing or read-only")
    if html:
        import windfall.lab.plots  # noqa: F401


def deliver(
    result: "Result",
    report: "Report",
    plots: Callable[["Result"], Iterable[object]],
    as_json: bool,
    csv: Path | None,
    html: Path | None,
) -> None:
    """Print first, so that a file that cannot be written loses nothing."""
    print_json(result) if as_json else print_report(report)
    if csv:
        write_csv(csv, report)
    if html:
        from windfall.lab.pages import page

        write_whole(html, page(report, plots(result) if report.sections else ()))


def keep_record(record: str) -> str:
    """Write a game that went wrong to a file, and say where."""
    for folder in (Path(), Path(tempfile.gettempdir())):
        with suppress(WindfallError):
            path = folder / f"windfall-failure-{derive(record) % 16**6:06x}.json"
            write_whole(path, record)
            return f"The game up to that step is in {path}"
    return f"The game up to that step: {' '.join(record.split())}"


def write_csv(path: Path, report: "Report") -> None:
    from windfall.core.spreadsheets import as_csv

    write_whole(path, as_csv(report.sheet))


def print_report(report: "Report") -> None:
    from rich import box
    from rich.table import Column, Table

    say(f"{report.title}: {report.summary}", "bold")
    for section in report.sections:
        (first, *headings), *rows = section.rows
        columns = [Column(heading, justify="right", no_wrap=True) for heading in headings]
        table = Table(
            Column(first, overflow="fold"), *columns, box=box.SIMPLE_HEAD, show_edge=False
        )
        for row in rows:
            table.add_row(*map(printable, row))
        say(f"\n{printable(section.title)}", "green")
        console().print(table, soft_wrap=False)
        say("\n".join(section.notes))
