"""How long work says how it is going."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import TypedDict


class Progress(TypedDict):
    best: int
    """The best score so far."""
    steps: Sequence[str]
    """A whole game that reaches it. A search in several threads gives none."""
    positions: int


OnProgress = Callable[[Progress], None]
"""What it raises ends the search."""

ON_PROGRESS = ContextVar[OnProgress]("on_progress", default=lambda progress: None)
"""Who is told. A platform that searches in a worker carries each report back to the asker's."""


class Tally(TypedDict):
    """How far work of a known size has got."""

    done: int
    total: int


ON_TALLY = ContextVar[Callable[[Tally], None]]("on_tally", default=lambda tally: None)

ON_COMPILE = ContextVar[Callable[[], object]]("on_compile", default=lambda: None)
"""Called, perhaps many times, when the search must be compiled because no cache has it."""
