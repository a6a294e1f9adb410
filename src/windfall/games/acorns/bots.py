"""The Acorns player who follows the rulebook's tips."""

from functools import cache

from windfall.core.bots import SeededBot
from windfall.core.steps import Step
from windfall.games.acorns.cards import BEAR, CARD_OF, GRANDPA, MONKEY, VALUES
from windfall.games.acorns.rules import AcornsView
from windfall.games.acorns.turns import HAND

_PARTS_WITH_FIRST = (*VALUES, GRANDPA, BEAR, MONKEY)
_PLAY_MONKEY = Step(f"play {MONKEY}")


@cache
def tip(legal: tuple[Step, ...]) -> Step:
    """Save the highest card, eat and give the lowest, and play the Monkey only if forced."""
    if legal[0].verb == "save":
        return max(legal, key=lambda step: VALUES[CARD_OF[step]])
    return min(legal, key=lambda step: _PARTS_WITH_FIRST.index(CARD_OF[step]))


def advice(view: AcornsView) -> Step:
    """What a child is shown. Unlike the bot, it also heeds Grandpa's tip to play the Monkey early:
    in the first third of the tree, while there is time to save again."""
    options, legal = view.options, view.legal()
    whole_tree = len(options.acorns + options.specials) - HAND * options.players
    if _PLAY_MONKEY in legal and 3 * view.scene.tree_size >= 2 * whole_tree:
        return _PLAY_MONKEY
    return tip(legal)


class TipsBot(SeededBot):
    def decide(self, view: AcornsView) -> Step:
        return tip(view.choices)
