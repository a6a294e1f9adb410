"""`windfall check`: try a game's contract."""

from typing import Annotated

import typer

from windfall.cli import lab
from windfall.cli.arguments import AsJson, GameName, Seed, Settings, read_settings
from windfall.cli.output import print_json, printable, say, working

Games = Annotated[
    int, typer.Option(metavar="N", min=1, max=10**6, help="How many random games to try.")
]


def check(
    game: GameName,
    games: Games = 100,
    settings: Settings = None,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Test an added game by random play, and describe its first fault."""
    from windfall.lab.checking import check_game

    with working("Checking"):
        found = check_game(game, read_settings(settings), games, seed or 0)
    if as_json:
        print_json(found.summary)
    else:
        say("\n".join(map(printable, repr(found).splitlines())))
        if found.breach and found.games:
            say(lab.keep_record(found.breach.record))
    if not found:
        raise typer.Exit(1)
