"""How an Acorns turn unfolds: Save, Eat, Share, Collect, and what interrupts them."""

from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from windfall.core.errors import BadOption
from windfall.core.options import TurnOptions, option
from windfall.core.refusals import worded
from windfall.games.acorns.cards import (
    BEAR,
    GRANDPA,
    MONKEY,
    SPECIALS,
    VALUES,
    Cards,
    with_card,
    without,
)
from windfall.games.acorns.fairness import HEAD_STARTS

HAND = 4

Phase = Literal["deal", "save", "eat", "grandpa", "give", "share", "collect", "refill", "over"]
"""`refill` is the turn of a player who is down to one card."""

DRAWING = frozenset({"deal", "grandpa", "collect", "refill"})


@dataclass(frozen=True)
class AcornsOptions(TurnOptions):
    players: int = option(2, range(2, 5))
    advanced: bool = option(False, (True, False))
    ending: str = option("tree", ("tree", "play-out"))
    ones: int = option(14, range(41))
    twos: int = option(14, range(41))
    fives: int = option(10, range(41))
    fair_start: bool = option(False, (True, False))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.fair_start and self.advanced:
            raise BadOption("the fair start is for the beginners' game: choose it or advanced")
        if len(self.acorns) <= HAND * self.players:
            raise BadOption(
                worded(
                    "options.acorns",
                    f"{self.players} players need more than {HAND * self.players} acorn cards, "
                    f"but ones, twos and fives add up to {len(self.acorns)}",
                    needed=HAND * self.players,
                    total=len(self.acorns),
                )
            )

    @property
    def acorns(self) -> Cards:
        return ("1",) * self.ones + ("2",) * self.twos + ("5",) * self.fives

    @property
    def head_starts(self) -> tuple[int, ...]:
        """The acorns that each seat begins with."""
        if not self.fair_start:
            return (0,) * self.players
        acorns = HEAD_STARTS[self.players, self.ending].acorns
        return tuple(acorns[seat - self.first] for seat in range(self.players))

    @property
    def wins_ties(self) -> int | None:
        place = HEAD_STARTS[self.players, self.ending].wins_ties if self.fair_start else None
        return None if place is None else self.round_from(self.first)[place]

    @property
    def specials(self) -> Cards:
        return SPECIALS if self.advanced else ()


class Position(NamedTuple):
    phase: Phase
    player: int
    hands: tuple[Cards, ...]
    saved: tuple[Cards, ...]
    tree: Cards
    """What the tree holds, sorted: its order is the dealer's business."""
    discards: Cards
    waiting: tuple[int, ...] = ()
    """The seats that have yet to draw or give in this phase, next first."""
    began_with_two: bool = False


_position = partial(tuple.__new__, Position)
"""Makes a position from all its fields, in about half the time that its constructor takes."""


def opening(options: AcornsOptions) -> Position:
    nothing = ((),) * options.players
    dealt_to = options.round_from(options.first) * HAND
    return Position("deal", options.first, nothing, nothing, options.acorns, (), dealt_to)


def neighbour(at: Position) -> int:
    """The seat on the player's left."""
    return (at.player + 1) % len(at.hands)


def edible(hand: Cards, began_with_two: bool) -> Cards:
    """The cards that may be eaten or played from this hand."""
    if began_with_two and MONKEY in hand:
        return (MONKEY,)
    if GRANDPA in hand or BEAR in hand:
        return tuple(card for card in hand if card not in VALUES)
    return hand


def advance(options: AcornsOptions, at: Position, card: str) -> Position:
    """The position after the legal step that moves this card.

    This is the hot path of every simulation, so it works on local variables and builds one tuple.
    """
    phase, player, hands, saved, tree, discards, waiting, began_with_two = at
    left = (player + 1) % len(hands)

    if phase == "save":
        hands = _put(hands, player, without(hands[player], card))
        saved = _put(saved, player, (*saved[player], card))
        return _position(("eat", player, hands, saved, tree, discards, (), began_with_two))

    if phase == "eat":
        hands = _put(hands, player, without(hands[player], card))
        discards += (card,)
        if card == MONKEY:
            discards += saved[player]
            saved = _put(saved, player, ())
        elif card == GRANDPA:
            phase, waiting = "grandpa", (player, *options.round_from(player))[: len(tree)]
        elif card == BEAR:
            others = options.round_from(player)[1:]
            phase, waiting = "give", tuple(seat for seat in others if saved[seat])
    elif phase == "give":
        saved = _put(saved, waiting[0], without(saved[waiting[0]], card))
        saved = _put(saved, player, (*saved[player], card))
        waiting = waiting[1:]
    elif phase == "share":
        hands = _put(hands, left, without(hands[left], card))
        hands = _put(hands, player, with_card(hands[player], card))
    else:
        hands = _put(hands, waiting[0], with_card(hands[waiting[0]], card))
        tree, waiting = without(tree, card), waiting[1:]
        if not tree and options.ending == "tree":
            return _position(("over", player, hands, saved, tree, discards, (), False))

    if waiting:
        return _position((phase, player, hands, saved, tree, discards, waiting, False))
    if phase == "deal":
        return _begin_turn(player, hands, saved, tree + options.specials, discards)
    if phase in ("eat", "grandpa", "give") and hands[left]:
        return _position(("share", player, hands, saved, tree, discards, (), False))
    if phase not in ("collect", "refill") and tree:
        return _position(("collect", player, hands, saved, tree, discards, (player,), False))
    return _begin_turn(left, hands, saved, tree, discards)


def _begin_turn(
    player: int, hands: tuple[Cards, ...], saved: tuple[Cards, ...], tree: Cards, discards: Cards
) -> Position:
    if not any(hands):
        return _position(("over", player, hands, saved, tree, discards, (), False))
    while not hands[player]:
        player = (player + 1) % len(hands)
    hand = hands[player]
    if len(hand) == 1 and tree:
        draws = (player, player)[: len(tree)]
        return _position(("refill", player, hands, saved, tree, discards, draws, False))
    phase: Phase = "save" if len(hand) > 1 and hand[0] in VALUES else "eat"
    return _position((phase, player, hands, saved, tree, discards, (), len(hand) == 2))


def _put(piles: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    changed = list(piles)
    changed[seat] = cards
    return tuple(changed)
