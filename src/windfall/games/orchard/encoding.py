"""Orchard in numbers. The table has no edge, so spots are counted from the orchard's corner."""

from collections.abc import Sequence

from windfall.core.encoding import Encoding, one_hot
from windfall.core.steps import Step
from windfall.games.orchard.board import DICE_PER_FRUIT, NEXT_DIE, TOKEN_COST, TOKENS
from windfall.games.orchard.deck import (
    CARDS,
    DRAWS,
    FACES,
    FRUITS,
    ROTATIONS,
    Placement,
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
_PLACEMENTS = HAND * len(ROTATIONS) * SPOTS


def _corner(scene: OrchardScene) -> Spot:
    rows, columns = zip(*[tree.spot for tree in scene.trees] or [(0, 0)], strict=True)
    return min(rows) - MARGIN, min(columns) - MARGIN


def _cell(spot: Spot, corner: Spot) -> int:
    return (spot[0] - corner[0]) * SIDE + spot[1] - corner[1]


class OrchardEncoding(Encoding):
    outcomes = tuple(DRAWS.values())
    highest = max(NEXT_DIE)
    longest = 100  # A game takes far fewer, but an agent's illegal actions count too.
    payoffs = (-TOKENS * TOKEN_COST, len(FRUITS) * DICE_PER_FRUIT * max(NEXT_DIE))

    @property
    def actions(self) -> int:
        return _PLACEMENTS + SPOTS + 1

    def number(self, scene: OrchardScene, legal: Sequence[Step]) -> dict[int, Step]:
        corner = _corner(scene)

        def action(step: Step) -> int:
            if step.verb == "place":
                card, row, column, rotation = Placement.read(step)
                way = scene.hand.index(card) * len(ROTATIONS) + ROTATIONS.index(rotation)
                return way * SPOTS + _cell((row, column), corner)
            if step.verb == "die":
                return _PLACEMENTS + _cell(read_spot(step.words[0]), corner)
            return _PLACEMENTS + SPOTS

        return {action(step): step for step in legal}

    def observe(self, view: OrchardView) -> list[int]:
        scene, corner = view.scene, _corner(view.scene)
        numbers, wanting = [0] * (LAYERS * SPOTS), {tree.spot for tree in scene.wanting}
        for tree in scene.trees:
            marks = tree.die, int(tree.rotten), int(tree.spot in wanting)
            numbers[_cell(tree.spot, corner) :: SPOTS] = *one_hot(tree.fruit, FRUITS), *marks
        for card in (*scene.hand, 0, 0)[:HAND]:
            trees = [fruit for row in FACES[card, 0] for fruit in row] if card else [""] * 6
            numbers += [bit for fruit in trees for bit in one_hot(fruit, FRUITS)]
        numbers += [int(card not in scene.drawn) for card in CARDS]
        return [*numbers, *scene.dice_left, scene.tokens_left, scene.to_draw]
