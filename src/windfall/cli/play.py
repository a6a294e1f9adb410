"""`windfall play`: set up a game in the terminal."""

from contextlib import closing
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
from windfall.core.bots import Bot
from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, quoted
from windfall.core.game import Game
from windfall.core.plugins import is_plugin, load_bot
from windfall.core.seats import LONGEST_NAME, Seat

if TYPE_CHECKING:
    from windfall.tables.table import Table

HUMAN = "human"

Bots = Annotated[
    str | None, typer.Option(metavar="A,B", help="For each seat: human, a bot, or module:name.")
]
Deal = Annotated[
    str | None, typer.Option("--deal", metavar="DEAL", help="Orchard's cards, in the order drawn.")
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
    from dataclasses import replace

    from windfall.cli.terminal import Terminal
    from windfall.tables.folder import data_folder
    from windfall.tables.store import Store

    chosen = games.find(game)
    entries = [] if bots is None else split_bots(bots)
    own_bots: dict[int, Bot] = {
        seat: load_bot(entry, seed) for seat, entry in enumerate(entries) if is_plugin(entry)
    }
    with closing(Store(data_folder(data))) as store:
        if resume is None:
            table = _new_table(chosen, entries, read_settings(settings), seed, deal)
            store.add(table)
            Terminal(store, store.load(table.id), own_bots).run(told=0)
            return
        record = record_in(resume)
        if record.game != chosen.name:
            raise BadOption(f"that file is a game of {quoted(record.game)}, not '{chosen.name}'")
        if settings or deal:
            raise BadOption("a resumed game keeps its options and deal: drop --set and --deal")
        if entries:
            record = replace(record, seats=_seats(chosen, entries))
        if seed is not None and record.dealer is None:
            record = replace(record, dealer=Dealer(seed))
        Terminal(store, store.adopt(record), own_bots).run(told=len(record.steps))


def _seats(game: Game, entries: list[str]) -> tuple[Seat, ...]:
    def seat(entry: str) -> Seat:
        if is_plugin(entry):
            return Seat(name=entry[:LONGEST_NAME])
        if entry == HUMAN:
            return Seat()
        game.bot(entry)
        return Seat(bot=entry)

    return tuple(map(seat, entries))


def _new_table(
    game: Game, entries: list[str], values: dict[str, object], seed: int | None, deal: str | None
) -> "Table":
    from windfall.tables.table import Table

    entries = entries or [HUMAN, *[game.usual_bot] * (game.options.read(values).seats - 1)]
    return Table.set_up(game, values, _seats(game, entries), deal, seed)
