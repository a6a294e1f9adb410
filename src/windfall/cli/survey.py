"""`windfall survey`: solve many Orchard deals."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from windfall.cli import lab
from windfall.cli.arguments import AsJson, Seed, Settings, read_settings
from windfall.core.errors import BadOption
from windfall.games.orchard.rules import OrchardOptions

if TYPE_CHECKING:
    from windfall.lab.results import Result

USUAL_DEALS = 100

File = Annotated[
    Path | None, typer.Argument(metavar="[FILE]", help="A deal on each line, or a club's sheet.")
]
Deals = Annotated[
    int | None, typer.Option(metavar="N", min=1, help=f"Random deals; {USUAL_DEALS} by default.")
]


def survey(
    file: File = None,
    deals: Deals = None,
    settings: Settings = None,
    seed: Seed = None,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    resume: lab.Resume = None,
    csv: lab.Csv = None,
    html: lab.Html = None,
    as_json: AsJson = False,
) -> None:
    """Prove the best score of many Orchard deals."""
    from windfall.lab.orchard.reports import survey_report
    from windfall.lab.orchard.survey import MOST_DEALS, Survey, deals_in
    from windfall.lab.runs import run

    lab.check_outputs(csv, html, resume, file)
    values = read_settings(settings)
    pieces = OrchardOptions.read(values).as_dict()
    cards = pieces.pop("cards")
    if file is None:
        job, deals = Survey(lab.choose_seed(seed, resume), cards, (), pieces), deals or USUAL_DEALS
    elif deals or "cards" in values or seed is not None:
        raise BadOption("a file names its own deals: drop --deals, --set cards and --seed")
    else:
        job = Survey(listed=deals_in(file), pieces=pieces)
        deals = len(job.listed)
    if deals > MOST_DEALS:
        raise BadOption(f"a survey has at most {MOST_DEALS:,} deals")
    result = job.results(run(job, deals, workers, scheduler, resume), deals)
    lab.deliver(result, survey_report(result), _plots, as_json, csv, html)


def _plots(result: "Result") -> Iterable[object]:
    from windfall.lab.orchard.plots import survey_plots  # Its extra is needed only for --html.

    return survey_plots(result)
