"""Results on shared deals. A player is a person's id, and an imported result has none."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from windfall.core.abilities import Result
from windfall.core.records import marks_from
from windfall.core.seats import Marks
from windfall.tables.attempts import DealKey, deal_key
from windfall.tables.store import Store
from windfall.tables.table import Table

_SOUND = "typeof(score) = 'integer' AND finished BETWEEN 86400 AND 3e10"
"""Leaves out a result whose score or time is damaged."""

_OWN = f"game = ? AND player = ? AND claimed = 0 AND practice = 0 AND {_SOUND}"


def keep_result(store: Store, table: Table) -> None:
    """The first result of a game is the one that stands."""
    (game, deal), (seat,), marks = deal_key(table), table.seats, table.marks
    store.rows(
        "INSERT OR IGNORE INTO results (game_id, game, deal, cards, player, name, finished,"
        " score, fewest, most, ranked, practice, claimed, marks)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(table.id, game, deal, len(deal.split()), table.player, seat.label, store.now),
        *(*table.result(), marks.ranked, marks.practice, marks.claimed, json.dumps(vars(marks))),
    )


def settle_race(store: Store, race: str) -> None:
    """Count a race's results once all have finished. Until then, one would give the deal away."""
    if race and not store.is_running(race):
        for table in store.of_race(race):
            store.changed.add(table.id)
            if table.competes:
                keep_result(store, table)


def correct_result(store: Store, table: Table) -> None:
    """Give a result its game's name and marks."""
    marks = table.marks
    store.rows(
        "UPDATE results SET name = ?, ranked = ?, practice = ?, marks = ? WHERE game_id = ?",
        *(table.seats[0].label, marks.ranked, marks.practice),
        *(json.dumps(vars(marks)), table.id),
    )


def rename_result(store: Store, table_id: str, name: str) -> None:
    """It may have been shared under the old name, and come back in a thread."""
    store.rows(
        "INSERT OR IGNORE INTO former_names SELECT game_id, name FROM results"
        " WHERE game_id = ? AND name NOT IN (?, '')",
        *(table_id, name),
    )
    store.rows("UPDATE results SET name = ? WHERE game_id = ?", name, table_id)


def former_names(store: Store, table_id: str) -> list[str]:
    query = "SELECT CAST(name AS TEXT) FROM former_names WHERE game_id = ?"
    return [name for (name,) in store.rows(query, table_id)]


def move_result(store: Store, old_id: str, new_id: str) -> None:
    store.rows("UPDATE results SET game_id = ? WHERE game_id = ?", new_id, old_id)


def withdraw_result(store: Store, table_id: str) -> None:
    store.rows("DELETE FROM results WHERE game_id = ?", table_id)


def has_played(store: Store, deal: DealKey, player: str) -> bool:
    query = (
        "SELECT 1 FROM results INDEXED BY results_by_deal"
        " WHERE game = ? AND deal = ? AND player = ? AND NOT claimed LIMIT 1"
    )
    return bool(store.rows(query, *deal, player))


def anyone_has_played(store: Store, deal: DealKey) -> bool:
    query = "SELECT 1 FROM results WHERE game = ? AND deal = ? AND NOT claimed LIMIT 1"
    return bool(store.rows(query, *deal))


@lru_cache(maxsize=256)
def _read_marks(text: str) -> Marks:
    return marks_from(json.loads(text))


def _marks_of(store: Store, table_id: str, text: str) -> Marks | None:
    """A result's marks, or its game's if they are damaged. None if both are."""
    try:
        return _read_marks(text)
    except (ValueError, TypeError):
        table = store.find(table_id)
        return table.marks if table else None


class Kept(NamedTuple):
    """A result, with all that says whose it is."""

    table_id: str
    deal: str
    player: str
    name: str
    result: Result
    marks: Marks


def _kept(store: Store, condition: str, *values: object) -> list[Kept]:
    """The earliest first."""
    rows = store.rows(
        "SELECT game_id, CAST(deal AS TEXT), player, CAST(name AS TEXT),"
        " score, CAST(fewest AS INTEGER), CAST(most AS INTEGER), marks"
        f" FROM results {condition} AND {_SOUND} ORDER BY rowid",
        *values,
    )
    return [
        Kept(table_id, deal, player, name, Result(score, fewest, most), marks)
        for table_id, deal, player, name, score, fewest, most, text in rows
        if (marks := _marks_of(store, table_id, text))
    ]


def on_deals(store: Store, game: str, deals: Iterable[str]) -> list[Kept]:
    among = "WHERE game = ? AND deal IN (SELECT value FROM json_each(?))"
    return _kept(store, f"INDEXED BY results_by_deal {among}", game, json.dumps(list(deals)))


def note_pasted(store: Store, table_id: str, moves: str, signed: str) -> None:
    """What to find a result by when its code is pasted again, so that it needs no replay.

    `moves` stands for the game's steps, and `signed` for the name that came with the code.
    """
    query = "UPDATE results SET moves = ?, signed = ? WHERE game_id = ?"
    store.rows(query, moves, signed, table_id)


def pasted_as(store: Store, moves: str, signed: str) -> list[Kept]:
    """Those with these moves, less any that a friend of another name has claimed."""
    condition = "WHERE moves = ?1 AND (?2 = '' OR signed IN (?2, '') OR NOT claimed)"
    return _kept(store, f"INDEXED BY results_by_moves {condition}", moves, signed)


def unpasted_like(store: Store, table: Table) -> list[Kept]:
    """Those that went step for step as this game did, and whose code has never been pasted."""
    alike = _kept(
        store,
        "INDEXED BY results_by_moves WHERE moves = ''"
        " AND game = ? AND deal = ? AND score = ? AND fewest = ? AND most = ?",
        *(*deal_key(table), *table.result()),
    )
    games = ((each, store.find(each.table_id)) for each in alike)
    return [each for each, game in games if game and game.state == table.state]


def put_in_order(store: Store, table_ids: Sequence[str]) -> None:
    """These results change places with each other, so that they came in this order."""
    query = "SELECT rowid FROM results WHERE game_id = ?"
    rows = [row for table_id in table_ids for (row,) in store.rows(query, table_id)]
    if rows != sorted(rows):
        for old, new in zip(rows, sorted(rows), strict=True):
            store.rows("UPDATE results SET rowid = ? WHERE rowid = ?", -new, old)
        store.rows("UPDATE results SET rowid = -rowid WHERE rowid < 0")


class Finish(NamedTuple):
    table_id: str
    finished: float
    score: int
    late: int | None
    """Whether it ended after its deal's day, where the player then was. None if nobody noted it."""


def finishes_on(store: Store, deal: DealKey, player: str) -> list[Finish]:
    """A player's own games on a deal, less practice, the earliest first."""
    rows = store.rows(
        "SELECT game_id, finished, score, late FROM results INDEXED BY results_by_deal"
        f" WHERE {_OWN} AND deal = ? ORDER BY finished",
        *(deal.game, player, deal.deal),
    )
    return [Finish(*row) for row in rows]


def note_late(store: Store, table_id: str, late: bool) -> None:
    store.rows("UPDATE results SET late = ? WHERE game_id = ? AND late IS NULL", late, table_id)


def latest(store: Store, game: str, player: str, limit: int) -> list[tuple[str, float, int]]:
    """A player's own games less practice, the latest first: each id, end and number of cards."""
    query = f"SELECT game_id, finished, cards FROM results WHERE {_OWN}"
    return store.rows(f"{query} ORDER BY finished DESC LIMIT ?", game, player, limit)


def scores(store: Store, game: str, player: str, cards: int) -> list[tuple[str, int]]:
    """The deal and score of each such game of so many cards, the oldest first."""
    query = f"SELECT deal, score FROM results WHERE {_OWN} AND cards = ? ORDER BY finished"
    return store.rows(query, game, player, cards)


class Detailed(NamedTuple):
    finished: float
    row: int
    """With `finished`, its place in the order."""
    name: str
    deal: str
    result: Result
    ranked: bool
    marks: Marks | None


def in_detail(
    store: Store, game: str, player: str, cards: int, after: tuple[float, int], limit: int
) -> list[Detailed]:
    """The next of the same games, after a place in their order."""
    rows = store.rows(
        "SELECT finished, rowid, CAST(name AS TEXT), CAST(deal AS TEXT), game_id, marks, ranked,"
        f" score, fewest, most FROM results WHERE {_OWN} AND cards = ?"
        " AND finished >= ? AND (finished, rowid) > (?, ?) ORDER BY 1, 2 LIMIT ?",
        *(game, player, cards, after[0], *after, limit),
    )
    return [
        Detailed(when, row, name, deal, Result(*result), ranked, _marks_of(store, table_id, marks))
        for when, row, name, deal, table_id, marks, ranked, *result in rows
    ]
