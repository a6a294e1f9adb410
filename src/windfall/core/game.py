"""A game's entry in the catalogue: all that tables and front ends may know about it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from windfall.core.bots import SeededBot
from windfall.core.dealer import Dealer
from windfall.core.encoding import Encoding
from windfall.core.errors import BadOption, quoted
from windfall.core.options import Options
from windfall.core.state import AnyState, AnyView
from windfall.core.steps import Step

Line = list[str | tuple[str, str]]
"""A line for the terminal: plain text and (text, style) pairs. It must read well unstyled."""


class Game(ABC):
    title: ClassVar[str]
    rules: ClassVar[type[AnyState]]
    options: ClassVar[type[Options]]
    bots: ClassVar[Mapping[str, type[SeededBot]]]
    usual_bot: ClassVar[str]
    """Who fills the other seats unless the player says otherwise."""
    hidden_hands: ClassVar[bool] = False
    """Whether people who share a screen must hand it over between turns."""
    cooperative: ClassVar[bool] = False
    how_to_play: ClassVar[str]
    encoding: ClassVar[Encoding]

    @property
    def name(self) -> str:
        return self.rules.game

    def start(self, options: Mapping[str, Any]) -> AnyState:
        return self.rules(self.options.read(options))

    def bot(self, entry: str, seed: int | None = None) -> SeededBot:
        """Make a bot from its name, which may carry a setting: `child=0.6`."""
        name, equals, setting = entry.partition("=")
        if name not in self.bots:
            raise BadOption(f"{self.title} has no bot {quoted(name)}; try {', '.join(self.bots)}")
        return self.bots[name](seed, setting if equals else None)

    def wins(self, state: AnyState) -> tuple[float, ...]:
        """Each seat's share of a win. A tie splits it, unless the seats are one team."""
        winners = state.winners
        among = 1 if self.cooperative else len(winners)
        return tuple(1 / among if seat in winners else 0 for seat in range(state.options.seats))

    def payoffs(self, state: AnyState) -> tuple[float, ...]:
        """What a learning agent in each seat has earned so far."""
        return self.wins(state)

    def odds(self, options: Options, memory: str) -> tuple[float, float]:
        """The exact chance of winning a new game, and its expected turns."""
        raise BadOption(f"{self.title} has no exact odds: try windfall simulate {self.name}")

    def pieces(self) -> dict[str, Any]:
        """Fixed facts that the page needs to draw the game."""
        return {}

    def read_deal(self, text: str) -> tuple[dict[str, Any], tuple[Step, ...]]:
        """The options and the dealer's cards for a deal that a player typed."""
        raise BadOption(f"{self.title} is not played from a given deal")

    def shows_cards(self, deal: str) -> bool:
        """Whether this way of naming a deal lets the player read its cards."""
        return True

    def deal(self, state: AnyState, dealer: Dealer | None) -> str | None:
        """In a game that is played on shared deals, this one's, as `read_deal` reads it."""
        return None

    def standing(self, state: AnyState) -> tuple[int, int, int]:
        """A finished game on a scoreboard: its score, then what to have few of, then many of."""
        return state.scores[0], 0, 0

    def rematch(self, state: AnyState, dealer: Dealer) -> tuple[Options, Dealer]:
        """How the game after this one is set up."""
        return state.options, Dealer.fresh()

    def aids(self, view: AnyView) -> dict[str, Any]:
        """What the page may show to help this seat choose."""
        return {}

    def hints(self, view: AnyView) -> Sequence[tuple[Step, float]]:
        """The best few steps, each with the final score to expect. It may take a second."""
        raise BadOption(f"{self.title} has no hints")

    def debrief(self, state: AnyState, dealer: Dealer | None) -> dict[str, Any]:
        """What there is to say about a finished game, beyond its scores."""
        return {}

    @abstractmethod
    def draw(self, view: AnyView, names: Sequence[str]) -> list[Line]:
        """The table in text, with the result once the game is over."""

    @abstractmethod
    def tell(self, before: Any, step: Step, names: Sequence[str]) -> str:
        """A step in a sentence, given the scene before it."""


def plain_text(game: Game, view: AnyView) -> str:
    """The table in text with no styles."""
    lines = game.draw(view, [f"Seat {seat}" for seat in range(view.options.seats)])
    return "\n".join("".join(p if isinstance(p, str) else p[0] for p in line) for line in lines)
