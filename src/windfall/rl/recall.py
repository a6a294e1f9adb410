"""All the steps that a seat has seen, as numbers: the memory in an information-state tensor."""

from collections.abc import Sequence

from windfall.core.encoding import Encoding
from windfall.core.game import AnyGame
from windfall.core.steps import Step


def most_chances(encoding: Encoding) -> int:
    return 2 * encoding.longest + 1


def can_recall(game: AnyGame) -> bool:
    """An action whose meaning changes with the scene could tell of a hidden hand."""
    return bool(game.encoding.decisions) or not game.hidden_hands


class Recall:
    """Codes count from 1: the actions, then chance's outcomes, then each verb's unseen step."""

    def __init__(self, encoding: Encoding) -> None:
        self.length = encoding.longest + most_chances(encoding)
        unseen = dict.fromkeys(step.masked() for step in (*encoding.outcomes, *encoding.decisions))
        others = enumerate((*encoding.outcomes, *unseen), 1 + encoding.actions)
        self._codes = {step: code for code, step in (*enumerate(encoding.decisions, 1), *others)}

    def codes(self, seen: Sequence[Step], actions: Sequence[int]) -> list[int]:
        """`actions` are the true ones, and are read only for steps that have no fixed number."""
        return [
            self._codes.get(step) or 1 + action for step, action in zip(seen, actions, strict=True)
        ]
