"""Save Your Acorns in numbers."""

from typing import get_args

from windfall.core.encoding import Encoding, one_hot
from windfall.games.acorns.cards import KINDS, MONKEY, VALUES
from windfall.games.acorns.rules import CARD_OF, AcornsView
from windfall.games.acorns.turns import Phase


class AcornsEncoding(Encoding):
    decisions = tuple(step for step in CARD_OF if step.verb not in ("draw", "take"))
    outcomes = tuple(step for step in CARD_OF if step.verb in ("draw", "take"))
    highest = 124
    longest = 500  # Far more than the largest box allows.

    def observe(self, view: AcornsView) -> list[int]:
        scene = view.scene
        numbers = [(scene.hand or ()).count(kind) for kind in KINDS]
        numbers += one_hot(scene.phase, get_args(Phase))
        numbers += [*map(scene.discards.count, KINDS), scene.tree_size]
        numbers.append(int(any(step.endswith(MONKEY) for step in view.history)))
        for seat in view.options.round_from(view.seat or 0):
            numbers += [*map(scene.saved[seat].count, VALUES), scene.hand_sizes[seat]]
            numbers += [int(seat == scene.player), int(seat == view.options.first)]
        return numbers
