"""The catalogue of games."""

import sys

from windfall.core.errors import BadOption, BadRecord, IllegalStep, Unavailable, quoted
from windfall.core.game import AnyGame
from windfall.core.records import Record
from windfall.core.refusals import worded
from windfall.core.state import AnyState
from windfall.games.acorns import AcornsGame
from windfall.games.little_orchard import LittleOrchardGame
from windfall.games.orchard import OrchardGame

_GAMES: tuple[AnyGame, ...] = (LittleOrchardGame(), OrchardGame(), AcornsGame())
CATALOGUE = {game.name: game for game in _GAMES}
"""Windfall's own games, which have pages. `find` also knows those that other packages add."""


def names() -> tuple[str, ...]:
    """Every installed game, without importing any."""
    if sys.platform == "emscripten":  # The site has no packages, and leaves that module out.
        return tuple(CATALOGUE)
    from windfall.games.added import declared

    return tuple(CATALOGUE | declared())


def find(name: str) -> AnyGame:
    if name in CATALOGUE:
        return CATALOGUE[name]
    if name not in names():
        raise BadOption(
            worded(
                "game.unknown",
                f"there is no game {quoted(name)}; try {', '.join(names())}, "
                "or install the package that adds it",
                name=str(name),
            )
        )
    from windfall.games.added import load

    return load(name)


def why_absent(name: str) -> str:
    """Empty if this game's rules can be had."""
    try:
        find(name)
    except BadOption:
        return f"the package that adds the game {quoted(name)} is not installed"
    except Unavailable as error:
        return str(error)
    return ""


def replay(record: Record) -> AnyState:
    """Play a record's steps through the rules. `BadRecord` names the first that fails."""
    try:
        state: AnyState = find(record.game).start(record.options)
    except (BadOption, Unavailable) as error:
        raise BadRecord(*error.args) from error
    for number, step in enumerate(record.steps, 1):
        try:
            state = state.after(step)
        except IllegalStep as error:
            raise BadRecord(
                worded(
                    "general.step",
                    f"step {number}, {quoted(step)}, is not legal: {error}",
                    number=number,
                    step=str(step),
                )
            ) from error
    return state
