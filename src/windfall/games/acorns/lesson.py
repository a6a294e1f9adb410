"""What a class can talk about after a round of Acorns. It tells no child from another."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypedDict

from windfall.games.acorns.debrief import Account

Topic = Literal[
    "saved",
    "ate_more",
    "began_again",
    "given",
    "grandpas",
    "shared",
    "lost",
    "spared",
    "eaten",
]


class PictureQuestion(NamedTuple):
    """Each choice is a part of a turn, so the children know its picture."""

    name: Literal["found", "friend"]
    choices: tuple[str, ...]


class TalkingPoint(TypedDict):
    topic: Topic
    count: int


class Sums(NamedTuple):
    """Of the squirrels' `Account`s at one table, or at many. A report needs no more."""

    began: int = 0
    """What the fair start put in the jars."""
    saved: int = 0
    eaten: int = 0
    shared: int = 0
    given: int = 0
    lost: int = 0
    ate_more: int = 0
    began_again: int = 0
    """Squirrels that lost acorns to the Monkey, and still ended with some."""
    grandpas: int = 0

    @property
    def kept(self) -> int:
        """In the jars at the end."""
        return self.began + self.saved - self.lost


class RoundFigures(TypedDict):
    savings: list[int]
    """In all the jars, at the start and after each turn. Empty if only the sums are known."""
    began: int
    saved: int
    eaten: int
    shared: int
    given: int
    lost: int
    kept: int


def picture_question(advanced: bool) -> PictureQuestion:
    if advanced:
        return PictureQuestion("friend", ("share", "collect", "save"))
    return PictureQuestion("found", ("save", "eat", "share"))


def total(parts: Iterable[Sums]) -> Sums:
    return Sums(*map(sum, zip(*parts, strict=True)))


def sums_of(accounts: Iterable[Account]) -> Sums:
    return total(
        Sums(
            *(each.savings[0], each.saved, each.eaten, each.shared, each.given, each.lost),
            *(each.ate_more, each.lost > 0 and each.savings[-1] > 0, each.grandpas),
        )
        for each in accounts
    )


def savings_by_turn(accounts: Sequence[Account]) -> list[int]:
    """A shorter game keeps its last amount."""
    jars = [account.savings for account in accounts]
    turns = range(max(map(len, jars), default=0))
    return [sum(jar[min(turn, len(jar) - 1)] for jar in jars) for turn in turns]


def figures(sums: Sums, savings: list[int]) -> RoundFigures:
    return {
        "savings": savings,
        "began": sums.began,
        "saved": sums.saved,
        "eaten": sums.eaten,
        "shared": sums.shared,
        "given": sums.given,
        "lost": sums.lost,
        "kept": sums.kept,
    }


def talking_points(sums: Sums, advanced: bool) -> list[TalkingPoint]:
    """One each on saving, helping and waste: the rarest thing of its kind that did happen."""
    saving: dict[Topic, int] = {
        "began_again": sums.began_again,
        "ate_more": sums.ate_more,
        "saved": sums.saved,
    }
    helping: dict[Topic, int] = {
        "given": sums.given,
        "grandpas": sums.grandpas,
        "shared": sums.shared,
    }
    waste: dict[Topic, int] = (
        {"lost": sums.lost, "spared": 0} if advanced else {"eaten": sums.eaten}
    )
    return [_first_that_happened(theme) for theme in (saving, helping, waste)]


def _first_that_happened(theme: dict[Topic, int]) -> TalkingPoint:
    topic = next((topic for topic, count in theme.items() if count), [*theme][-1])
    return {"topic": topic, "count": theme[topic]}
