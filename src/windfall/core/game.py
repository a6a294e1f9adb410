"""A game's entry in the catalogue: all that tables and front ends may know about it."""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from windfall.core.bots import SeededBot
from windfall.core.dealer import Dealer
from windfall.core.encoding import Encoding
from windfall.core.errors import BadOption, quoted
from windfall.core.payoffs import UNDECLARED, Payoff, Scores, Wins
from windfall.core.state import AnyState, AnyView, OptionsT, SceneT, State, View
from windfall.core.steps import Step

StateT = TypeVar("StateT", bound=AnyState)

Line = list[str | tuple[str, str]]
"""A line for the terminal: plain text and (text, style) pairs. It must read well unstyled."""


class Worth(NamedTuple):
    """What a step would score at once, and a few words on what it would cost."""

    points: int
    note: str = ""


class Game(ABC, Generic[StateT, OptionsT, SceneT]):
    """What only some games can do is in `abilities`.

    A game gives `pieces`, `aids` and `debrief` a `TypedDict` each, which the page is typed from.
    """

    title: ClassVar[str]
    rules: type[StateT]
    options: type[OptionsT]
    bots: ClassVar[Mapping[str, type[SeededBot]]]
    usual_bot: ClassVar[str]
    """Who fills the other seats unless the player says otherwise."""
    hidden_hands: ClassVar[bool] = False
    """Whether people who share a screen must hand it over between turns."""
    cooperative: ClassVar[bool] = False
    helps: ClassVar[tuple[str, ...]] = ()
    """What the page can do for a child who needs it. Each is also a setting for a whole table."""
    how_to_play: ClassVar[str]
    encoding: ClassVar[Encoding]
    step_parts: ClassVar[Mapping[str, Sequence[str]]] = {}
    """For a verb, what each word after it stands for. The terminal names a missing one."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "rules" in vars(cls):
            vars(cls)["rules"].drawn_by = cls

    @property
    def name(self) -> str:
        return self.rules.game

    @property
    def has_secrets(self) -> bool:
        return self.hidden_hands or self.rules._shows_next_step is not State._shows_next_step

    def start(self, options: Mapping[str, Any]) -> StateT:
        return self.rules(self.options.read(options))

    def bot(self, entry: str, seed: int | None = None) -> SeededBot:
        """Make a bot from its name, which may carry a setting: `child=0.6`."""
        name, equals, setting = entry.partition("=")
        if name not in self.bots:
            raise BadOption(f"{self.title} has no bot {quoted(name)}; try {', '.join(self.bots)}")
        return self.bots[name](seed, setting if equals else None)

    def caveat(self, options: OptionsT, bots: Sequence[str]) -> str:
        """What to tell whoever seats these bots under these options, if anything."""
        return ""

    def wins(self, state: StateT) -> tuple[float, ...]:
        """Each seat's share of a win. A tie splits it, unless the seats are one team."""
        winners = state.winners
        among = 1 if self.cooperative else len(winners)
        return tuple(1 / among if seat in winners else 0 for seat in range(state.options.seats))

    def pays(self, options: OptionsT) -> Payoff | None:
        """What a learning agent is paid. A game that does not say pays wins, with a warning."""
        return None

    def payoffs(self, state: StateT) -> tuple[float, ...]:
        """What a learning agent in each seat has earned so far."""
        return state.scores if isinstance(self.pays(state.options), Scores) else self.wins(state)

    def rematch(self, state: StateT, dealer: Dealer) -> tuple[OptionsT, Dealer]:
        """How the game after this one is set up."""
        return state.options, Dealer.fresh()

    def next_starter(self, state: StateT) -> int | None:
        """The seat whose player starts the next game, if the rules say."""
        return None

    def pieces(self) -> Mapping[str, object]:
        """Fixed facts that the page needs to draw the game."""
        return {}

    def aids(self, view: View[OptionsT, SceneT]) -> Mapping[str, object]:
        """What the page may show to help this seat choose."""
        return {}

    def worths(self, view: View[OptionsT, SceneT]) -> Mapping[str, Worth]:
        """What the terminal shows beside this seat's legal steps."""
        return {}

    def debrief(self, state: StateT, dealer: Dealer | None) -> Mapping[str, object]:
        """What there is to say about a finished game, beyond its scores."""
        return {}

    def text(self, view: View[OptionsT, SceneT]) -> str:
        """What printing a view shows."""
        return "\n".join(line.rstrip() for line in plain_text(self, view).splitlines())

    def picture(self, view: View[OptionsT, SceneT]) -> str | None:
        """The table as SVG. Without one, a notebook shows no picture."""
        return None

    @abstractmethod
    def draw(self, view: View[OptionsT, SceneT], names: Sequence[str]) -> list[Line]:
        """The table in text, with the result once the game is over."""

    @abstractmethod
    def tell(self, before: SceneT, step: Step, names: Sequence[str]) -> str:
        """A step in a sentence, given the scene before it."""


AnyGame = Game[Any, Any, Any]


def payoff_of(game: AnyGame, options: Any) -> Payoff:
    """For whoever is about to train on a game, and must not be paid the wrong thing unawares."""
    if not (declared := game.pays(options)):
        warnings.warn(f"the game {quoted(game.name)} {UNDECLARED}", stacklevel=2)
    return declared or Wins()


def plain_text(game: AnyGame, view: AnyView) -> str:
    """The table in text with no styles."""
    lines = game.draw(view, [f"Seat {seat}" for seat in range(view.options.seats)])
    return "\n".join("".join(p if isinstance(p, str) else p[0] for p in line) for line in lines)
