"""The tree's cards, as sorted text with a letter for each: quick to draw from and to look up."""

from functools import lru_cache

from windfall.core.state import Chances
from windfall.core.steps import Step
from windfall.games.acorns.cards import KINDS, STEPS, Cards

Tree = str

LETTER = {card: card[0] for card in KINDS}
_CARD = {letter: card for card, letter in LETTER.items()}
_DRAW = {LETTER[card]: step for card, step in STEPS["draw"].items()}


def tree_of(cards: Cards) -> Tree:
    return "".join(map(LETTER.__getitem__, cards))


def cards_in(tree: Tree) -> Cards:
    return tuple(map(_CARD.__getitem__, tree))


@lru_cache(maxsize=512)
def every_draw(tree: Tree) -> tuple[Step, ...]:
    """A step for each card."""
    return tuple(map(_DRAW.__getitem__, tree))


def draws_from(tree: Tree) -> tuple[Step, ...]:
    """A step for each kind of card."""
    return tuple([step for letter, step in _DRAW.items() if letter in tree])


@lru_cache(maxsize=1 << 15)  # Enough for every tree that the box's cards can make.
def odds(tree: Tree) -> Chances:
    size = len(tree)
    return tuple(
        [(step, tree.count(letter) / size) for letter, step in _DRAW.items() if letter in tree]
    )
