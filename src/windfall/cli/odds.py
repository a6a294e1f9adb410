"""`windfall odds`: a game's exact chance of winning, and its length."""

from typing import Annotated

import typer

from windfall import games
from windfall.cli import lab
from windfall.cli.arguments import AsJson, Settings, read_settings
from windfall.cli.output import print_json, say

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="A game with exact odds: little-orchard.")
]
Memory = Annotated[
    str | None,
    typer.Option(
        metavar="none|perfect|0.6", help="The chance of remembering on each turn; none by default."
    ),
]


def odds(
    game: GameName,
    memory: Memory = None,
    settings: Settings = None,
    sweep: lab.Sweep = None,
    csv: lab.Csv = None,
    as_json: AsJson = False,
) -> None:
    """Work out The Little Orchard's exact odds."""
    from windfall.lab.odds import exact_odds, odds_report

    chosen = games.find(game)
    lab.check_outputs(csv, None)
    result = exact_odds(chosen, memory, read_settings(settings), lab.typed_sweeps(sweep))
    report = odds_report(chosen, result)
    if as_json:
        print_json(result)
    elif sweep:
        lab.print_report(report)
    else:
        say(f"Chance of winning: {result['win']:.4%}", "bold")
        say(f"Expected length, won or lost: {result['turns']:.2f} turns")
    if csv:
        lab.write_csv(csv, report)
