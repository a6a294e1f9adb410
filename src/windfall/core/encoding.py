"""A game in numbers, as learning agents want it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar

from windfall.core.state import AnyView
from windfall.core.steps import Step


class Encoding(ABC):
    decisions: ClassVar[tuple[Step, ...]] = ()
    """What each action means, in a game where that never changes."""
    outcomes: ClassVar[tuple[Step, ...]]
    """Every step that chance can take."""
    highest: ClassVar[int]
    """No number in an observation is above this, or below zero."""
    longest: ClassVar[int]
    """A game is cut off after this many decisions."""
    board: ClassVar[tuple[int, int, int] | None] = None
    """Layers, rows and columns, if an observation begins with a board. It can then be planes."""

    @property
    def actions(self) -> int:
        return len(self.decisions)

    def number(self, scene: Any, legal: Sequence[Step]) -> dict[int, Step]:
        """The legal steps by their actions."""
        actions = self._actions
        return {actions[step]: step for step in legal}

    @cached_property
    def _actions(self) -> dict[Step, int]:
        return {step: action for action, step in enumerate(self.decisions)}

    @abstractmethod
    def observe(self, view: AnyView) -> Sequence[int]:
        """A seat's view as numbers, in a sequence whose length depends on the options alone."""


def one_hot(value: object, values: Iterable[object]) -> list[int]:
    return [int(value == each) for each in values]
