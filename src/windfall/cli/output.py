"""Printing for people and for programs."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from windfall.core.game import Line
from windfall.core.seats import Seat

if TYPE_CHECKING:
    from rich.console import Console


@cache
def console() -> "Console":
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def say(text: str = "", style: str = "") -> None:
    console().print(text, style=style or None)


def show(lines: Iterable[Line]) -> None:
    from rich.text import Text

    for line in lines:
        console().print(Text.assemble(*line))


def print_json(answer: object) -> None:
    print(json.dumps(answer))


def seat_names(seats: Sequence[Seat]) -> list[str]:
    return [
        seat.name or (f"Bot {number} ({seat.bot})" if seat.bot else f"Player {number}")
        for number, seat in enumerate(seats, 1)
    ]
