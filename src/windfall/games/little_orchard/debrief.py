"""What to tell a team after its game."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypedDict

from windfall.games.little_orchard.rules import FLIPS, Garden, LittleOrchard

FLUKE = 0.1
"""Remembering is praised only if random taps would do as well no more often than this."""

FLAWLESS_FLUKE = 0.34
"""The same for a game without a slip. A good memory ends a game early, after only a few tests."""


class SeatMemory(TypedDict):
    """One seat's own tests. `luck` is how many of them random taps would pass on average."""

    tests: int
    remembered: int
    luck: float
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


def hardest_workers(garden: Garden) -> list[int]:
    """The harvesting variation: the seats with the most cards, if anyone has one."""
    most = max(map(len, garden.kept))
    return [seat for seat, cards in enumerate(garden.kept) if most and len(cards) == most]


def _memory_tests(state: LittleOrchard) -> Iterator[MemoryTest]:
    for before, step in zip(state.line(), state.history, strict=False):
        if step.verb == "flip":
            garden, flips = before.scene(None), before.legal()
            ravens = [flip for flip in flips if garden.back(FLIPS[flip]) == "raven"]
            if ravens:
                yield MemoryTest(garden.player, step not in ravens, 1 - len(ravens) / len(flips))


def _chance_by_luck(tests: Sequence[MemoryTest], passes: int) -> float:
    """The chance that random taps pass at least so many of these tests."""
    exactly = [1.0]
    for test in tests:
        exactly = [
            failing * (1 - test.luck) + passing * test.luck
            for failing, passing in zip([*exactly, 0.0], [0.0, *exactly], strict=True)
        ]
    return sum(exactly[passes:])


def _judge(tests: Sequence[MemoryTest]) -> SeatMemory:
    remembered = sum(test.passed for test in tests)
    flawless = remembered == len(tests)
    memory: SeatMemory = {
        "tests": len(tests),
        "remembered": remembered,
        "luck": sum((test.luck for test in tests), 0.0),
        "verdict": "untested",
    }
    if _chance_by_luck(tests, remembered) <= (FLAWLESS_FLUKE if flawless else FLUKE):
        memory["verdict"] = "perfect" if flawless else "good"
    elif tests:
        memory["verdict"] = "unproven" if flawless else "growing"
    return memory


def debrief(state: LittleOrchard) -> GardenDebrief:
    """Count the team's memory tests, and judge each seat's own against luck."""
    tests = list(_memory_tests(state))
    return {
        "turns": len(state.line()) // 3,
        "tests": len(tests),
        "remembered": sum(test.passed for test in tests),
        "pickers": hardest_workers(state.scene(None)),
        "seats": [
            _judge([test for test in tests if test.seat == seat])
            for seat in range(len(state.scores))
        ],
    }
