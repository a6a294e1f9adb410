"""What the teacher is told about a class: public facts only, so it can go on a projector."""

from collections.abc import Container, Mapping
from typing import TypedDict

from windfall.app.classes import seating
from windfall.app.lobby.descriptions import Invitation, MemberLine, Phase, member_line
from windfall.app.lobby.model import Lobby, Member, RoundGame
from windfall.app.lobby.store import people_of, table_of
from windfall.app.wire import GameName
from windfall.tables.store import Store
from windfall.tables.table import Table

IDLE_SECONDS = 30


class PupilLine(MemberLine):
    table: int
    """Zero until they have one. After a move in mid-round, it is where they will sit next."""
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
    phase: Phase
    paused: bool
    pupils: list[PupilLine]
    tables: list[ClassTable]
    rounds: list[RoundLine]


class ClassDescription(ClassState, Invitation):
    pass


def state_of(store: Store, lobby: Lobby, connected: Container[str]) -> ClassState:
    games, idle, people = {}, set(), people_of(store, lobby)
    for game in lobby.games:
        if table := table_of(store, lobby, game):
            games[game.number] = _game(game, table)
            waited = store.now - max(store.last_played(table.id), lobby.resumed)
            if table.mover is not None and waited >= IDLE_SECONDS and not lobby.paused:
                idle.add(game.members[table.mover])

    def line(pupil: Member) -> PupilLine:
        gameless = bool(lobby.rounds) and not lobby.game_of(pupil.id)
        return {
            **member_line(pupil, people[pupil.id]),
            "table": pupil.table,
            "connected": pupil.holder in connected,
            "idle": pupil.id in idle,
            "late": gameless and bool(pupil.holder),
        }

    pupils, playing = lobby.members, any(not game["over"] for game in games.values())
    return {
        "id": lobby.id,
        "name": lobby.name,
        "game": lobby.game,
        "code": lobby.code,
        "date": lobby.date,
        "options": lobby.options,
        "phase": "playing" if playing else "over" if lobby.rounds else "waiting",
        "paused": lobby.paused,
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
            for each in lobby.rounds
        ],
    }


def _game(game: RoundGame, table: Table) -> ClassGame:
    return {
        "id": table.id,
        "over": table.over,
        "progress": 100 if table.over else min(_drawn(table), 99),
        "seats": [
            {"pupil": pupil, "name": seat.name, "bot": seat.bot, "character": seat.character}
            for pupil, seat in zip(game.members, table.seats, strict=False)
        ],
        "first": table.state.options.first,
        "mover": table.mover,
    }


def _drawn(table: Table) -> int:
    scenes = (state.scene(None) for state in table.state.line())
    dealt: int = next((scene.tree_size for scene in scenes if scene.phase != "deal"), 0)
    left: int = table.state.scene(None).tree_size
    return dealt and 100 * (dealt - left) // dealt
