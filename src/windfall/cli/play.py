"""`windfall play`: set up a game in the terminal."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from windfall import games
from windfall.cli.arguments import (
    Data,
    GameName,
    Seed,
    Settings,
    read_settings,
    record_in,
    split_bots,
)
from windfall.cli.output import say
from windfall.core.bots import Bot
from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, quoted
from windfall.core.game import AnyGame
from windfall.core.plugins import is_plugin, load_bot
from windfall.core.records import Record
from windfall.core.seats import LONGEST_NAME, Seat

if TYPE_CHECKING:
    from windfall.app.wire import SeatChoice
    from windfall.cli.local_app import LocalApp

HUMAN = "human"

Bots = Annotated[
    str | None,
    typer.Option(metavar="A,B", help="For each seat: human, a bot, or your own as module:name."),
]
Deal = Annotated[
    str | None,
    typer.Option(
        "--deal", metavar="DEAL", help="Orchard's cards in the order drawn, or a deal's code."
    ),
]
Resume = Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")]


def play(
    game: GameName,
    bots: Bots = None,
    settings: Settings = None,
    seed: Seed = None,
    deal: Deal = None,
    resume: Resume = None,
    data: Data = None,
) -> None:
    """Play in the terminal."""
    from windfall.cli.local_app import local_app
    from windfall.cli.terminal import Terminal

    chosen = games.find(game)
    entries = [] if bots is None else split_bots(bots)
    own_bots: dict[int, Bot] = {
        seat: load_bot(entry, seed) for seat, entry in enumerate(entries) if is_plugin(entry)
    }
    if resume and (settings or deal):
        raise BadOption("a resumed game keeps its options and deal: drop --set and --deal")
    with local_app(data) as local:
        if resume:
            record = _resumed(chosen, record_in(resume), entries, seed)
            Terminal(local, _adopt(local, record), own_bots).run(told=len(record.steps))
        else:
            table_id = _open(local, chosen, entries, read_settings(settings), seed, deal)
            Terminal(local, table_id, own_bots).run(told=0)


def _seats(game: AnyGame, entries: list[str]) -> tuple[Seat, ...]:
    def seat(entry: str) -> Seat:
        if is_plugin(entry):
            return Seat(name=entry[:LONGEST_NAME])
        if entry == HUMAN:
            return Seat()
        game.bot(entry)
        return Seat(bot=entry)

    return tuple(map(seat, entries))


def _open(
    local: "LocalApp",
    game: AnyGame,
    entries: list[str],
    values: dict[str, object],
    seed: int | None,
    deal: str | None,
) -> str:
    from windfall.app.play import open_table

    entries = entries or [HUMAN, *[game.usual_bot] * (game.options.read(values).seats - 1)]
    seats: list[SeatChoice] = [{"name": s.name, "bot": s.bot} for s in _seats(game, entries)]
    opened = local.run(open_table, game.name, seats, values, deal=deal, seed=seed)
    if caveat := game.caveat(game.options.for_seats(len(seats), values), entries):
        say(caveat)
    return opened["id"]


def _resumed(game: AnyGame, record: Record, entries: list[str], seed: int | None) -> Record:
    if record.game != game.name:
        raise BadOption(f"that file is a game of {quoted(record.game)}, not '{game.name}'")
    if entries:
        record = replace(record, seats=_seats(game, entries))
    if seed is not None and record.dealer is None:
        record = replace(record, dealer=Dealer(seed))
    return record


def _adopt(local: "LocalApp", record: Record) -> str:
    from windfall.app.importing import adopt

    # Without its dealer a file can only point to the stored game, wherever that has got to.
    imported = local.run(adopt, record, wind_back=record.dealer is not None)
    if imported["outcome"] == "earlier":
        say("This game has gone further since that file was written.")
    return imported["id"]
