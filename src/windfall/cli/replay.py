"""`windfall replay`: check a record or a result code, and show the game."""

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from windfall.cli.arguments import AsJson, Data, record_in
from windfall.cli.output import print_json, say, seat_names, show
from windfall.games.orchard.rules import Orchard
from windfall.tables.errors import StorageError

if TYPE_CHECKING:
    from windfall.core.records import Record
    from windfall.games.orchard.posts import Claim
    from windfall.games.orchard.result_codes import Harvest
    from windfall.tables.table import Table

Source = Annotated[
    str, typer.Argument(metavar="FILE", help="A record file, or an Orchard result code.")
]


def _put_on_board(claim: "Claim", harvest: "Harvest", data: Path | None) -> bool:
    """Whether its deal is still there to be played blind."""
    from windfall.app.orchard.friends import add_result, played_here
    from windfall.cli.local_app import local_app

    try:
        with local_app(data) as local:
            found = local.run(add_result, claim, harvest)
            played = local.run(played_here, harvest)
    except StorageError as error:
        print(f"This result is not kept: {error}", file=sys.stderr)
        return True
    where = "now" if found["outcome"] == "added" else "already"
    score, deal = found["score"], found["deal"]
    print(f"This harvest of {score} is {where} on the board of deal {deal}.", file=sys.stderr)
    return not played


def _summary(record: "Record", table: "Table") -> dict[str, object]:
    from windfall.app.orchard.friends import code_for

    state = table.state
    summary = {"game": table.game.name, "steps": len(state.history), "over": table.over}
    summary |= {"scores": state.scores, "winners": state.winners}
    if isinstance(state, Orchard) and (code := code_for(table, dealt=bool(record.dealer))):
        summary["result_code"] = code
    return summary


def replay(file: Source, as_json: AsJson = False, data: Data = None) -> None:
    """Check a record file or a result code, and show its game."""
    from windfall.games.orchard.posts import single_result
    from windfall.tables.table import Table

    blind = False
    # Not `Path.exists`, which raises on a name that is too long to be a file's.
    if not os.path.exists(file) and (result := single_result(file)):  # noqa: PTH110
        claim, harvest = result
        record = replace(harvest.record(), seats=(claim.seat,), marks=claim.marks)
        blind = harvest.deal is not None and _put_on_board(claim, harvest, data)
    else:
        record = record_in(Path(file))
    table = Table.from_record(record)
    if as_json:
        print_json(_summary(record, table))
        return
    asked = blind and sys.stdin.isatty() and sys.stdout.isatty()
    if asked and not typer.confirm("Its moves show a deal that you have not played. Show them?"):
        return
    game, state, names = table.game, table.state, seat_names(table.seats)
    say(game.title, "bold")
    for number, (before, step) in enumerate(zip(state.line(), state.history, strict=False), 1):
        say(f"{number:>4}  {game.tell(before.scene(None), step, names)}")
    say()
    show(game.draw(state.view(None), names))
    if not table.over:
        say("The game is not finished.")
