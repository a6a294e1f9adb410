"""The Acorns player who follows the rulebook's tips."""

from functools import cache

from windfall.core.bots import SeededBot
from windfall.core.steps import Step
from windfall.games.acorns.cards import BEAR, GRANDPA, MONKEY, VALUES
from windfall.games.acorns.rules import CARD_OF, AcornsView

_PARTS_WITH_FIRST = (*VALUES, GRANDPA, BEAR, MONKEY)


@cache
def tip(legal: tuple[Step, ...]) -> Step:
    """Save the highest card, eat and give the lowest, and play the Monkey only if forced."""
    if legal[0].verb == "save":
        return max(legal, key=lambda step: VALUES[CARD_OF[step]])
    return min(legal, key=lambda step: _PARTS_WITH_FIRST.index(CARD_OF[step]))


class TipsBot(SeededBot):
    def decide(self, view: AcornsView) -> Step:
        return tip(view.legal())
