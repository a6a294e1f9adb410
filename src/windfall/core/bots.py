"""What a bot is, and the one bot that can play anything."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar, Protocol, runtime_checkable

from windfall.core.chance import pick, plain_seed
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.state import AnyView
from windfall.core.steps import Step


@runtime_checkable
class Bot(Protocol):
    """Anything that picks a step from a view, on that seat's turn."""

    def choose(self, view: AnyView) -> str: ...


class SeededBot(ABC):
    """The base of Windfall's own bots. One seed always gives the same choices."""

    slow: ClassVar[bool] = False
    """Whether it thinks for long enough that a server should ask it in another process."""

    def __init__(self, seed: int | None = None, setting: str | None = None) -> None:
        self.rng = Random(None if seed is None else plain_seed(seed))
        if setting is not None:
            self.adjust(setting)

    def adjust(self, setting: str) -> None:
        """Take the text after `=` in a name such as `child=0.6`."""
        raise BadOption("this bot takes no setting")

    def choose(self, view: AnyView) -> Step:
        if not view.legal():
            raise IllegalStep("it is not this seat's turn")
        return self.decide(view)

    @abstractmethod
    def decide(self, view: AnyView) -> Step: ...


class RandomBot(SeededBot):
    """Picks evenly among the legal steps."""

    def decide(self, view: AnyView) -> Step:
        return pick(view.legal(), self.rng)
