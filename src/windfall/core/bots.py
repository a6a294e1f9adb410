"""What a bot is, and the one bot that can play anything."""

from abc import ABC, abstractmethod
from functools import cached_property
from random import Random
from typing import ClassVar, Protocol, runtime_checkable

from windfall.core.chance import pick, plain_seed
from windfall.core.errors import BadOption, IllegalStep, quoted
from windfall.core.state import AnyState, AnyView, State, View
from windfall.core.steps import CHANCE, Step


@runtime_checkable
class Bot(Protocol):
    """Anything that picks a step from a view, on that seat's turn."""

    def choose(self, view: AnyView) -> str: ...


def view_to_move(state: object) -> AnyView:
    if not isinstance(state, State):
        raise BadOption(
            f"a bot chooses from a view, as state.view(seat) gives, not {quoted(state)}"
        )
    return state.view(None if state.turn == CHANCE else state.turn)


class SeededBot(ABC):
    """The base of Windfall's own bots. One seed always gives the same choices."""

    slow: ClassVar[bool] = False
    """Whether it thinks for long enough that a server should ask it in another process."""

    def __init__(self, seed: int | None = None, setting: str | None = None) -> None:
        self.__seed = None if seed is None else plain_seed(seed)
        if setting is not None:
            self.adjust(setting)

    @cached_property
    def rng(self) -> Random:
        """Made when it is first used, since seeding takes longer than many a choice."""
        return Random(self.__seed)

    def adjust(self, setting: str) -> None:
        """Take the text after `=` in a name such as `child=0.6`."""
        raise BadOption("this bot takes no setting")

    def choose(self, view: AnyView | AnyState) -> Step:
        """Given a state, it looks only at the view of the seat whose turn it is."""
        if not isinstance(view, View):
            view = view_to_move(view)
        if not view.choices:
            raise IllegalStep("it is not this seat's turn")
        return self.decide(view)

    @abstractmethod
    def decide(self, view: AnyView) -> Step: ...


class RandomBot(SeededBot):
    """Picks evenly among the legal steps."""

    def decide(self, view: AnyView) -> Step:
        return pick(view.legal(), self.rng)
