"""What to tell a team after its game."""

from collections.abc import Iterator, Sequence, Set
from typing import Literal, NamedTuple, TypedDict

from windfall.games.little_orchard.rules import FLIPS, Garden, LittleOrchard

FLUKE = 0.1
"""Remembering is praised only if random taps would do as well no more often than this."""

FLAWLESS_FLUKE = 0.3
"""The same with no slip and no help. A good memory ends a game early, after only a few tests."""


class SeatMemory(TypedDict):
    """One seat's unhelped tests. `luck` is how many of them random taps would pass on average."""

    tests: int
    remembered: int
    luck: float
    helped: int
    """The turns that are left out, tests or not."""
    verdict: Literal["untested", "unproven", "growing", "good", "perfect"]


class GardenDebrief(TypedDict):
    turns: int
    tests: int
    remembered: int
    pickers: list[int]
    seats: list[SeatMemory]


class MemoryTest(NamedTuple):
    """A turn on which a raven seen before could be picked."""

    seat: int
    passed: bool
    luck: float
    helped: bool


def hardest_workers(garden: Garden) -> list[int]:
    """The harvesting variation: the seats with the most cards, if anyone has one."""
    most = max(map(len, garden.kept))
    return [seat for seat, cards in enumerate(garden.kept) if most and len(cards) == most]


def _memory_tests(state: LittleOrchard, helped: Set[int]) -> Iterator[MemoryTest]:
    for number, (before, step) in enumerate(zip(state.line(), state.history, strict=False), 1):
        if step.verb == "flip":
            garden, flips = before.scene(None), before.legal()
            ravens = [flip for flip in flips if garden.back(FLIPS[flip]) == "raven"]
            if ravens:
                luck = 1 - len(ravens) / len(flips)
                yield MemoryTest(garden.player, step not in ravens, luck, number in helped)


def _chance_by_luck(tests: Sequence[MemoryTest], passes: int) -> float:
    """The chance that random taps pass at least so many of these tests."""
    exactly = [1.0]
    for test in tests:
        exactly = [
            failing * (1 - test.luck) + passing * test.luck
            for failing, passing in zip([*exactly, 0.0], [0.0, *exactly], strict=True)
        ]
    return sum(exactly[passes:])


def _judge(tests: Sequence[MemoryTest], helped_turns: int) -> SeatMemory:
    own = [test for test in tests if not test.helped]
    remembered = sum(test.passed for test in own)
    flawless = all(test.passed for test in tests)
    memory: SeatMemory = {
        "tests": len(own),
        "remembered": remembered,
        "luck": sum((test.luck for test in own), 0.0),
        "helped": helped_turns,
        "verdict": "untested",
    }
    if _chance_by_luck(own, remembered) <= (FLAWLESS_FLUKE if flawless and own == tests else FLUKE):
        memory["verdict"] = "perfect" if flawless else "good"
    elif own:
        memory["verdict"] = "unproven" if remembered == len(own) else "growing"
    return memory


def debrief(state: LittleOrchard, helped: Set[int] = frozenset()) -> GardenDebrief:
    """Count all the team's memory tests, and judge each seat's unhelped ones against luck.

    `helped` has the numbers of the steps that were chosen with help, which prove nothing.
    """
    tests = list(_memory_tests(state, helped))
    helped_seats = [before.turn for n, before in enumerate(state.line(), 1) if n in helped]
    seats = [
        _judge([test for test in tests if test.seat == seat], helped_seats.count(seat))
        for seat in range(len(state.scores))
    ]
    return {
        "turns": len(state.line()) // 3,
        "tests": len(tests),
        "remembered": sum(test.passed for test in tests),
        "pickers": hardest_workers(state.scene(None)),
        "seats": seats,
    }
