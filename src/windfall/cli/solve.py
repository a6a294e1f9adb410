"""`windfall solve`: the best possible game of an Orchard deal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Annotated

import typer

from windfall.cli.arguments import AsJson, Settings, read_settings
from windfall.cli.output import print_json, say, show, working
from windfall.core.progress import ON_COMPILE
from windfall.core.steps import split_steps
from windfall.games import find
from windfall.games.orchard import coach
from windfall.games.orchard.deals import single_deal
from windfall.games.orchard.known_deals import reach

Cards = Annotated[
    list[str], typer.Argument(metavar="DEAL", help="Card numbers in the order drawn.")
]
Seconds = Annotated[
    float | None, typer.Option(metavar="N", help="Stop after this long, with the best game so far.")
]
After = Annotated[
    list[str] | None,
    typer.Option(metavar="STEPS", help="Go on from these steps, with ; between; repeatable."),
]


@contextmanager
def compiling_notice() -> Iterator[None]:
    """Explains the wait, once, if the search has to be compiled."""
    text = "Compiling the search. This happens once, and takes some seconds."
    before = ON_COMPILE.set(cache(lambda: print(text, file=sys.stderr)))
    try:
        yield
    finally:
        ON_COMPILE.reset(before)


def solve(
    deal: Cards,
    seconds: Seconds = None,
    after: After = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Find and prove the best score for an Orchard deal."""
    cards = single_deal(" ".join(deal))
    steps = split_steps(";".join(after or []))
    start = reach(cards, steps, read_settings(settings))
    with compiling_notice(), working("Searching") as update:

        def progress(best: int, positions: int) -> None:
            update(f"Best so far {best}, after {positions:,} positions. Ctrl-C stops here.")

        solution = coach.solve(
            cards, seconds, progress, after=start.history, **start.options.as_dict()
        )
    if as_json:
        print_json(solution._asdict())
        return
    to_come = solution.steps[len(start.history) :]
    say("\n".join(step for step in to_come if step.verb != "draw"))
    game = start.after_all(to_come)
    show(find(game.game).draw(game.view(0), [""]))
    say(
        "Proved: no line scores more."
        if solution.proved
        else "Not proved: the search was cut short."
    )
