"""Save Your Acorns: a hidden-hand card game about saving."""

from dataclasses import replace
from types import MappingProxyType
from typing import NotRequired, TypedDict

from windfall.core.bots import RandomBot
from windfall.core.dealer import Dealer
from windfall.core.game import Game
from windfall.core.payoffs import Wins
from windfall.core.steps import Step
from windfall.games.acorns import text
from windfall.games.acorns.bots import TipsBot, advice
from windfall.games.acorns.debrief import AcornsDebrief, debrief, lowest_saver
from windfall.games.acorns.encoding import AcornsEncoding
from windfall.games.acorns.expert import ExpertBot
from windfall.games.acorns.rules import Acorns, AcornsScene, AcornsView
from windfall.games.acorns.turns import AcornsOptions


class AcornsAids(TypedDict):
    tip: NotRequired[Step]


class AcornsGame(Game[Acorns, AcornsOptions, AcornsScene]):
    title = "Save Your Acorns"
    rules = Acorns
    options = AcornsOptions
    bots = MappingProxyType({"random": RandomBot, "tips": TipsBot, "expert": ExpertBot})
    usual_bot = "tips"
    hidden_hands = True
    helps = ("tips",)
    encoding = AcornsEncoding()
    how_to_play = text.HOW_TO_PLAY
    draw = staticmethod(text.draw)
    tell = staticmethod(text.tell)

    def pays(self, options: AcornsOptions) -> Wins:
        return Wins(total=1)

    def next_starter(self, state: Acorns) -> int:
        return lowest_saver(state)

    def rematch(self, state: Acorns, dealer: Dealer) -> tuple[AcornsOptions, Dealer]:
        return replace(state.options, first=lowest_saver(state)), Dealer.fresh()

    def aids(self, view: AcornsView) -> AcornsAids:
        return {"tip": advice(view)} if view.legal() else {}

    def picture(self, view: AcornsView) -> str:
        from windfall.games.acorns.picture import picture

        return picture(view, self.text(view))

    def debrief(self, state: Acorns, dealer: Dealer | None) -> AcornsDebrief:
        return debrief(state)
