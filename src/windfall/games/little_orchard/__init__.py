"""The Little Orchard, published by HABA: a co-operative memory game."""

from types import MappingProxyType
from typing import Any

from windfall.core.bots import RandomBot
from windfall.core.dealer import Dealer
from windfall.core.game import Game
from windfall.core.options import Options
from windfall.core.state import AnyState
from windfall.games.little_orchard import text
from windfall.games.little_orchard.bots import ChildBot, PerfectBot
from windfall.games.little_orchard.debrief import debrief
from windfall.games.little_orchard.encoding import GardenEncoding
from windfall.games.little_orchard.memory import opening_odds, read_memory
from windfall.games.little_orchard.rules import LittleOrchard, LittleOrchardOptions


class LittleOrchardGame(Game):
    title = "The Little Orchard"
    rules = LittleOrchard
    options = LittleOrchardOptions
    bots = MappingProxyType(
        {"random": RandomBot, "forgetful": RandomBot, "child": ChildBot, "perfect": PerfectBot}
    )
    usual_bot = "child"
    cooperative = True
    encoding = GardenEncoding()
    how_to_play = text.HOW_TO_PLAY
    draw = staticmethod(text.draw)
    tell = staticmethod(text.tell)

    def odds(self, options: Options, memory: str) -> tuple[float, float]:
        assert isinstance(options, LittleOrchardOptions)
        return opening_odds(options.path - options.head_start, read_memory(memory))

    def debrief(self, state: AnyState, dealer: Dealer | None) -> dict[str, Any]:
        assert isinstance(state, LittleOrchard)
        return debrief(state)
