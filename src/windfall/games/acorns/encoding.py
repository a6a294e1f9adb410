"""Save Your Acorns in numbers."""

from functools import lru_cache
from typing import get_args

from windfall.core.encoding import Encoding, one_hot
from windfall.games.acorns.cards import CARD_OF, KINDS, MONKEY, VALUES, Cards
from windfall.games.acorns.rules import AcornsView
from windfall.games.acorns.turns import Phase

_PHASES = {phase: one_hot(phase, get_args(Phase)) for phase in get_args(Phase)}
_SHOW_MONKEY = frozenset(step for step, card in CARD_OF.items() if card == MONKEY)


@lru_cache(maxsize=4096)
def _counts(cards: Cards) -> tuple[int, ...]:
    return tuple(map(cards.count, KINDS))


class AcornsEncoding(Encoding):
    decisions = tuple(step for step in CARD_OF if step.verb not in ("draw", "take"))
    outcomes = tuple(step for step in CARD_OF if step.verb in ("draw", "take"))
    highest = 124
    longest = 500  # Far more than the largest box allows.

    def observe(self, view: AcornsView) -> list[int]:
        scene, options = view.scene, view.options
        numbers = [
            *_counts(scene.hand or ()),
            *_PHASES[scene.phase],
            *map(scene.discards.count, KINDS),
            scene.tree_size,
            int(options.advanced and not _SHOW_MONKEY.isdisjoint(view.history)),
        ]
        for seat in options.round_from(view.seat or 0):
            numbers += _counts(scene.saved[seat])[: len(VALUES)]
            numbers += scene.hand_sizes[seat], int(seat == scene.player), int(seat == options.first)
        return numbers
