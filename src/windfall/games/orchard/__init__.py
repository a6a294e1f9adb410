"""Orchard, by Mark Tuck: a nine-card solitaire."""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any, TypedDict

from windfall.core.abilities import Result, SharedDeals
from windfall.core.bots import RandomBot
from windfall.core.dealer import Dealer
from windfall.core.game import Game, Worth
from windfall.core.payoffs import Scores
from windfall.core.steps import Step
from windfall.games.orchard import coach, text
from windfall.games.orchard.advice import FITTED_TO_BOX
from windfall.games.orchard.board import NEXT_DIE, TOKEN_COST, Preview, preview, previews
from windfall.games.orchard.bots import ExpertBot, GreedyBot
from windfall.games.orchard.deals import (
    FULL,
    Deal,
    code_of,
    games_in,
    is_code,
    read_cards,
    read_deal,
    written,
)
from windfall.games.orchard.deck import BOX, CARDS, DRAWS, FACES, FRUITS, Face, Placement
from windfall.games.orchard.encoding import OrchardEncoding
from windfall.games.orchard.rules import Orchard, OrchardOptions, OrchardScene, OrchardView, grade


class OrchardPieces(TypedDict):
    cards: dict[int, Face]


class OrchardAids(TypedDict):
    previews: dict[Step, Preview]


class TurnGrowth(TypedDict):
    gain: int
    rotted: bool


class OrchardDebrief(TypedDict):
    grade: int
    tokens: int
    dice: int
    code: str | None
    turns: list[TurnGrowth]
    second_game: bool
    """Whether the other nine cards are still to be played."""


def _turns(state: Orchard) -> list[TurnGrowth]:
    previews = (
        preview(before.scene(0).board, Placement.read(step))
        for before, step in zip(state.line(), state.history, strict=False)
        if step.verb == "place"
    )
    return [{"gain": each.gain, "rotted": bool(each.rotted)} for each in previews]


def _shared_deal(state: Orchard, dealer: Dealer | None) -> Deal | None:
    """A score with other pieces says nothing beside the box's, so that game shares no deal."""
    return coach.deal_of(state, dealer) if state.options.pieces == BOX else None


class OrchardGame(Game[Orchard, OrchardOptions, OrchardScene], SharedDeals[Orchard]):
    title = "Orchard"
    rules = Orchard
    options = OrchardOptions
    bots = MappingProxyType({"random": RandomBot, "greedy": GreedyBot, "expert": ExpertBot})
    usual_bot = "greedy"
    tie_breaks = ("tokens", "dice")
    encoding = OrchardEncoding()
    how_to_play = text.HOW_TO_PLAY
    step_parts = MappingProxyType({"place": ("a card", "a row,column", "a rotation")})
    draw = staticmethod(text.draw)
    tell = staticmethod(text.tell)

    def pays(self, options: OrchardOptions) -> Scores:
        return Scores(-options.tokens * TOKEN_COST, len(FRUITS) * options.dice * max(NEXT_DIE))

    def pieces(self) -> OrchardPieces:
        return {"cards": {card: FACES[card, 0] for card in CARDS}}

    def read_deal(self, text: str) -> tuple[dict[str, Any], tuple[Step, ...]]:
        deal = read_deal(text)
        return {"cards": min(len(deal), FULL)}, tuple(DRAWS[card] for card in deal)

    def deals_shown(self, text: str) -> list[str]:
        return [] if is_code(text) else [written(deal) for deal in games_in(read_deal(text))]

    def deal(self, state: Orchard, dealer: Dealer | None) -> str | None:
        deal = _shared_deal(state, dealer)
        return written(deal) if deal else None

    def dealt(self, state: Orchard, dealer: Dealer) -> str:
        return written(coach.deal_of(state, dealer) or ())

    def code(self, deal: str) -> str:
        return code_of(read_cards(deal))

    def result(self, state: Orchard) -> Result:
        trees = state.scene(0).trees
        return Result(state.scores[0], sum(t.rotten for t in trees), sum(t.die > 0 for t in trees))

    def caveat(self, options: OrchardOptions, bots: Sequence[str]) -> str:
        expert = any(bot.partition("=")[0] == "expert" for bot in bots)
        return FITTED_TO_BOX if expert and options.pieces != BOX else ""

    def rematch(self, state: Orchard, dealer: Dealer) -> tuple[OrchardOptions, Dealer]:
        """The nine cards left over make the second game. After that the deck is shuffled."""
        if dealer.continues:
            return state.options, Dealer.fresh()
        others = tuple(dealer.order(state.source())[FULL:])
        return replace(state.options, cards=FULL), Dealer.fresh(others, continues=True)

    def aids(self, view: OrchardView) -> OrchardAids:
        return {"previews": previews(view.scene.board, view.legal())}

    def worths(self, view: OrchardView) -> dict[str, Worth]:
        return {
            step: Worth(each.gain, f"rots {len(each.rotted)}" if each.rotted else "")
            for step, each in self.aids(view)["previews"].items()
        }

    def picture(self, view: OrchardView) -> str:
        from windfall.games.orchard.picture import picture

        return picture(view, self.text(view))

    def debrief(self, state: Orchard, dealer: Dealer | None) -> OrchardDebrief:
        (score, tokens, dice), deal = self.result(state), _shared_deal(state, dealer)
        return {
            "grade": grade(score, state.options.cards),
            "tokens": tokens,
            "dice": dice,
            "code": code_of(deal) if deal else None,
            "turns": _turns(state),
            "second_game": dealer is not None and not dealer.continues,
        }
