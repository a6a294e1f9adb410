"""`windfall simulate`: many games between bots."""

import sys
import traceback
from collections.abc import Iterable
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from windfall.cli import lab
from windfall.cli.arguments import AsJson, GameName, Seed, Settings, read_settings, split_bots
from windfall.core.errors import BadOption, WindfallError
from windfall.games import find

if TYPE_CHECKING:
    from windfall.lab.results import Result

Games = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        min=1,
        max=10**12,
        help="How many to play. By default 1,000, or one for each deal that you give.",
    ),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(metavar="A,B", help="For each seat: a bot, or your own as module:name."),
]
Rotate = Annotated[
    bool, typer.Option("--rotate", help="Move the bots on one seat after each game.")
]
Pair = Annotated[
    list[str] | None,
    typer.Option(metavar="A,B", help="Another line-up to compare on the same deals; repeatable."),
]
Deal = Annotated[
    list[str] | None, typer.Option("--deal", metavar="DEAL", help="Play this deal; repeatable.")
]
Deals = Annotated[Path | None, typer.Option(metavar="FILE", help="Play the deals in this file.")]
Rows = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write a CSV row for each game, as it ends.")
]


def simulate(
    game: GameName,
    games: Games = None,
    bots: Bots = None,
    settings: Settings = None,
    seed: Seed = None,
    rotate: Rotate = False,
    pair: Pair = None,
    sweep: lab.Sweep = None,
    deal: Deal = None,
    deals: Deals = None,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    resume: lab.Resume = None,
    rows: Rows = None,
    csv: lab.Csv = None,
    html: lab.Html = None,
    as_json: AsJson = False,
) -> None:
    """Measure many games between bots."""
    from windfall.lab.jobs import GameFailed
    from windfall.lab.reports import simulation_report
    from windfall.lab.results import results
    from windfall.lab.runs import run
    from windfall.lab.simulation import Simulation, given_deals

    chosen, values, sweeps = find(game), read_settings(settings), lab.typed_sweeps(sweep)
    if bots and bots[1:]:
        raise BadOption(
            "--bots is given twice: list the seats as --bots A,B, and compare line-ups with --pair"
        )
    lineups = [split_bots(bots[0]) if bots else None, *map(split_bots, pair or ())]
    lab.check_outputs(csv, html, resume, deals, rows=rows)
    listed = deal
    if deals:
        in_file, values, sweeps = given_deals(chosen, deals, values, sweeps)
        listed = [*(deal or ()), *in_file]
    seed = lab.choose_seed(seed, resume)
    with redirect_stdout(sys.stderr):  # A user's module may print as it loads.
        plan = Simulation.plan(
            chosen, lineups, values, seed, rotate, sweeps, listed, bool(rows), workers
        )
    caveats = {chosen.caveat(s.options, lineup) for s in plan.setups for lineup in s.lineups}
    for caveat in sorted(caveats - {""}):
        print(caveat, file=sys.stderr)
    games = games or plan.usual_games
    try:
        played = run(plan, games, workers, scheduler, resume, rows)
    except GameFailed as failure:
        if workers == 0:
            traceback.print_exception(failure.__cause__)
        raise WindfallError(f"{failure}. {lab.keep_record(failure.record)}") from failure
    result = results(plan, played, games)
    lab.deliver(result, simulation_report(result), _plots, as_json, csv, html)


def _plots(result: "Result") -> Iterable[object]:
    from windfall.lab.plots import simulation_plots  # Its extra is needed only for --html.

    return simulation_plots(result)
