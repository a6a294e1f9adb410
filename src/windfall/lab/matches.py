"""One game between bots, from a seed."""

import random
import socket
import traceback
from collections.abc import Sequence

from windfall.core.bots import Bot
from windfall.core.chance import derive
from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, Unavailable, quoted
from windfall.core.game import AnyGame
from windfall.core.options import Options
from windfall.core.plugins import users_line
from windfall.core.records import Record
from windfall.core.seats import LONGEST_NAME, Seat
from windfall.core.state import AnyState
from windfall.core.steps import CHANCE
from windfall.lab.entrants import Parcels, is_own, make_bot
from windfall.lab.jobs import BotFailed

LONGEST_GAME = 3000
"""In steps. A bot that keeps turning one sleeper would play The Little Orchard for ever."""


def _seat_bots(
    game: AnyGame, entries: Sequence[str], parcels: Parcels, seed: int, number: int
) -> list[Bot]:
    if any(is_own(entry, parcels) for entry in entries):
        random.seed(derive(seed, "shared", number))  # Users' bots often draw on this generator.
    try:
        return [
            make_bot(game, entry, derive(seed, "bot", number, seat), parcels)
            for seat, entry in enumerate(entries)
        ]
    except BadOption as error:  # It loaded where the run was planned.
        missing = isinstance(error.__cause__, ImportError | AttributeError)
        advice = ". Each worker needs the same modules, installed or in its own folder" * missing
        raise BadOption(f"a worker on {socket.gethostname()} {error}{advice}") from None


def play_match(
    game: AnyGame,
    options: Options,
    dealer: Dealer,
    entries: Sequence[str],
    parcels: Parcels,
    seed: int,
    number: int,
) -> tuple[AnyState, int]:
    """Game `number` of this seed, and its length."""
    state, bots = game.rules(options), _seat_bots(game, entries, parcels, seed, number)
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
            failure = BotFailed(
                f"the bot {quoted(entries[seat])} {where}, {why}", _record(state, entries, dealer)
            )
            if fault == "raised":  # A traceback cannot leave its worker, but its text can.
                failure.add_note("".join(traceback.format_exception(error)).rstrip())
            raise failure from None
    return state, LONGEST_GAME


def _origin(error: BaseException) -> str:
    place = f" ({where})" if (where := users_line(error)) else ""
    return f"{type(error).__name__}{place}: {quoted(str(error), 200)}"


def _record(state: AnyState, entries: Sequence[str], dealer: Dealer) -> str:
    seats = tuple(Seat(name=entry[:LONGEST_NAME]) for entry in entries)
    return Record(state.game, state.options.as_dict(), state.history, seats, dealer=dealer).write()
