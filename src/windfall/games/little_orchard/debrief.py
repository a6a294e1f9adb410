"""What to tell a team after its game."""

from typing import TypedDict

from windfall.games.little_orchard.rules import FLIPS, Garden, LittleOrchard


class GardenDebrief(TypedDict):
    turns: int
    tests: int
    remembered: int
    pickers: list[int]


def hardest_workers(garden: Garden) -> list[int]:
    """The harvesting variation: the seats with the most cards, if anyone has one."""
    most = max(map(len, garden.kept))
    return [seat for seat, cards in enumerate(garden.kept) if most and len(cards) == most]


def debrief(state: LittleOrchard) -> GardenDebrief:
    """Count the turns on which a raven seen before could be picked, and those it was avoided on."""
    tests = remembered = 0
    line = state.line()
    for before, step in zip(line, state.history, strict=False):
        if step.verb == "flip":
            garden = before.scene(None)
            ravens = [flip for flip in before.legal() if garden.back(FLIPS[flip]) == "raven"]
            tests += bool(ravens)
            remembered += bool(ravens) and step not in ravens
    return {
        "turns": len(line) // 3,
        "tests": tests,
        "remembered": remembered,
        "pickers": hardest_workers(state.scene(None)),
    }
