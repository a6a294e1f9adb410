"""Results on shared deals, and who has attempted or seen which deal."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from windfall.core.abilities import Result
from windfall.core.records import marks_from
from windfall.core.seats import Marks
from windfall.tables.store import Store
from windfall.tables.table import Table

EVERYONE = "\n"
"""Stands for every player. No name can hold a line break."""

LONGEST_BOARD = 200

SOUND = "typeof(results.score) = 'integer' AND finished BETWEEN 86400 AND 3e10"
"""Leaves out a result whose score or time is damaged."""


class DealKey(NamedTuple):
    game: str
    deal: str


def deal_key(table: Table) -> DealKey:
    assert table.deal is not None
    return DealKey(table.game.name, table.deal)


def _note(store: Store, deal: DealKey, player: str, change: str) -> None:
    store.rows("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, 0, 0)", *deal, player)
    query = f"UPDATE attempts SET {change} WHERE game = ? AND deal = ? AND player = ?"
    store.rows(query, *deal, player)


def count_attempt(store: Store, deal: DealKey, player: str) -> int:
    """Which attempt this new one is. Deleting a game does not take its attempt back."""
    _note(store, deal, player, "attempts = attempts + 1")
    return attempts(store, deal, player)


def attempts(store: Store, deal: DealKey, player: str) -> int:
    query = "SELECT attempts FROM attempts WHERE game = ? AND deal = ? AND player = ?"
    return next((int(count) for (count,) in store.rows(query, *deal, player)), 0)


def note_known(store: Store, deal: DealKey, player: str) -> None:
    _note(store, deal, player, "known = 1")


def knows(store: Store, deal: DealKey, player: str) -> bool:
    query = "SELECT 1 FROM attempts WHERE game = ? AND deal = ? AND player IN (?, ?) AND known"
    return bool(store.rows(query, *deal, player, EVERYONE))


def forget_attempts(store: Store, deal: DealKey, player: str) -> None:
    store.rows("DELETE FROM attempts WHERE game = ? AND deal = ? AND player = ?", *deal, player)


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


def correct_result(store: Store, table: Table) -> None:
    """Give a result its game's name and marks."""
    marks = table.marks
    store.rows(
        "UPDATE results SET player = ?, name = ?, ranked = ?, practice = ?, marks = ?"
        " WHERE game_id = ?",
        *(table.player, table.seats[0].label, marks.ranked, marks.practice),
        *(json.dumps(vars(marks)), table.id),
    )


def move_result(store: Store, old_id: str, new_id: str) -> None:
    store.rows("UPDATE results SET game_id = ? WHERE game_id = ?", new_id, old_id)


def has_played(store: Store, deal: DealKey, player: str) -> bool:
    query = (
        "SELECT 1 FROM results INDEXED BY results_by_deal"
        " WHERE game = ? AND deal = ? AND player = ? AND NOT claimed LIMIT 1"
    )
    return bool(store.rows(query, *deal, player))


def anyone_has_played(store: Store, deal: DealKey) -> bool:
    query = "SELECT 1 FROM results WHERE game = ? AND deal = ? AND NOT claimed LIMIT 1"
    return bool(store.rows(query, *deal))


def same_game(store: Store, table: Table) -> Table | None:
    """A game on this one's board that went step for step as it did."""
    alike = store.load_sound(
        "id IN (SELECT game_id FROM results INDEXED BY results_by_deal"
        " WHERE game = ? AND deal = ? AND score = ? AND fewest = ? AND most = ?)",
        *(*deal_key(table), *table.result()),
    )
    return next((other for other in alike if other.state == table.state), None)


def marks_of(store: Store, table_id: str, text: str) -> Marks | None:
    """A result's marks, or its game's if they are damaged. None if both are."""
    try:
        return marks_from(json.loads(text))
    except (ValueError, TypeError):
        table = store.find(table_id)
        return table.marks if table else None


class Line(NamedTuple):
    """A line of a scoreboard."""

    table_id: str
    name: str
    result: Result
    marks: Marks


def scoreboard(store: Store, deal: DealKey, ranked: bool) -> list[Line]:
    """The best first, and among equals the earliest."""
    rows = store.rows(
        "SELECT game_id, CAST(name AS TEXT), marks, score, CAST(fewest AS INTEGER),"
        " CAST(most AS INTEGER) FROM results INDEXED BY results_by_deal"
        f" WHERE game = ? AND deal = ? AND ranked = ? AND {SOUND}"
        " ORDER BY score DESC, fewest, most DESC, finished LIMIT ?",
        *(*deal, ranked, LONGEST_BOARD),
    )
    return [
        Line(table_id, name, Result(*result), marks)
        for table_id, name, text, *result in rows
        if (marks := marks_of(store, table_id, text))
    ]


def places(results: Sequence[Result]) -> list[int]:
    """Where each result comes, from 1. Equal results share a place."""
    ordered = sorted(result.order for result in results)
    return [ordered.index(result.order) + 1 for result in results]
