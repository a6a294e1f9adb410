"""From a trained agent back to a bot."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from windfall.core.bots import view_to_move
from windfall.core.errors import BadOption, IllegalStep, quoted
from windfall.core.state import AnyState, AnyView, View
from windfall.core.steps import Step
from windfall.games import find
from windfall.rl.observations import Mask, Numbers, observe


@dataclass(frozen=True)
class PolicyBot:
    """A bot that plays the action that `policy(observation, mask)` returns."""

    policy: Callable[[Numbers, Mask], Any]
    planes: bool = False

    def __post_init__(self) -> None:
        if not callable(self.policy):
            raise BadOption(
                f"a policy is a function of an observation and a mask, not {quoted(self.policy)}"
            )

    def choose(self, view: AnyView | AnyState) -> Step:
        if not isinstance(view, View):
            view = view_to_move(view)
        encoding = find(view.game).encoding
        steps = encoding.number(view.scene, view.legal())
        if not steps:
            raise IllegalStep("it is not this seat's turn")
        action = _whole(self.policy(*observe(view, self.planes)))
        if action in steps:
            return steps[action]
        if 0 <= action < encoding.actions:
            raise IllegalStep(f"the policy chose action {action}, which its mask forbids")
        last = encoding.actions - 1
        raise IllegalStep(f"the policy chose action {action}, and actions go from 0 to {last}")


def _whole(answer: Any) -> int:
    """An integer, or an array or tensor that holds just one."""
    number = answer.tolist() if hasattr(answer, "tolist") else answer
    while isinstance(number, list) and len(number) == 1:
        (number,) = number
    if isinstance(number, bool) or not isinstance(number, int):
        raise IllegalStep(f"the policy must return one whole number, not {quoted(answer)}")
    return number
