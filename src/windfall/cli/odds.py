"""`windfall odds`: a game's exact chance of winning, and its length."""

from typing import Annotated

import typer

from windfall import games
from windfall.cli.arguments import AsJson, GameName, Settings, read_settings
from windfall.cli.output import print_json, say
from windfall.core.abilities import with_odds

Memory = Annotated[
    str,
    typer.Option(
        metavar="none|perfect|0.6", help="A number is the chance of remembering on each turn."
    ),
]


def odds(
    game: GameName, memory: Memory = "none", settings: Settings = None, as_json: AsJson = False
) -> None:
    """Work out The Little Orchard's exact odds."""
    chosen = games.find(game)
    options = chosen.options.read(read_settings(settings))
    win, turns = with_odds(chosen).odds(options, memory)
    if as_json:
        about = {"game": game, "options": options.as_dict(), "memory": memory}
        print_json(about | {"win": win, "turns": turns})
        return
    say(f"Chance of winning: {win:.4%}", "bold")
    say(f"Expected length, won or lost: {turns:.2f} turns")
