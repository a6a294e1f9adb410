"""The Little Orchard, published by HABA: a co-operative memory game."""

from collections.abc import Set
from types import MappingProxyType

from windfall.core.abilities import ExactOdds, JudgesMemory
from windfall.core.bots import RandomBot
from windfall.core.dealer import Dealer
from windfall.core.game import Game
from windfall.core.payoffs import Wins
from windfall.games.little_orchard import text
from windfall.games.little_orchard.bots import ChildBot, GardenView, PerfectBot
from windfall.games.little_orchard.debrief import GardenDebrief, debrief
from windfall.games.little_orchard.encoding import GardenEncoding
from windfall.games.little_orchard.memory import opening_odds, read_memory
from windfall.games.little_orchard.rules import Garden, LittleOrchard, LittleOrchardOptions


class LittleOrchardGame(
    Game[LittleOrchard, LittleOrchardOptions, Garden],
    ExactOdds[LittleOrchardOptions],
    JudgesMemory[LittleOrchard],
):
    title = "The Little Orchard"
    rules = LittleOrchard
    options = LittleOrchardOptions
    bots = MappingProxyType(
        {"random": RandomBot, "forgetful": RandomBot, "child": ChildBot, "perfect": PerfectBot}
    )
    usual_bot = "child"
    cooperative = True
    helps = ("helper", "sorted")
    reminder = "helper"
    encoding = GardenEncoding()
    how_to_play = text.HOW_TO_PLAY
    draw = staticmethod(text.draw)
    tell = staticmethod(text.tell)

    def pays(self, options: LittleOrchardOptions) -> Wins:
        return Wins()

    def odds(self, options: LittleOrchardOptions, memory: str) -> tuple[float, float]:
        return opening_odds(options.path - options.head_start, read_memory(memory))

    def picture(self, view: GardenView) -> str:
        from windfall.games.little_orchard.picture import picture

        return picture(view, self.text(view))

    def debrief(self, state: LittleOrchard, dealer: Dealer | None) -> GardenDebrief:
        return debrief(state)

    def judged(self, state: LittleOrchard, helped: Set[int]) -> GardenDebrief:
        return debrief(state, helped)
