"""One game between bots, from a seed."""

import random
import traceback
from collections.abc import Sequence
from pathlib import Path

from windfall.core.bots import Bot
from windfall.core.chance import derive
from windfall.core.dealer import Dealer
from windfall.core.errors import Unavailable, quoted
from windfall.core.game import AnyGame
from windfall.core.options import Options
from windfall.core.plugins import is_plugin, load_bot
from windfall.core.records import Record
from windfall.core.seats import LONGEST_NAME, Seat
from windfall.core.state import AnyState
from windfall.core.steps import CHANCE
from windfall.lab.jobs import BotFailed

LONGEST_GAME = 3000
"""In steps. A bot that keeps turning one sleeper would play The Little Orchard for ever."""


def make_bot(game: AnyGame, entry: str, seed: int) -> Bot:
    return load_bot(entry, seed) if is_plugin(entry) else game.bot(entry, seed)


def play_match(
    game: AnyGame, options: Options, entries: Sequence[str], seed: int, number: int
) -> tuple[AnyState, int]:
    """Game `number` of this seed, and its length. Who plays does not change what is dealt."""
    state, dealer = game.rules(options), Dealer(derive(seed, "game", number))
    if any(map(is_plugin, entries)):
        random.seed(derive(seed, "shared", number))  # Users' bots often draw on this generator.
    bots = [
        make_bot(game, entry, derive(seed, "bot", number, seat))
        for seat, entry in enumerate(entries)
    ]
    for length in range(LONGEST_GAME):
        if (seat := state.turn) is None:
            return state, length
        if seat == CHANCE:
            state = state.after(dealer.step(state))
            continue
        fault = "raised"
        try:
            step = bots[seat].choose(state.view(seat))
            fault = f"played {quoted(step)}, which is not legal"
            state = state.after(step)
        except Unavailable:
            raise
        except (Exception, SystemExit) as error:
            why = f"{fault} {_origin(error)}" if fault == "raised" else f"{fault}: {error}"
            where = f"in seat {seat} of game {number + 1}, at step {length + 1}"
            raise BotFailed(
                f"the bot {quoted(entries[seat])} {where}, {why}", _record(state, entries, dealer)
            ) from None
    return state, LONGEST_GAME


def _origin(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}, line {frame.lineno}"
    return f"{type(error).__name__} ({place}): {quoted(str(error), 200)}"


def _record(state: AnyState, entries: Sequence[str], dealer: Dealer) -> str:
    seats = tuple(Seat(name=entry[:LONGEST_NAME]) for entry in entries)
    return Record(state.game, state.options.as_dict(), state.history, seats, dealer=dealer).write()
