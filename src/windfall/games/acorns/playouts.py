"""Playing a position to its end quickly, with everyone following the tips."""

from itertools import cycle
from random import Random
from typing import NamedTuple, Self

from windfall.games.acorns.bots import tip
from windfall.games.acorns.cards import CARD_OF
from windfall.games.acorns.trees import cards_in
from windfall.games.acorns.turns import DRAWING, MOVES, AcornsOptions, Position, neighbour


class Luck(NamedTuple):
    """The tree's order, and where each blind take will land."""

    tree: list[str]
    takes: list[float]

    @classmethod
    def drawn(cls, at: Position, rng: Random) -> Self:
        tree = sorted(cards_in(at.tree), key=lambda _: rng.random())
        return cls(tree, [rng.random() for _ in range(len(tree) + 16)])


def follow_tips(options: AcornsOptions, at: Position, luck: Luck) -> tuple[Position, int]:
    """The last position, and the steps that it took to get there."""
    at = at.copy()
    draws, takes, steps = iter(luck.tree), cycle(luck.takes), 0
    while (phase := at.phase) != "over":
        if phase in DRAWING:
            card = next(draws)
        elif phase == "share":
            hand = at.hands[neighbour(at)]
            card = hand[int(next(takes) * len(hand))]
        else:
            card = CARD_OF[tip(at.legal)]
        MOVES[phase](options, at, card)
        steps += 1
    return at, steps
