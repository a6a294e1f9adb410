"""The story of a finished Acorns game, for parents and teachers."""

from dataclasses import dataclass
from typing import TypedDict

from windfall.games.acorns.cards import BEAR, CARD_OF, GRANDPA, MONKEY, VALUES, worth
from windfall.games.acorns.rules import Acorns, caught
from windfall.games.acorns.turns import Position, neighbour


@dataclass
class Account:
    """One squirrel's game. Amounts are acorns, not cards, unless the name says otherwise."""

    savings: list[int]
    """Its jar at the start and after each turn of the game."""
    saves: int = 0
    """How many of its turns had a Save."""
    saved: int = 0
    eaten: int = 0
    shared: int = 0
    """Taken from its hand by a neighbour."""
    given: int = 0
    """Handed from its savings to a Bear's player."""
    received: int = 0
    lost: int = 0
    """Wasted by the Monkey."""
    ate_more: int = 0
    """Turns on which it ate a bigger card than it saved."""
    grandpas: int = 0
    bears: int = 0


class AcornsDebrief(TypedDict):
    accounts: list[Account]
    starts_next: int


def lowest_saver(state: Acorns) -> int:
    """`min` breaks a tie by the game's turn order."""
    return min(state.options.round_from(state.options.first), key=state.scores.__getitem__)


def debrief(state: Acorns) -> AcornsDebrief:
    accounts = [Account([acorns]) for acorns in state.options.head_starts]
    positions = [earlier.position for earlier in state.line()]
    just_saved = None
    for at, step, after in zip(positions, state.history, positions[1:], strict=False):
        card = CARD_OF[step]
        _enter(accounts, at, card)
        if step.verb == "eat" and just_saved:
            accounts[at.player].ate_more += VALUES[card] > VALUES[just_saved]
        just_saved = card if step.verb == "save" else None
        if _ends_turn(at, after):
            for account, jar in zip(accounts, after.savings, strict=True):
                account.savings.append(jar)
    if (seat := caught(state.position)) is not None:
        accounts[seat].lost += accounts[seat].savings[-1]
        accounts[seat].savings[-1] = 0
    return {"accounts": accounts, "starts_next": lowest_saver(state)}


def _ends_turn(at: Position, after: Position) -> bool:
    # In a played-out ending, one squirrel can have two turns running.
    again = at.phase != "save" and after.phase in ("save", "eat", "over")
    return at.phase != "deal" and (again or after.player != at.player)


def _enter(accounts: list[Account], at: Position, card: str) -> None:
    own, value = accounts[at.player], VALUES.get(card, 0)
    if at.phase == "save":
        own.saves += 1
        own.saved += value
    elif at.phase == "eat":
        own.eaten += value
        own.grandpas += card == GRANDPA
        own.bears += card == BEAR
        own.lost += worth(at.saved[at.player]) if card == MONKEY else 0
    elif at.phase == "give":
        own.received += value
        accounts[at.waiting[0]].given += value
    elif at.phase == "share":
        accounts[neighbour(at)].shared += value
