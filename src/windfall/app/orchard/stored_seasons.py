"""Stored seasons, and the games that each player has had in them."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from windfall.core.refusals import worded
from windfall.core.seats import LONGEST_NAME, clean_name
from windfall.games.orchard.deals import Deal, single_deal, written
from windfall.games.orchard.seasons import Challenge
from windfall.tables.errors import Damaged, Missing
from windfall.tables.store import Store
from windfall.tables.table import Table, new_id


class Go(NamedTuple):
    """One game in a season. With neither an id nor a score, it was given up."""

    place: int
    table_id: str | None
    score: int | None

    @property
    def ended(self) -> bool:
        return self.score is not None or not self.table_id


def add(store: Store, name: str, season: Sequence[Challenge]) -> str:
    row = new_id(), clean_name(name[:LONGEST_NAME]), store.now, json.dumps(season)
    store.rows("INSERT INTO seasons VALUES (?, ?, ?, ?)", *row)
    return row[0]


def same_as(store: Store, season: Sequence[Challenge]) -> str | None:
    rows = store.rows("SELECT id FROM seasons WHERE deals = ?", json.dumps(season))
    return str(rows[0][0]) if rows else None


def _challenge(cards: Deal, target: int, highest: int | None) -> Challenge:
    return Challenge(
        single_deal(written(cards)), int(target), None if highest is None else int(highest)
    )


def load(store: Store, season_id: str) -> tuple[str, list[Challenge]]:
    query = "SELECT CAST(name AS TEXT), deals FROM seasons WHERE id = ?"
    for name, text in store.rows(query, season_id):
        with suppress(ValueError, TypeError, OverflowError):
            if challenges := [_challenge(*stored) for stored in json.loads(text)]:
                return name, challenges
        raise Damaged(worded("season.damaged"))
    raise Missing("season")


def latest(store: Store) -> list[tuple[str, str]]:
    """Each one's id and name."""
    query = "SELECT id, CAST(name AS TEXT) FROM seasons ORDER BY created DESC"
    return store.rows(query)


def count(store: Store) -> int:
    return int(store.rows("SELECT count(*) FROM seasons")[0][0])


def delete(store: Store, season_id: str) -> None:
    store.rows("DELETE FROM seasons WHERE id = ?", season_id)


def add_go(store: Store, season_id: str, place: int, table: Table) -> None:
    row = season_id, table.player, place, table.id
    store.rows("INSERT INTO season_games VALUES (?, ?, ?, ?, NULL)", *row)


def goes(store: Store, season_id: str, player: str) -> list[Go]:
    rows = store.rows(
        "SELECT place, game_id, CAST(score AS INTEGER) FROM season_games"
        " WHERE season_id = ? AND player = ? ORDER BY rowid",
        *(season_id, player),
    )
    return [Go(*row) for row in rows]


def season_of(store: Store, table_id: str) -> tuple[str, str] | None:
    """The season that a game is part of, and whose game it is."""
    query = "SELECT season_id, player FROM season_games WHERE game_id = ?"
    return next(iter(store.rows(query, table_id)), None)
