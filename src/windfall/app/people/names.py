"""What people are called. A label is what every screen, sheet and CSV shows for someone.

An empty label leaves it to the page, which calls them after their squirrel in its own language.
"""

import re
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from windfall.core.seats import LONGEST_NAME, Seat, clean_name, name_key


class ShownSeat(NamedTuple):
    name: str
    bot: str
    character: str
    label: str


def told_apart(name: str, taken: Container[str]) -> str:
    """The one rule for namesakes: the later one has a number after the name."""
    label, number = name, 1
    while name and name_key(label) in taken:
        number += 1
        label = clean_name(f"{name[: LONGEST_NAME - 6]} ({number})")
    return label


def is_called(name: str, typed: str) -> bool:
    """Whether what was typed is this name, with a namesake's number or without."""
    return name_key(typed) in (name_key(name), re.sub(r" (\(\d+\)|\d+)$", "", name_key(name)))


def label_for(name: str, character: str, taken: Container[str]) -> str:
    if name or name_key(character) in taken:
        return told_apart(name or character.title(), taken)
    return ""


@lru_cache(maxsize=1024)  # Every snapshot asks.
def shown(seats: tuple[Seat, ...]) -> Sequence[ShownSeat]:
    """A table's seats, no two labelled alike. A typed name comes before a squirrel's."""
    taken: set[str] = set()
    labels = {}
    for number, seat in sorted(enumerate(seats), key=lambda each: not each[1].name):
        labels[number] = label_for(seat.name, seat.character, taken)
        taken.add(name_key(labels[number] or seat.character))
    return [
        ShownSeat(each.name, each.bot, each.character, labels[n]) for n, each in enumerate(seats)
    ]
