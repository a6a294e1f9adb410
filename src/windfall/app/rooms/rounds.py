"""A room's rounds: beginning one, and looking back at any of them."""

from dataclasses import replace
from typing import TypedDict

from windfall.app import hooks, marking
from windfall.app.access import Caller, may_see_scores
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.app.rooms.room import Room
from windfall.app.rooms.standings import RaceResult, standings
from windfall.app.rooms.store import check_between_games, enter, rooms_where, save_room, tables_of
from windfall.app.wire import GameName
from windfall.tables.errors import Missing
from windfall.tables.store import Store
from windfall.tables.table import Table


class StartedGame(TypedDict):
    tables: list[str]


class StartedRooms(TypedDict):
    """Rooms, by their numbers."""

    started: list[int]
    short: list[int]
    """Those that could not start, for want of players."""


class RoomRound(TypedDict):
    number: int
    over: bool
    tables: list[str]
    results: list[RaceResult] | None


class RoomRounds(TypedDict):
    number: int
    rounds: list[RoomRound]
    """Less any whose games have all been deleted."""


class GroupRounds(TypedDict):
    game: GameName
    rooms: list[RoomRounds]


def begin_round(store: Store, room: Room, first: int | None = None) -> Room:
    check_between_games(store, room)
    last = next(iter(tables_of(store, room)), None) if room.has_same_places else None
    room = room.for_next_round()
    tables = room.deal_tables(last, first)
    for table in tables:
        marking.add(store, table)
    return save_room(store, replace(room, tables=tuple(table.id for table in tables)))


@for_host
async def start_game(
    app: App, caller: Caller, room_id: str, first: int | None = None
) -> StartedGame:
    """Begin the first game, or a rematch. Without `first`, the rules say who begins a rematch."""
    room = await app.write(lambda store: begin_round(store, enter(store, caller, room_id), first))
    return {"tables": list(room.tables)}


def _group(store: Store, group: str) -> list[Room]:
    if rooms := rooms_where(store, "class = ?", group):
        return rooms
    raise Missing("room")


@for_host
async def start_rooms(app: App, caller: Caller, group: str, again: bool = False) -> StartedRooms:
    """Start a group's waiting rooms, or with `again` its finished ones instead."""

    def start(store: Store) -> StartedRooms:
        answer: StartedRooms = {"started": [], "short": []}
        for room in _group(store, group):
            tables = tables_of(store, room)
            if bool(tables) != again or not all(table.over for table in tables):
                continue
            if len(room.places) < room.fewest:
                answer["short"].append(room.number)
            else:
                answer["started"].append(begin_round(store, room).number)
        return answer

    return await app.write(start)


def _rounds_of(store: Store, room: Room) -> list[RoomRound]:
    rounds: list[RoomRound] = []
    for number, ids in enumerate(room.rounds, 1):
        # A game that was deleted and imported again has its id, but is no longer the group's.
        tables = [table for table in map(store.find, ids) if table and table.group == room.group]
        if tables:
            over = all(table.over for table in tables)
            ranked = over and room.race and may_see_scores(store, tables[0].race)
            rounds.append(
                {
                    "number": number,
                    "over": over,
                    "tables": [table.id for table in tables],
                    "results": standings(room, ids, tables) if ranked else None,
                }
            )
    return rounds


@for_host
async def list_rounds(app: App, caller: Caller, group: str) -> GroupRounds:
    def read(store: Store) -> GroupRounds:
        rooms = _group(store, group)
        return {
            "game": rooms[0].game,
            "rooms": [{"number": room.number, "rounds": _rounds_of(store, room)} for room in rooms],
        }

    return await app.read(read)


@hooks.before_reopening.listen
def _let_go_of_a_game_whose_players_have_changed(store: Store, table: Table) -> None:
    """It would wait for someone who has gone, so it becomes the host's."""
    for room in rooms_where(store, "id = ?", table.room):
        if not room.can_play_on(table):
            save_room(store, room.without_game())


@hooks.before_deleting.listen
def _keep_a_racers_standing(store: Store, table: Table) -> None:
    if not (table.race and table.over) or table.marks.assisted:
        return
    for room in rooms_where(store, "class = ?", table.group):
        if any(table.id in ids for ids in room.rounds):
            save_room(store, replace(room, deleted={**room.deleted, table.id: table.result()}))
