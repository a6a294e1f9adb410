"""What only some games can do. A game declares an ability by inheriting it."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Mapping, Sequence, Set
from typing import Any, ClassVar, Generic, NamedTuple

from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption
from windfall.core.game import AnyGame, StateT
from windfall.core.state import OptionsT
from windfall.core.steps import Step


class ExactOdds(ABC, Generic[OptionsT]):
    @abstractmethod
    def odds(self, options: OptionsT, memory: str) -> tuple[float, float]:
        """The chance of winning a new game, and its expected turns."""


class JudgesMemory(ABC, Generic[StateT]):
    """A game that praises remembering, so its tables keep track of which choices had help."""

    reminder: ClassVar[str]
    """The one of its `helps` that does the remembering for a player."""

    @abstractmethod
    def judged(self, state: StateT, helped: Set[int]) -> Mapping[str, object]:
        """The debrief, with no credit for the steps of these numbers. The first step is 1."""


class Result(NamedTuple):
    """A finished game on a scoreboard."""

    score: int
    fewest: int = 0
    """The first tie-break: the lower the better."""
    most: int = 0
    """The second: the higher the better."""

    @property
    def order(self) -> tuple[int, int, int]:
        return -self.score, self.fewest, -self.most


def places(results: Sequence[Result]) -> list[int]:
    """Where each result comes, from 1. Equal results share a place."""
    ordered = sorted(result.order for result in results)
    return [bisect_left(ordered, result.order) + 1 for result in results]


class SharedDeals(ABC, Generic[StateT]):
    """A solitaire whose players compare scores on the same deal."""

    tie_breaks: ClassVar[tuple[str, ...]] = ()
    """The game's own names for a result's `fewest` and `most`."""

    @abstractmethod
    def read_deal(self, text: str) -> tuple[dict[str, Any], tuple[Step, ...]]:
        """The options and the dealer's cards for a deal that a player typed."""

    @abstractmethod
    def deals_shown(self, text: str) -> list[str]:
        """The deals whose cards can be read from this text. A code shows none."""

    @abstractmethod
    def deal(self, state: StateT, dealer: Dealer | None) -> str | None:
        """This game's deal as `read_deal` reads it, or None while nobody can know it."""

    def dealt(self, state: StateT, dealer: Dealer) -> str | None:
        """The same, even under options with which no deal is shared."""
        return self.deal(state, dealer)

    def code(self, deal: str) -> str:
        """A name for a deal that can be passed to a friend."""
        return deal

    def result(self, state: StateT) -> Result:
        return Result(state.scores[0])


def with_odds(game: AnyGame) -> ExactOdds[Any]:
    if not isinstance(game, ExactOdds):
        raise BadOption(f"{game.title} has no exact odds: try windfall simulate {game.name}")
    return game


def with_deals(game: AnyGame) -> SharedDeals[Any]:
    if not isinstance(game, SharedDeals):
        raise BadOption(f"{game.title} is not played from a given deal")
    return game
