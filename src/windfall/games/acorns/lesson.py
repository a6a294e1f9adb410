"""What a class can talk about after a round of Acorns. It tells no child from another."""

from collections.abc import Sequence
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


class RoundFigures(TypedDict):
    """The sums of every squirrel's `Account`."""

    savings: list[int]
    """In all the jars, at the start and after each turn. A shorter game keeps its last amount."""
    saved: int
    eaten: int
    shared: int
    given: int
    lost: int


def picture_question(advanced: bool) -> PictureQuestion:
    if advanced:
        return PictureQuestion("friend", ("share", "collect", "save"))
    return PictureQuestion("found", ("save", "eat", "share"))


def figures(accounts: Sequence[Account]) -> RoundFigures:
    jars = [account.savings for account in accounts]
    turns = range(max(map(len, jars), default=0))
    return {
        "savings": [sum(jar[min(turn, len(jar) - 1)] for jar in jars) for turn in turns],
        "saved": sum(account.saved for account in accounts),
        "eaten": sum(account.eaten for account in accounts),
        "shared": sum(account.shared for account in accounts),
        "given": sum(account.given for account in accounts),
        "lost": sum(account.lost for account in accounts),
    }


def talking_points(accounts: Sequence[Account], advanced: bool) -> list[TalkingPoint]:
    """One each on saving, helping and waste: the rarest thing of its kind that did happen."""
    if not accounts:
        return []
    total = figures(accounts)
    saving: dict[Topic, int] = {
        "began_again": sum(map(_began_again, accounts)),
        "ate_more": sum(account.ate_more for account in accounts),
        "saved": total["saved"],
    }
    helping: dict[Topic, int] = {
        "given": total["given"],
        "grandpas": sum(account.grandpas for account in accounts),
        "shared": total["shared"],
    }
    waste: dict[Topic, int] = (
        {"lost": total["lost"], "spared": 0} if advanced else {"eaten": total["eaten"]}
    )
    return [_first_that_happened(theme) for theme in (saving, helping, waste)]


def _first_that_happened(theme: dict[Topic, int]) -> TalkingPoint:
    topic = next((topic for topic, count in theme.items() if count), [*theme][-1])
    return {"topic": topic, "count": theme[topic]}


def _began_again(account: Account) -> bool:
    """Whether it lost acorns to the Monkey, and still ended with some."""
    return account.lost > 0 and account.savings[-1] > 0
