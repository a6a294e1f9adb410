"""Orchard, by Mark Tuck: a nine-card solitaire."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

from windfall.core.bots import RandomBot
from windfall.core.dealer import Dealer
from windfall.core.game import Game
from windfall.core.options import Options
from windfall.core.state import AnyState
from windfall.core.steps import Step
from windfall.games.orchard import coach, text
from windfall.games.orchard.board import preview
from windfall.games.orchard.bots import ExpertBot, GreedyBot
from windfall.games.orchard.deals import FULL, code_of, is_code, read_deal, written
from windfall.games.orchard.deck import CARDS, DRAWS, FACES, Placement
from windfall.games.orchard.encoding import OrchardEncoding
from windfall.games.orchard.rules import Orchard, OrchardOptions, OrchardView, grade


class OrchardGame(Game):
    title = "Orchard"
    rules = Orchard
    options = OrchardOptions
    bots = MappingProxyType({"random": RandomBot, "greedy": GreedyBot, "expert": ExpertBot})
    usual_bot = "greedy"
    encoding = OrchardEncoding()
    how_to_play = text.HOW_TO_PLAY
    draw = staticmethod(text.draw)
    tell = staticmethod(text.tell)

    def payoffs(self, state: AnyState) -> tuple[float, ...]:
        return state.scores

    def pieces(self) -> dict[str, Any]:
        return {"cards": {card: FACES[card, 0] for card in CARDS}}

    def read_deal(self, text: str) -> tuple[dict[str, Any], tuple[Step, ...]]:
        deal = read_deal(text)
        return {"cards": min(len(deal), FULL)}, tuple(DRAWS[card] for card in deal)

    def shows_cards(self, deal: str) -> bool:
        return not is_code(deal)

    def deal(self, state: AnyState, dealer: Dealer | None) -> str | None:
        deal = coach.deal_of(state, dealer)
        return written(deal) if deal else None

    def standing(self, state: AnyState) -> tuple[int, int, int]:
        trees = state.scene(0).trees
        return state.scores[0], sum(t.rotten for t in trees), sum(t.die > 0 for t in trees)

    def rematch(self, state: AnyState, dealer: Dealer) -> tuple[Options, Dealer]:
        """The nine cards left over make the second game. After that the deck is shuffled."""
        if dealer.continues:
            return state.options, Dealer.fresh()
        assert isinstance(state, Orchard)
        others = tuple(dealer.order(state.source())[FULL:])
        return state.options, Dealer.fresh(others, continues=True)

    def aids(self, view: OrchardView) -> dict[str, Any]:
        board = view.scene.board
        places = (step for step in view.legal() if step.verb == "place")
        return {"previews": {step: preview(board, Placement.read(step)) for step in places}}

    def hints(self, view: OrchardView) -> Sequence[tuple[Step, float]]:
        return coach.rank(view)[: coach.HINTS]

    def debrief(self, state: AnyState, dealer: Dealer | None) -> dict[str, Any]:
        (score, tokens, dice), deal = self.standing(state), coach.deal_of(state, dealer)
        return {
            "grade": grade(score),
            "tokens": tokens,
            "dice": dice,
            "code": deal and code_of(deal),
            "second_game": dealer is not None and not dealer.continues,
        }
