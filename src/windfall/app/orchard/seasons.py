"""Orchard seasons, and each player's way through them."""

import json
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
from windfall.app.wire import Created
from windfall.core.errors import IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import LONGEST_NAME, Seat, clean_name, player_key
from windfall.games import find
from windfall.games.orchard.deals import Deal, code_of, single_deal, written
from windfall.games.orchard.rules import Orchard
from windfall.games.orchard.seasons import Challenge, Progress, generate, progress
from windfall.games.orchard.sheets import LARGEST_SHEET as LARGEST_SHEET
from windfall.games.orchard.sheets import read_sheet
from windfall.tables.errors import Damaged, Missing
from windfall.tables.store import Store
from windfall.tables.table import Table, new_id

MOST_GENERATED = 24
MOST_LISTED = 200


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


def _add(store: Store, name: str, season: Sequence[Challenge]) -> str:
    row = new_id(), clean_name(name[:LONGEST_NAME]), store.now, json.dumps(season)
    store.rows("INSERT INTO seasons VALUES (?, ?, ?, ?)", *row)
    return row[0]


def _challenge(cards: Deal, target: int, highest: int | None) -> Challenge:
    return Challenge(
        single_deal(written(cards)), int(target), None if highest is None else int(highest)
    )


def _load(store: Store, season_id: str) -> tuple[str, list[Challenge]]:
    query = "SELECT CAST(name AS TEXT), deals FROM seasons WHERE id = ?"
    for name, text in store.rows(query, season_id):
        with suppress(ValueError, TypeError, OverflowError):
            if challenges := [_challenge(*stored) for stored in json.loads(text)]:
                return name, challenges
        raise Damaged(worded("season.damaged"))
    raise Missing("season")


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
    query = (
        "SELECT rowid, season_id, player, place, CAST(score AS INTEGER) FROM season_games"
        " WHERE game_id = ?"
    )
    for row, season_id, player, place, score in store.rows(query, table_id):
        with suppress(Damaged, IndexError):
            _, challenges = _load(store, season_id)
            _, target, highest = challenges[place]
            earlier = store.rows(
                "SELECT place, CAST(score AS INTEGER) FROM season_games WHERE season_id = ?"
                " AND player = ? AND rowid < ? AND (score NOT NULL OR game_id IS NULL)"
                " ORDER BY rowid",
                *(season_id, player, row),
            )
            return {
                "id": season_id,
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
    name, challenges = _load(store, season_id)
    games = store.rows(
        "SELECT place, game_id, CAST(score AS INTEGER) FROM season_games"
        " WHERE season_id = ? AND player = ? ORDER BY rowid",
        season_id,
        player_key(player),
    )
    playing = [game for _, game, score in games if game and score is None]
    ended = [(place, score) for place, game, score in games if game not in playing]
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
        "playing": next(iter(playing), None),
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
async def list_seasons(app: App, caller: Caller, player: str = "") -> SeasonList:
    def read(store: Store) -> SeasonList:
        query = "SELECT id, CAST(name AS TEXT) FROM seasons ORDER BY created DESC LIMIT ?"
        rows = store.rows(query, MOST_LISTED)
        return {"seasons": [_listed(store, season_id, name, player) for season_id, name in rows]}

    return await app.read(read)


@for_host
async def look_at_season(app: App, caller: Caller, season_id: str, player: str = "") -> Season:
    return await app.read(_season, season_id, player)


@for_host
async def make_season(app: App, caller: Caller, name: str, difficulty: str, deals: int) -> Created:
    check_number("deals", deals, 1, MOST_GENERATED)
    season = await app.platform.search(partial(generate, difficulty, deals, secrets.randbits(64)))
    return {"id": await app.write(_add, name, season)}


@for_host
async def import_season(app: App, caller: Caller, data: bytes, name: str = "") -> Created:
    season_id, _ = await add_sheet(app, caller, data, name)
    return {"id": season_id}


async def add_sheet(
    app: App, caller: Caller, data: bytes, name: str
) -> tuple[str, list[Challenge]]:
    """Also gives the deals, for whoever holds the sheet."""
    require_host(caller)
    season = await app.platform.aside(lambda: read_sheet(data))
    return await app.write(_add, name, season), season


@for_host
async def play_season(app: App, caller: Caller, season_id: str, player: str = "") -> Created:
    """The player's unfinished game in this season, or a new one on their next deal."""

    def find_or_add(store: Store) -> str:
        season = _season(store, season_id, player)
        if season["over"]:
            raise IllegalStep(worded("season.over"))
        if season["playing"]:
            return season["playing"]
        place, settings = season["reached"], {"strict": True, "season": True}
        code = code_of(_load(store, season_id)[1][place].cards)
        table = Table.set_up(find(Orchard.game), {}, [Seat(player)], code, settings=settings)
        marking.add(store, table)
        row = season_id, table.player, place, table.id
        store.rows("INSERT INTO season_games VALUES (?, ?, ?, ?, NULL)", *row)
        return table.id

    return {"id": await app.write(find_or_add)}


@for_host
async def delete_season(app: App, caller: Caller, season_id: str) -> None:
    await app.write(lambda store: store.rows("DELETE FROM seasons WHERE id = ?", season_id))
