"""How a child's remembering has changed, against luck. A test is a turn that memory could help."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import sqrt
from typing import Literal, TypedDict

from windfall.app.access import Caller
from windfall.app.children.finishes import finishes_of
from windfall.app.operations import for_host, reading
from windfall.app.people import store as people
from windfall.tables.store import Store

FEWEST_TESTS = 20
MOST_SPELLS = 8
SURE = 2
"""Standard errors. Luck alone gets this far ahead about one time in forty."""

Standing = Literal["too_few", "like_luck", "above_luck"]
Change = Literal["too_few", "unclear", "better", "worse"]


@dataclass(frozen=True)
class Tally:
    games: int = 0
    tests: int = 0
    remembered: int = 0
    luck: float = 0
    """How many of the tests random taps would have passed, on average."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(mine + vars(other)[name] for name, mine in vars(self).items()))

    @property
    def lead(self) -> float:
        return (self.remembered - self.luck) / self.tests


class Remembering(TypedDict):
    total: Tally
    helped: int
    """Games that are left out whole, because they had help or kept no track of it."""
    helped_turns: int
    """Turns that are left out of the other games."""
    spells: list[Tally]
    """Runs of games, oldest first, each with enough tests to mean something."""
    standing: Standing
    change: Change


def _variance(passed: float, tests: int) -> float:
    """Of the share passed. Tests of unequal odds vary less than this, so it errs toward doubt."""
    return passed / tests * (1 - passed / tests) / tests


def standing(total: Tally) -> Standing:
    if total.tests < FEWEST_TESTS:
        return "too_few"
    ahead = total.lead > SURE * sqrt(_variance(total.luck, total.tests))
    return "above_luck" if ahead else "like_luck"


def change(games: Sequence[Tally]) -> Change:
    """The later half of the games against the earlier."""
    middle = len(games) // 2
    early, late = sum(games[:middle], Tally()), sum(games[middle:], Tally())
    if min(early.tests, late.tests) < FEWEST_TESTS:
        return "too_few"
    # A pass and a miss are added, or a perfect run would seem to leave no doubt.
    error = sqrt(sum(_variance(half.remembered + 1, half.tests + 2) for half in (early, late)))
    if abs(late.lead - early.lead) <= SURE * error:
        return "unclear"
    return "better" if late.lead > early.lead else "worse"


def spells(games: Sequence[Tally]) -> list[Tally]:
    size = max(FEWEST_TESTS, sum(game.tests for game in games) / MOST_SPELLS)
    runs, run = [], Tally()
    for game in games:
        run += game
        if run.tests >= size:
            runs.append(run)
            run = Tally()
    return [*runs[:-1], runs[-1] + run] if runs else []


def _tally(debrief: str) -> tuple[Tally, int | None] | None:
    """A game's tests, and its helped turns if it kept track of them.

    None for a game that tests no memory, and for a row that is damaged.
    """
    with suppress(ValueError, TypeError, KeyError, OverflowError, RecursionError):
        part = json.loads(debrief)
        tally = Tally(1, int(part["tests"]), int(part["remembered"]), float(part["luck"]))
        if 0 <= tally.remembered <= tally.tests and 0 <= tally.luck <= tally.tests:
            return tally, int(part["helped"]) if "helped" in part else None
    return None


@for_host
@reading
def childs_remembering(store: Store, caller: Caller, child_id: str) -> Remembering:
    people.load(store, child_id, people.CHILDREN)
    games, helped, helped_turns = [], 0, 0
    for tally, turns in filter(None, map(_tally, finishes_of(store, child_id))):
        if turns is None or (turns and not tally.tests):
            helped += 1
        else:
            games.append(tally)
            helped_turns += turns
    total = sum(games, Tally())
    return {
        "total": total,
        "helped": helped,
        "helped_turns": helped_turns,
        "spells": spells(games),
        "standing": standing(total),
        "change": change(games),
    }
