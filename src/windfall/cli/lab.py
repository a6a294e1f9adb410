"""What `simulate` and `survey` share: where the work runs, its progress bar, and its reports."""

import os
import secrets
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from windfall.cli.output import console, print_json, printable, say
from windfall.core.errors import WindfallError
from windfall.core.files import write_whole

if TYPE_CHECKING:
    from windfall.lab.jobs import Job
    from windfall.lab.reports import Report
    from windfall.lab.results import Result
    from windfall.lab.runs import Run

Workers = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=256, help="Processes; one a core by default.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on a Dask cluster.")]
Resume = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Keep progress here, and go on from it.")
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the results as CSV.")]
Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with plots.")]


def choose_seed(seed: int | None, resume: Path | None) -> int:
    from windfall.lab.checkpoints import kept_seed

    given = kept_seed(resume) if seed is None else seed
    return secrets.randbelow(10**9) if given is None else given


def check_outputs(csv: Path | None, html: Path | None, *others: Path | None) -> None:
    """Refuse now what would otherwise fail after hours of work."""
    named = [path.resolve() for path in (csv, html, *others) if path]
    if len(set(named)) < len(named):
        raise WindfallError("one file is named twice: give each its own name")
    for path in filter(None, (csv, html)):
        if path.is_dir():
            raise WindfallError(f"cannot write {path}: it is a folder")
        if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
            raise WindfallError(f"cannot write {path}: its folder is missing or read-only")
    if html:
        import windfall.lab.plots  # noqa: F401


def run_with_bar(
    job: "Job", pieces: int, workers: int | None, scheduler: str | None, resume: Path | None
) -> "Run":
    from rich import progress as bars
    from rich.console import Console

    from windfall.lab.runs import run

    screen, idle = Console(stderr=True), False
    columns = bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn()
    with bars.Progress(
        *columns,
        "Ctrl-C stops here",
        console=screen,
        transient=True,
        disable=not screen.is_terminal,
    ) as bar:
        task = bar.add_task("", total=pieces)

        def progress(done: int, working: int) -> None:
            nonlocal idle
            if not working and not idle:
                print("Waiting for a worker to join the cluster.", file=sys.stderr)
            idle = not working
            bar.update(task, completed=done)

        return run(job, pieces, workers, scheduler, resume, progress)


def deliver(
    result: "Result",
    report: "Report",
    plots: Callable[["Result"], Iterable[object]],
    as_json: bool,
    csv: Path | None,
    html: Path | None,
) -> None:
    """Print first, so that a file that cannot be written loses nothing."""
    print_json(result) if as_json else _print(report)
    if csv:
        from windfall.core.spreadsheets import as_csv

        write_whole(csv, as_csv(report.sheet))
    if html:
        from windfall.lab.pages import page

        write_whole(html, page(report, plots(result) if report.sections else ()))


def _print(report: "Report") -> None:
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
