"""The Little Orchard, published by HABA: a co-operative memory game."""

from types import MappingProxyType
from typing import Any

from windfall.core.bots import RandomBot
from windfall.core.dealer import Dealer
from windfall.core.game import Game
from windfall.core.state import AnyState
from windfall.games.little_orchard import text
from windfall.games.little_orchard.bots import ChildBot, PerfectBot
from windfall.games.little_orchard.debrief import debrief
from windfall.games.little_orchard.rules import LittleOrchard, LittleOrchardOptions


class LittleOrchardGame(Game):
    title = "The Little Orchard"
    rules = LittleOrchard
    options = LittleOrchardOptions
    bots = MappingProxyType(
        {"random": RandomBot, "forgetful": RandomBot, "child": ChildBot, "perfect": PerfectBot}
    )
    usual_bot = "child"
    how_to_play = text.HOW_TO_PLAY
    draw = staticmethod(text.draw)
    tell = staticmethod(text.tell)

    def debrief(self, state: AnyState, dealer: Dealer | None) -> dict[str, Any]:
        assert isinstance(state, LittleOrchard)
        return debrief(state)
