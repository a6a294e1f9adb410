"""Orchard in numbers. The table has no edge, so spots are counted from the orchard's corner."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from windfall.core.encoding import Encoding
from windfall.core.steps import Step
from windfall.games.orchard.board import NEXT_DIE
from windfall.games.orchard.deck import (
    CARDS,
    DRAWS,
    FRUITS,
    ROTATIONS,
    Spot,
    read_spot,
)
from windfall.games.orchard.rules import HAND, OrchardScene, OrchardView

MARGIN = 2
"""A card can reach this far past the orchard."""
SIDE = 21
"""Nine cards in a line span 19 trees, and the margin comes before them."""
SPOTS = SIDE * SIDE
LAYERS = len(FRUITS) + 3
PLACEMENTS = HAND * len(ROTATIONS) * SPOTS
_DICE, _ROTTEN, _WANTING, _HAND = (layer * SPOTS for layer in range(len(FRUITS), LAYERS + 1))
_LAYER_OF = {fruit: layer * SPOTS for layer, fruit in enumerate(FRUITS)}
_FACE = 6 * len(FRUITS)


def _corner(scene: OrchardScene) -> Spot:
    if not scene.trees:
        return -MARGIN, -MARGIN
    return scene.trees[0].row - MARGIN, min([tree.column for tree in scene.trees]) - MARGIN


def _cell(spot: Spot, corner: Spot) -> int:
    return (spot[0] - corner[0]) * SIDE + spot[1] - corner[1]


@lru_cache(maxsize=2048)
def _offset(spot: str) -> int:
    """A written spot's cell, if the corner were at 0,0."""
    return _cell(read_spot(spot), (0, 0))


class OrchardEncoding(Encoding):
    outcomes = tuple(DRAWS.values())
    highest = max(NEXT_DIE)
    longest = 100  # A game takes far fewer, but an agent's illegal actions count too.
    board = LAYERS, SIDE, SIDE

    @property
    def actions(self) -> int:
        return PLACEMENTS + SPOTS + 1

    def number(self, scene: OrchardScene, legal: Sequence[Step]) -> dict[int, Step]:
        origin, actions = _cell((0, 0), _corner(scene)), {}
        starts = {
            (str(card), str(rotation)): n * SPOTS + origin
            for n, (card, rotation) in enumerate(product(scene.hand, ROTATIONS))
        }
        for step in legal:
            match step.split():
                case _, card, spot, rotation:
                    actions[starts[card, rotation] + _offset(spot)] = step
                case _, spot:
                    actions[PLACEMENTS + origin + _offset(spot)] = step
                case _:
                    actions[PLACEMENTS + SPOTS] = step
        return actions

    def observe(self, view: OrchardView) -> bytearray:
        scene, corner = view.scene, _corner(view.scene)
        numbers = bytearray(LAYERS * SPOTS + HAND * _FACE)
        origin = _cell((0, 0), corner)
        for row, column, fruit, die, rotten in scene.trees:
            cell = origin + row * SIDE + column
            numbers[_LAYER_OF[fruit] + cell] = 1
            if die or rotten:
                numbers[_DICE + cell], numbers[_ROTTEN + cell] = die, rotten
        for tree in scene.wanting:
            numbers[_WANTING + _cell(tree.spot, corner)] = 1
        for slot, card in enumerate(scene.hand):
            fruits = (fruit for trees in scene.pieces.faces[card, 0] for fruit in trees)
            for place, fruit in enumerate(fruits):
                numbers[_HAND + slot * _FACE + place * len(FRUITS) + FRUITS.index(fruit)] = 1
        numbers.extend([card not in scene.drawn for card in CARDS])
        numbers.extend((*scene.dice_left, scene.tokens_left, scene.to_draw))
        return numbers
