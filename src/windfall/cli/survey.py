"""`windfall survey`: solve many Orchard deals."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from windfall.cli import lab
from windfall.cli.arguments import AsJson, Seed, Settings, read_settings
from windfall.core.errors import BadOption
from windfall.core.files import write_whole

if TYPE_CHECKING:
    from windfall.lab.results import Result

File = Annotated[
    Path | None,
    typer.Argument(metavar="FILE", help="A deal on each line, a club's sheet, or a run's output."),
]
Deals = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="How many random deals; 100 by default.")
]
Rows = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="Write a CSV row for each deal, to join with simulate's --rows."
    ),
]


def survey(
    file: File = None,
    deals: Deals = None,
    settings: Settings = None,
    seed: Seed = None,
    sweep: lab.Sweep = None,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    resume: lab.Resume = None,
    rows: Rows = None,
    csv: lab.Csv = None,
    html: lab.Html = None,
    as_json: AsJson = False,
) -> None:
    """Prove the best score of many Orchard deals."""
    from windfall.core.spreadsheets import as_csv
    from windfall.lab.orchard.deal_lists import deals_from
    from windfall.lab.orchard.reports import survey_report, survey_rows
    from windfall.lab.orchard.survey import Survey
    from windfall.lab.runs import run

    lab.check_outputs(csv, html, resume, file, rows=rows)
    values, sweeps = read_settings(settings), lab.typed_sweeps(sweep)
    if file and (deals or seed is not None):
        raise BadOption("a file names its own deals: drop --deals and --seed")
    chosen = deals_from(file) if file else deals
    job = Survey.plan(chosen, values, lab.choose_seed(seed, resume), sweeps)
    result = job.results(run(job, job.deals, workers, scheduler, resume))
    lab.deliver(result, survey_report(result), _plots, as_json, csv, html)
    if rows and (solved := list(survey_rows(result))):
        write_whole(rows, as_csv([solved[0].keys(), *(row.values() for row in solved)]))


def _plots(result: "Result") -> Iterable[object]:
    from windfall.lab.orchard.plots import survey_plots  # Its extra is needed only for --html.

    return survey_plots(result)
