"""One game between bots, from a seed."""

import random
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from windfall.core.bots import Bot
from windfall.core.chance import derive
from windfall.core.crashes import Crash, is_in_rules, origin
from windfall.core.dealer import Dealer, Dealing
from windfall.core.errors import BadOption, IllegalStep, Unavailable, quoted
from windfall.core.game import AnyGame
from windfall.core.options import Options
from windfall.core.records import Record
from windfall.core.seats import LONGEST_NAME, Seat
from windfall.core.state import AnyState
from windfall.core.steps import CHANCE
from windfall.lab.entrants import Parcels, is_own, make_bot
from windfall.lab.jobs import BotFailed, RulesFailed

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
    dealing = Dealing(dealer)
    for length in range(LONGEST_GAME):
        if (seat := state.turn) is None:
            return state, length
        if seat == CHANCE:
            state = state.after(dealing.step(state))
            continue
        fault = "raised"
        try:
            step = bots[seat].choose(state.view(seat))
            fault = "played"
            state = state.after(step)
        except Unavailable:
            raise
        except (Exception, SystemExit) as error:
            if is_in_rules(error):
                raise
            if fault == "raised":
                why = f"raised {origin(error)}"
            elif isinstance(error, IllegalStep) and not _is_offered(state, step):
                why = f"played {quoted(step)}, which is not legal: {error}"
            else:
                raise
            where = f"in seat {seat} of game {number + 1}, at step {length + 1}"
            failure = BotFailed(
                f"the bot {quoted(entries[seat])} {where}, {why}", _record(state, entries, dealer)
            )
            # With the bot's own frames, for a debugger.
            raise failure.with_traceback(error.__traceback__) from error
    return state, LONGEST_GAME


def _is_offered(state: AnyState, step: object) -> bool:
    return isinstance(step, str) and step in state.legal()


@contextmanager
def blaming_rules(entries: Sequence[str], dealer: Dealer, number: int) -> Iterator[None]:
    """Around a game: what goes wrong, and is not a bot's doing, is the rules'."""
    try:
        yield
    except (BotFailed, Unavailable):
        raise
    except (Exception, SystemExit) as error:
        if not (crash := Crash.find(error)):
            raise
        failure = RulesFailed(
            f"in game {number + 1}, {crash}", _record(crash.state, entries, dealer)
        )
        raise failure.with_traceback(error.__traceback__) from error


def _record(state: AnyState, entries: Sequence[str], dealer: Dealer) -> str:
    seats = tuple(Seat(name=entry[:LONGEST_NAME]) for entry in entries)
    return Record(state.game, state.options.as_dict(), state.history, seats, dealer=dealer).write()
