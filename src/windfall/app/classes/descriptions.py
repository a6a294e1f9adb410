"""What the teacher is told about a class: public facts only, so it can go on a projector."""

from collections.abc import Container, Mapping, Sequence
from typing import Literal, TypedDict

from windfall.app.classes import seating
from windfall.app.classes.school_class import GAME, Pupil, RoundGame, SchoolClass
from windfall.app.classes.store import table_of
from windfall.app.wire import GameName
from windfall.tables.store import Store
from windfall.tables.table import Table

IDLE_SECONDS = 30


class PupilLine(TypedDict):
    id: str
    number: int
    name: str
    """It may be empty, and then the number stands for them."""
    table: int
    """Zero until they have one. After a move in mid-round, it is where they will sit next."""
    vacant: bool
    """Their name is on offer to any device that has the class's code."""
    connected: bool
    idle: bool
    """Their table has been waiting for them for half a minute."""
    late: bool
    """They are here, but have no seat in this round's games."""


class ClassSeat(TypedDict):
    pupil: str
    """An id, or empty for a bot that stands in for nobody."""
    name: str
    bot: str
    character: str


class ClassGame(TypedDict):
    id: str
    over: bool
    progress: int
    """The percentage of the tree that has been drawn since the deal. It is 100 only at the end."""
    seats: list[ClassSeat]
    first: int
    mover: int | None


class ClassTable(TypedDict):
    number: int
    pupils: list[str]
    """The ids of those who sit here, in order."""
    game: ClassGame | None
    """The latest round's."""


class RoundLine(TypedDict):
    number: int
    options: Mapping[str, object]
    date: str


class ClassState(TypedDict):
    id: str
    name: str
    game: GameName
    code: str
    date: str
    options: Mapping[str, object]
    """The latest round's, or the first's to come. `fair_start` says whether that is in use."""
    phase: Literal["waiting", "playing", "over"]
    paused: bool
    pupils: list[PupilLine]
    tables: list[ClassTable]
    rounds: list[RoundLine]


class ClassDescription(ClassState):
    shared: bool
    address: str
    qr: Sequence[str]


def state_of(store: Store, school_class: SchoolClass, connected: Container[str]) -> ClassState:
    games, idle = {}, set()
    for game in school_class.games:
        if table := table_of(store, school_class, game):
            games[game.number] = _game(game, table)
            waited = store.now - max(store.last_played(table.id), school_class.resumed)
            if table.mover is not None and waited >= IDLE_SECONDS and not school_class.paused:
                idle.add(game.pupils[table.mover])

    def line(pupil: Pupil) -> PupilLine:
        gameless = bool(school_class.rounds) and not school_class.game_of(pupil.id)
        return {
            "id": pupil.id,
            "number": pupil.number,
            "name": pupil.name,
            "table": pupil.table,
            "vacant": not pupil.holder,
            "connected": pupil.holder in connected,
            "idle": pupil.id in idle,
            "late": gameless and bool(pupil.holder),
        }

    pupils, playing = school_class.pupils, any(not game["over"] for game in games.values())
    return {
        "id": school_class.id,
        "name": school_class.name,
        "game": GAME,
        "code": school_class.code,
        "date": school_class.date,
        "options": school_class.options,
        "phase": "playing" if playing else "over" if school_class.rounds else "waiting",
        "paused": school_class.paused,
        "pupils": [line(pupil) for pupil in sorted(pupils, key=lambda pupil: pupil.number)],
        "tables": [
            {
                "number": n,
                "pupils": [p.id for p in seating.at_table(pupils, n)],
                "game": games.get(n),
            }
            for n in sorted({*seating.sizes(pupils), *games})
        ],
        "rounds": [
            {"number": each.number, "options": each.options, "date": each.date}
            for each in school_class.rounds
        ],
    }


def _game(game: RoundGame, table: Table) -> ClassGame:
    return {
        "id": table.id,
        "over": table.over,
        "progress": 100 if table.over else min(_drawn(table), 99),
        "seats": [
            {"pupil": pupil, "name": seat.name, "bot": seat.bot, "character": seat.character}
            for pupil, seat in zip(game.pupils, table.seats, strict=True)
        ],
        "first": table.state.options.first,
        "mover": table.mover,
    }


def _drawn(table: Table) -> int:
    scenes = (state.scene(None) for state in table.state.line())
    dealt: int = next((scene.tree_size for scene in scenes if scene.phase != "deal"), 0)
    left: int = table.state.scene(None).tree_size
    return dealt and 100 * (dealt - left) // dealt
