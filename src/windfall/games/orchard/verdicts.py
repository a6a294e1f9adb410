"""What the solver, the expert and the review answer. These need no Numba to be read."""

from typing import NamedTuple

from windfall.core.steps import Step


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


class Review(NamedTuple):
    score: int
    best: int | None
    """The best possible score, or None if the game never saw the whole deal."""
    proved: bool
    turns: tuple[Verdict, ...]
