"""The puzzles that come with Windfall. `scripts/make_puzzles.py` finds them."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from windfall.core.steps import Step

LEVELS = ("easy", "medium", "hard")
FILE = "puzzle_list.json"
FORMAT = 1


class Listed(NamedTuple):
    seed: int
    """Of the dealer in the game that reached this position."""
    steps: tuple[str, ...]
    answer: Step
    other: Step
    """Of the other placements, one that scores most at once."""


@cache
def listed() -> dict[str, tuple[Listed, ...]]:
    """A puzzle's address is its level and its place here, so a released list may only grow."""
    kept = json.loads(files(__package__).joinpath(FILE).read_bytes())  # Even in a zip.
    assert kept["format"] == FORMAT
    return {
        level: tuple(
            Listed(seed, tuple(steps.split(";")), Step(answer), Step(other))
            for seed, steps, answer, other in kept[level]
        )
        for level in LEVELS
    }
