"""How an Acorns turn unfolds: Save, Eat, Share, Collect, and what interrupts them."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, TypeVar

from windfall.core.errors import BadOption
from windfall.core.options import TurnOptions, option
from windfall.core.refusals import worded
from windfall.core.steps import CHANCE, Step
from windfall.games.acorns.cards import (
    BEAR,
    GRANDPA,
    MONKEY,
    SPECIALS,
    STEPS,
    VALUES,
    Cards,
    steps_for,
    without,
    worth,
)
from windfall.games.acorns.fairness import HEAD_STARTS
from windfall.games.acorns.hands import Hand, hand_of
from windfall.games.acorns.trees import LETTER, Tree, draws_from, tree_of

T = TypeVar("T")

HAND = 4

Phase = Literal["deal", "save", "eat", "grandpa", "give", "share", "collect", "refill", "over"]
"""`refill` is the turn of a player who is down to one card."""

DRAWING = frozenset({"deal", "grandpa", "collect", "refill"})
_DRAW = STEPS["draw"]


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


@dataclass(slots=True, init=False, unsafe_hash=True)
class Position:
    """A state's position never changes: a step moves the cards of a copy."""

    phase: Phase
    player: int
    turn: int | None
    legal: tuple[Step, ...]
    waiting: tuple[int, ...]
    """The seats that have yet to draw or give in this phase, next first."""
    began_with_two: bool
    hands: list[Hand] = field(hash=False)
    saved: tuple[Cards, ...]
    savings: tuple[int, ...]
    """What each seat's saved cards are worth, with any head start."""
    discards: Cards
    tree: Tree
    """What the tree holds. Its order is the dealer's business."""
    draws: tuple[Step, ...]
    """A step for each kind of card in the tree."""
    # The dealer finds its place by the rest.
    shuffled: Tree
    """What the tree held when it was last shuffled."""
    drawn: tuple[tuple[int, Step], ...]
    """The draws since then, numbered."""
    takes: int
    """How many cards have been shared."""

    def copy(self) -> "Position":
        """Field by field, which takes a fraction of the time of `dataclasses.replace`."""
        at = Position()
        at.phase, at.player, at.turn = self.phase, self.player, self.turn
        at.legal, at.waiting, at.began_with_two = self.legal, self.waiting, self.began_with_two
        at.hands, at.saved, at.savings = self.hands.copy(), self.saved, self.savings
        at.discards, at.tree, at.draws = self.discards, self.tree, self.draws
        at.shuffled, at.drawn, at.takes = self.shuffled, self.drawn, self.takes
        return at


@lru_cache(maxsize=64)
def opening(options: AcornsOptions) -> Position:
    """Every game with these options shares it, so change only a copy."""
    at, seats = Position(), options.players
    at.player, at.began_with_two, at.takes = options.first, False, 0
    at.hands, at.discards = [hand_of(())] * seats, ()
    at.saved, at.savings = ((),) * seats, options.head_starts
    _shuffle(at, tree_of(options.acorns))
    _offer_draws(at, "deal", options.round_from(options.first) * HAND)
    return at


def neighbour(at: Position) -> int:
    """The seat on the player's left."""
    return (at.player + 1) % len(at.hands)


def advance(options: AcornsOptions, before: Position, card: str) -> Position:
    """The position after the legal step that moves this card."""
    at = before.copy()
    MOVES[at.phase](options, at, card)
    return at


# Each of these moves a card, and then offers whatever comes next.


def _save(options: AcornsOptions, at: Position, card: str) -> None:
    player = at.player
    hand = at.hands[player] = at.hands[player].less[card]
    at.saved = _put(at.saved, player, at.saved[player] + (card,))
    at.savings = _put(at.savings, player, at.savings[player] + VALUES[card])
    _offer_eat(at, hand)


def _eat(options: AcornsOptions, at: Position, card: str) -> None:
    player = at.player
    at.hands[player] = at.hands[player].less[card]
    at.discards += (card,)
    at.began_with_two = False
    if card == MONKEY:
        at.discards += at.saved[player]
        _set_saved(options, at, player, ())
    if card == GRANDPA and at.tree:
        _offer_draws(at, "grandpa", (player, *options.round_from(player))[: len(at.tree)])
    elif card == BEAR:
        _offer_give(at, tuple(filter(at.saved.__getitem__, options.round_from(player)[1:])))
    else:
        _offer_share(at)


def _give(options: AcornsOptions, at: Position, card: str) -> None:
    giver = at.waiting[0]
    _set_saved(options, at, giver, without(at.saved[giver], card))
    _set_saved(options, at, at.player, (*at.saved[at.player], card))
    _offer_give(at, at.waiting[1:])


def _take(options: AcornsOptions, at: Position, card: str) -> None:
    hands, left = at.hands, neighbour(at)
    hands[left], hands[at.player] = hands[left].less[card], hands[at.player].more[card]
    at.takes += 1
    _offer_collect(at)


def _draw(options: AcornsOptions, at: Position, card: str) -> None:
    seat, letter = at.waiting[0], LETTER[card]
    at.hands[seat] = at.hands[seat].more[card]
    at.tree = at.tree.replace(letter, "", 1)
    at.drawn += ((len(at.drawn), _DRAW[card]),)
    at.waiting = at.waiting[1:]
    if letter not in at.tree:
        at.legal = at.draws = draws_from(at.tree)
    if not at.tree and options.ending == "tree":
        _end(at)
    elif at.waiting:
        return
    elif at.phase == "grandpa":
        _offer_share(at)
    elif at.phase == "deal":
        # The deal comes from the acorns alone. What is left is shuffled again as the tree.
        _shuffle(at, at.tree + tree_of(options.specials))
        begin_turn(at, at.player)
    else:
        begin_turn(at, neighbour(at))


MOVES = {"save": _save, "eat": _eat, "give": _give, "share": _take} | dict.fromkeys(DRAWING, _draw)
"""For each phase, what moves a card. It changes the position that it is given."""


def begin_turn(at: Position, player: int) -> None:
    """This player's, or the next's who holds a card."""
    at.player = player
    while not (hand := at.hands[at.player]):
        if not any(at.hands):
            _end(at)
            return
        at.player = neighbour(at)
    at.turn, at.began_with_two = at.player, len(hand) == 2
    if len(hand) > 1 and hand.saves:
        at.phase, at.legal = "save", hand.saves
    elif len(hand) == 1 and at.tree:
        _offer_draws(at, "refill", (at.player, at.player)[: len(at.tree)])
    else:
        _offer_eat(at, hand)


def _offer_eat(at: Position, hand: Hand) -> None:
    at.phase, at.legal = "eat", hand.last_meals if at.began_with_two else hand.meals


def _offer_give(at: Position, givers: tuple[int, ...]) -> None:
    at.waiting = givers
    if givers:
        at.phase, at.turn, at.legal = "give", givers[0], steps_for("give", at.saved[givers[0]])
    else:
        _offer_share(at)


def _offer_share(at: Position) -> None:
    if takes := at.hands[neighbour(at)].takes:
        at.phase, at.turn, at.legal = "share", CHANCE, takes
    else:
        _offer_collect(at)


def _offer_collect(at: Position) -> None:
    if at.tree:
        _offer_draws(at, "collect", (at.player,))
    else:
        begin_turn(at, neighbour(at))


def _offer_draws(at: Position, phase: Phase, seats: tuple[int, ...]) -> None:
    at.phase, at.turn, at.legal = phase, CHANCE, at.draws
    at.waiting = seats


def _end(at: Position) -> None:
    at.phase, at.turn, at.legal, at.waiting = "over", None, (), ()


def _shuffle(at: Position, tree: Tree) -> None:
    at.tree, at.draws, at.shuffled, at.drawn = tree, draws_from(tree), tree, ()


def _set_saved(options: AcornsOptions, at: Position, seat: int, cards: Cards) -> None:
    at.saved = _put(at.saved, seat, cards)
    at.savings = _put(at.savings, seat, options.head_starts[seat] + worth(cards))


def _put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = [*values]
    changed[seat] = value
    return tuple(changed)
