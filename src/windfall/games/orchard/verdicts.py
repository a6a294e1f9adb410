"""What the solver, the expert and the review answer. These need no Numba to be read."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from windfall.core.steps import Step
from windfall.games.orchard.reasons import Reason

AS_GOOD = 0.05
"""A smaller loss is shown as 0.0, so the two steps are said to be as good as each other."""


class Solution(NamedTuple):
    score: int
    proved: bool
    """Whether an exhaustive search found that nothing beats it."""
    steps: tuple[Step, ...]
    """A whole game that reaches the score, draws included."""


class Choice(NamedTuple):
    step: Step
    expected: float
    """The final score that the expert expects after this step."""


class Verdict(NamedTuple):
    """One decision, judged on what was known when it was made."""

    number: int
    """How many steps came before it."""
    played: Choice
    expert: Choice
    lost: float
    mistake: bool
    """Whether the loss is larger than the error in the expert's estimates."""


class Explained(NamedTuple):
    verdict: Verdict
    reason: Reason | None
    """Why the expert's step is better. None if the one played is as good."""


class Comparison(NamedTuple):
    """How one of the expert's best few steps stands to the very best."""

    behind: float
    standing: Literal["best", "equal", "close", "worse"]
    """A step is close if it is behind by less than the error in the expert's estimates."""
    reason: Reason | None
    """Why the best is better than this one, or for those as good as the best, why this one is
    better than the first that is not. None if the expert found none that is not."""


class Gap(NamedTuple):
    """The points between a score and the best possible, in two parts that add up to it."""

    choices: float
    unknown: float


def split_gap(gap: int, turns: Iterable[Verdict]) -> Gap:
    """Kind cards can repay a risk, so the choices are never blamed for more than the whole gap."""
    gap = max(gap, 0)  # A search that ran out of time may not have matched the player.
    choices = min(round(sum(turn.lost for turn in turns), 1), gap)
    return Gap(choices, round(gap - choices, 1))


class Review(NamedTuple):
    score: int
    best: int | None
    """The best possible score, or None if the game never saw the whole deal."""
    proved: bool
    turns: tuple[Verdict, ...]
