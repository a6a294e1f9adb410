"""`windfall simulate`: many games between bots."""

import sys
import tempfile
from collections.abc import Iterable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from windfall.cli import lab
from windfall.cli.arguments import AsJson, GameName, Seed, Settings, read_settings, split_bots
from windfall.core.chance import derive
from windfall.core.errors import WindfallError
from windfall.core.files import write_whole
from windfall.games import find

if TYPE_CHECKING:
    from windfall.lab.results import Result

Games = Annotated[int, typer.Option(metavar="N", min=1, max=10**12, help="How many to play.")]
Bots = Annotated[
    str | None, typer.Option(metavar="A,B", help="For each seat: a bot, or module:name.")
]
Rotate = Annotated[bool, typer.Option("--rotate", help="Move the bots one seat on each game.")]
Pair = Annotated[
    list[str] | None,
    typer.Option(metavar="A,B", help="Another line-up to compare on the same deals; repeatable."),
]
Sweep = Annotated[
    str | None, typer.Option(metavar="KEY=VALUES", help="Try each value: path=2..10 or first=0,1.")
]


def simulate(
    game: GameName,
    games: Games = 1000,
    bots: Bots = None,
    settings: Settings = None,
    seed: Seed = None,
    rotate: Rotate = False,
    pair: Pair = None,
    sweep: Sweep = None,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    resume: lab.Resume = None,
    csv: lab.Csv = None,
    html: lab.Html = None,
    as_json: AsJson = False,
) -> None:
    """Measure many games between bots."""
    from windfall.lab.jobs import BotFailed
    from windfall.lab.reports import simulation_report
    from windfall.lab.results import results
    from windfall.lab.simulation import Simulation

    chosen, values = find(game), read_settings(settings)
    if bots is None:
        bots = ",".join([chosen.usual_bot] * chosen.options.read(values).seats)
    lineups = [split_bots(lineup) for lineup in (bots, *(pair or ()))]
    lab.check_outputs(csv, html, resume)
    with redirect_stdout(sys.stderr):  # A user's module may print as it loads.
        plan = Simulation.plan(
            chosen, lineups, values, lab.choose_seed(seed, resume), rotate, sweep
        )
    try:
        run = lab.run_with_bar(plan, games, workers, scheduler, resume)
    except BotFailed as failure:
        raise WindfallError(f"{failure}. {_keep(failure.record)}") from failure
    result = results(plan, run, games)
    lab.deliver(result, simulation_report(result), _plots, as_json, csv, html)


def _plots(result: "Result") -> Iterable[object]:
    from windfall.lab.plots import simulation_plots  # Its extra is needed only for --html.

    return simulation_plots(result)


def _keep(record: str) -> str:
    for folder in (Path(), Path(tempfile.gettempdir())):
        with suppress(WindfallError):
            path = folder / f"windfall-failure-{derive(record) % 16**6:06x}.json"
            write_whole(path, record)
            return f"The game up to that step is in {path}"
    return f"The game up to that step: {' '.join(record.split())}"
