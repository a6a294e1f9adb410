"""Printing for people and for programs."""

import json
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from windfall.core.game import Line
from windfall.core.seats import Seat

if TYPE_CHECKING:
    from rich.console import Console


@cache
def console() -> "Console":
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


@contextmanager
def working(text: str) -> Iterator[Callable[[str], None]]:
    """A spinner on standard error, if that is a terminal. Gives a way to change its text."""
    from rich.console import Console

    with Console(stderr=True).status(text) as status:
        yield status.update


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def for_shell(path: Path) -> str:
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))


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
