"""What a room's members are told about it: public facts only."""

from collections.abc import AsyncGenerator
from functools import partial
from typing import NotRequired, TypedDict, cast

from windfall.app.access import Caller, may_see_scores
from windfall.app.application import App
from windfall.app.feeds import follow
from windfall.app.lobby import store as lobbies
from windfall.app.lobby.descriptions import (
    Invitation,
    MemberLine,
    Phase,
    invitation,
    member_line,
    phase_of,
)
from windfall.app.lobby.model import Lobby, Member
from windfall.app.operations import feed, for_anyone, for_host, reading
from windfall.app.people.store import Person
from windfall.app.rooms.policies import room_policy
from windfall.app.rooms.standings import RaceResult, standings
from windfall.app.wire import GameName
from windfall.tables.store import Store


class RoomMember(MemberLine):
    table: NotRequired[str]
    """This and the rest are of the latest game, if they were in it."""
    seat: NotRequired[int]
    over: NotRequired[bool]
    moving: NotRequired[bool]
    turns: NotRequired[int]
    score: NotRequired[int]


class RoomDescription(Invitation):
    id: str
    game: GameName
    code: str
    race: bool
    capacity: int
    phase: Phase
    round: int
    """How many games have begun."""
    table: str
    """The latest game's. Empty if there is none, and in a race."""
    members: list[RoomMember]
    results: list[RaceResult] | None


class RoomRound(TypedDict):
    number: int
    over: bool
    tables: list[str]
    results: list[RaceResult] | None


class RoomRounds(TypedDict):
    game: GameName
    rounds: list[RoomRound]
    """Less any whose games have all been deleted."""


def _line(store: Store, lobby: Lobby, member: Member, person: Person) -> RoomMember:
    line = cast(RoomMember, member_line(member, person))
    game = lobby.game_of(member.id)
    if game and (table := lobbies.table_of(store, lobby, game)):
        line["table"], seat = table.id, game.members.index(member.id)
        line["seat"], line["over"], line["moving"] = seat, table.over, table.mover == seat
        line["turns"] = sum(earlier.turn == seat for earlier in table.state.line()[:-1])
        if may_see_scores(store, table.race):
            line["score"] = table.state.scores[seat]
    return line


@for_anyone
async def look_in(app: App, caller: Caller, lobby_id: str) -> RoomDescription:
    def read(store: Store) -> RoomDescription:
        lobby, _ = lobbies.enter(store, caller, lobby_id, "room", "race")
        tables, people = lobbies.present_tables(store, lobby), lobbies.people_of(store, lobby)
        return {
            **invitation(app, lobby),
            "id": lobby.id,
            "game": lobby.game,
            "code": lobby.code,
            "race": lobby.kind == "race",
            "capacity": room_policy(lobby).capacity(lobby),
            "phase": phase_of(tables),
            "round": len(lobby.rounds),
            "table": tables[0].id if tables and lobby.kind == "room" else "",
            "members": [_line(store, lobby, each, people[each.id]) for each in lobby.members],
            "results": standings(store, lobby, lobby.rounds[-1]) if tables else None,
        }

    return await app.read(read)


@feed
def watch_room(app: App, caller: Caller, lobby_id: str) -> AsyncGenerator[RoomDescription, None]:
    return follow(app, lobby_id, partial(look_in, app, caller, lobby_id))


@for_host
@reading
def list_rounds(store: Store, caller: Caller, lobby_id: str) -> RoomRounds:
    lobby, rounds = lobbies.load(store, lobby_id, "room", "race"), []
    for each in lobby.rounds:
        if tables := [t for game in each.games if (t := lobbies.table_of(store, lobby, game))]:
            ids, over = [table.id for table in tables], phase_of(tables) == "over"
            results = standings(store, lobby, each)
            rounds.append(RoomRound(number=each.number, over=over, tables=ids, results=results))
    return {"game": lobby.game, "rounds": rounds}
