"""Windfall: The Little Orchard, Orchard and Save Your Acorns.

The names in `__all__` are the public library; `docs/library.md` is its manual.

>>> import windfall
>>> state = windfall.start("little-orchard").after("roll red")
>>> state.legal()
('flip red 1', 'flip red 2', 'flip red 3')
"""

from collections.abc import Sequence
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from windfall.core.bots import Bot
from windfall.core.dealer import Dealer
from windfall.core.errors import (
    BadOption,
    BadRecord,
    IllegalStep,
    Unavailable,
    UnreadableStep,
    WindfallError,
)
from windfall.core.files import read_start, write_whole
from windfall.core.records import LARGEST_RECORD, Record, read_record
from windfall.core.state import AnyState, State, View
from windfall.core.steps import CHANCE, Step
from windfall.games import CATALOGUE, find
from windfall.games import replay as _replay_record
from windfall.games.orchard.coach import review, solve

if TYPE_CHECKING:
    from windfall import rl as rl
    from windfall.lab.jobs import BotFailed, RulesFailed
    from windfall.lab.library import Odds, Run, check, odds, replay, simulate, survey
else:

    def __getattr__(name: str) -> object:
        """The lab's names and `rl` are imported on first use: the site has neither."""
        if name == "rl":
            return import_module("windfall.rl")
        if name not in __all__:
            raise AttributeError(f"module 'windfall' has no attribute {name!r}")
        return getattr(
            import_module(f"windfall.lab.{'jobs' if name.endswith('Failed') else 'library'}"), name
        )

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "CHANCE",
    "GAMES",
    "BadOption",
    "BadRecord",
    "Bot",
    "BotFailed",
    "Dealer",
    "IllegalStep",
    "Odds",
    "RulesFailed",
    "Run",
    "State",
    "Step",
    "Unavailable",
    "UnreadableStep",
    "View",
    "WindfallError",
    "bot",
    "check",
    "load",
    "odds",
    "replay",
    "review",
    "save",
    "simulate",
    "solve",
    "start",
    "survey",
]

__version__ = "0.1.0"

GAMES = tuple(CATALOGUE)


def start(game: str, **options: int | str | Sequence[str]) -> AnyState:
    """A new game, before its first step."""
    state: AnyState = find(game).start(options)
    return state


def bot(game: str, name: str, seed: int | None = None) -> Bot:
    """One of a game's bots. The name may carry a setting, as in `child=0.6`."""
    return find(game).bot(name, seed)


def load(path: str | PathLike[str]) -> AnyState:
    """The game in a record file, checked step by step."""
    return _replay_record(read_record(read_start(Path(path), LARGEST_RECORD)))


def save(state: AnyState, path: str | PathLike[str]) -> None:
    """Write a game, finished or not, as a record file."""
    if not isinstance(state, State):  # A view's history has gaps, and would never load.
        raise BadOption(f"save takes a state, not a {type(state).__name__}")
    write_whole(Path(path), Record(state.game, state.options.as_dict(), state.history).write())
