"""The catalogue of games."""

from windfall.core.errors import BadOption, BadRecord, IllegalStep, quoted
from windfall.core.game import AnyGame
from windfall.core.records import Record
from windfall.core.state import AnyState
from windfall.games.acorns import AcornsGame
from windfall.games.little_orchard import LittleOrchardGame
from windfall.games.orchard import OrchardGame

_GAMES: tuple[AnyGame, ...] = (LittleOrchardGame(), OrchardGame(), AcornsGame())
CATALOGUE = {game.name: game for game in _GAMES}


def find(name: str) -> AnyGame:
    if name not in CATALOGUE:
        raise BadOption(f"there is no game {quoted(name)}; try {', '.join(CATALOGUE)}")
    return CATALOGUE[name]


def replay(record: Record) -> AnyState:
    """Play a record's steps through the rules. `BadRecord` names the first that fails."""
    try:
        state: AnyState = find(record.game).start(record.options)
    except BadOption as error:
        raise BadRecord(str(error)) from error
    for number, step in enumerate(record.steps, 1):
        try:
            state = state.after(step)
        except IllegalStep as error:
            raise BadRecord(f"step {number}, {quoted(step)}, is not legal: {error}") from error
    return state
