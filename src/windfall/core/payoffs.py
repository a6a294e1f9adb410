"""What a game says that it pays a learning agent."""

from typing import NamedTuple


class Wins(NamedTuple):
    """Each seat's share of the win."""

    total: float | None = None
    """1 in a game between rivals that somebody always wins."""

    @property
    def least(self) -> float:
        return 0

    @property
    def most(self) -> float:
        return 1


class Scores(NamedTuple):
    """Each seat's score, which ends between `least` and `most`."""

    least: float
    most: float
    total: float | None = None
    """What the seats' final scores add up to, if that never varies: 0 for stakes."""


Payoff = Wins | Scores

UNDECLARED = (
    "does not say what it pays, so agents are paid for wins and its scores are ignored: "
    "give its Game a method pays(options) that returns kit.Wins(...) or kit.Scores(...)"
)
