"""Orchard seasons, and each player's way through them."""

import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Literal, TypedDict

from windfall.app import marking
from windfall.app.access import Caller, require_host
from windfall.app.application import App
from windfall.app.errors import check_number
from windfall.app.operations import for_host
from windfall.app.orchard import stored_seasons
from windfall.app.people.players import stored_viewer, viewer_id
from windfall.app.people.seating import with_person
from windfall.app.wire import Created
from windfall.core.errors import IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import Seat
from windfall.games import find
from windfall.games.orchard.deals import code_of
from windfall.games.orchard.rules import Orchard
from windfall.games.orchard.seasons import Challenge, Progress, generate, progress
from windfall.games.orchard.sheets import LARGEST_SHEET as LARGEST_SHEET
from windfall.games.orchard.sheets import read_sheet
from windfall.tables.errors import Damaged
from windfall.tables.store import Store
from windfall.tables.table import Table

MOST_GENERATED = 24


class SeasonDeal(TypedDict):
    target: int
    highest: int | None
    scores: list[int | None]
    """None is a game that was given up."""
    code: str | None
    """Only once the player has finished a game on it."""


class Season(TypedDict):
    id: str
    name: str
    deals: list[SeasonDeal]
    playing: str | None
    reached: int
    barrows: int
    over: bool


class DamagedSeason(Season):
    """It has no deals, and can only be deleted."""

    damaged: Literal[True]


class SeasonList(TypedDict):
    seasons: list[Season | DamagedSeason]


class ImportedSeason(Created):
    added: bool
    """False if the same deals, targets and records were here already."""
    unread_columns: list[str]
    unread_worksheets: list[str]


class SeasonOutcome(TypedDict):
    reached: bool
    record: bool
    barrows: int
    season: Literal["goes_on", "won", "lost"]


class SeasonGame(TypedDict):
    id: str
    """The season's."""
    number: int
    target: int
    highest: int | None
    barrows: int
    """Before this game."""
    outcome: SeasonOutcome | None


def _progress(challenges: Sequence[Challenge], ended: Iterable[tuple[int, int | None]]) -> Progress:
    counted: list[int | None] = []
    so_far = progress(challenges, counted)
    for place, score in ended:
        # Two spellings of one name may each have played a deal that the other had passed.
        if place == so_far.reached and not so_far.over:
            counted.append(score)
            so_far = progress(challenges, counted)
    return so_far


def season_game(store: Store, table_id: str) -> SeasonGame | None:
    """What a game means to its season. None if it has none, or that is deleted or damaged."""
    if found := stored_seasons.season_of(store, table_id):
        with suppress(Damaged, IndexError, TypeError):
            _, challenges = stored_seasons.load(store, found[0])
            goes = stored_seasons.goes(store, *found)
            at = [go.table_id for go in goes].index(table_id)
            earlier = [(go.place, go.score) for go in goes[:at] if go.ended]
            place, _, score = goes[at]
            _, target, highest = challenges[place]
            return {
                "id": found[0],
                "number": place + 1,
                "target": target,
                "highest": highest,
                "barrows": _progress(challenges, earlier).barrows,
                "outcome": None if score is None else _outcome(challenges, earlier, place, score),
            }
    return None


def _outcome(
    challenges: Sequence[Challenge], earlier: list[tuple[int, int | None]], place: int, score: int
) -> SeasonOutcome:
    _, target, highest = challenges[place]
    reached, barrows, over = _progress(challenges, [*earlier, (place, score)])
    return {
        "reached": score >= target,
        "record": highest is not None and score > highest,
        "barrows": barrows,
        "season": "won" if reached == len(challenges) else "lost" if over else "goes_on",
    }


def _season(store: Store, season_id: str, player: str) -> Season:
    name, challenges = stored_seasons.load(store, season_id)
    goes = stored_seasons.goes(store, season_id, player)
    ended = [(go.place, go.score) for go in goes if go.ended]
    deals: list[SeasonDeal] = []
    for place, (cards, target, highest) in enumerate(challenges):
        scores = [score for at, score in ended if at == place]
        code = code_of(cards) if any(score is not None for score in scores) else None
        deals.append({"target": target, "highest": highest, "scores": scores, "code": code})
    so_far = _progress(challenges, ended)
    return {
        "id": season_id,
        "name": name,
        "deals": deals,
        "playing": next((go.table_id for go in goes if not go.ended), None),
        "reached": so_far.reached,
        "barrows": so_far.barrows,
        "over": so_far.over,
    }


def _listed(store: Store, season_id: str, name: str, player: str) -> Season | DamagedSeason:
    try:
        return _season(store, season_id, player)
    except Damaged:
        return DamagedSeason(
            id=season_id,
            name=name,
            deals=[],
            playing=None,
            reached=0,
            barrows=0,
            over=True,
            damaged=True,
        )


@for_host
async def list_seasons(app: App, caller: Caller) -> SeasonList:
    def read(store: Store) -> SeasonList:
        player, rows = viewer_id(store, caller), stored_seasons.latest(store)
        return {"seasons": [_listed(store, season_id, name, player) for season_id, name in rows]}

    return await app.read(read)


@for_host
async def look_at_season(app: App, caller: Caller, season_id: str) -> Season:
    return await app.read(lambda store: _season(store, season_id, viewer_id(store, caller)))


@for_host
async def make_season(app: App, caller: Caller, name: str, difficulty: str, deals: int) -> Created:
    check_number("deals", deals, 1, MOST_GENERATED)
    season = await app.platform.search(partial(generate, difficulty, deals, secrets.randbits(64)))
    return {"id": await app.write(stored_seasons.add, name, season)}


@for_host
async def import_season(app: App, caller: Caller, data: bytes, name: str = "") -> ImportedSeason:
    imported, _ = await add_sheet(app, caller, data, name)
    return imported


async def add_sheet(
    app: App, caller: Caller, data: bytes, name: str
) -> tuple[ImportedSeason, list[Challenge]]:
    """Also gives the deals, for whoever holds the sheet. One that is here is not added again."""
    require_host(caller)
    season, columns, worksheets = await app.platform.aside(lambda: read_sheet(data))

    def add(store: Store) -> ImportedSeason:
        same = stored_seasons.same_as(store, season)
        return {
            "id": same or stored_seasons.add(store, name, season),
            "added": not same,
            "unread_columns": columns,
            "unread_worksheets": worksheets,
        }

    return await app.write(add), season


@for_host
async def play_season(app: App, caller: Caller, season_id: str) -> Created:
    """The player's unfinished game in this season, or a new one on their next deal."""

    def find_or_add(store: Store) -> str:
        player = stored_viewer(store, caller)
        season = _season(store, season_id, player.id)
        if season["over"]:
            raise IllegalStep(worded("season.over"))
        if season["playing"]:
            return season["playing"]
        place, settings = season["reached"], {"strict": True, "season": True}
        code = code_of(stored_seasons.load(store, season_id)[1][place].cards)
        table = Table.set_up(find(Orchard.game), {}, [Seat()], code, settings=settings)
        table = marking.add(store, with_person(table, 0, player))
        stored_seasons.add_go(store, season_id, place, table)
        return table.id

    return {"id": await app.write(find_or_add)}


@for_host
async def delete_season(app: App, caller: Caller, season_id: str) -> None:
    await app.write(stored_seasons.delete, season_id)
