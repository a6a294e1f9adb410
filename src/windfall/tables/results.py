"""Results on shared deals: who has met which deal, and what each finished game scored.

A result is written from the table's own state, in the same transaction as its last step.
"""

import json
import sqlite3
import time
from dataclasses import asdict, replace
from typing import Any

from windfall.core.seats import LONGEST_NAME, clean_name
from windfall.tables.database import Database
from windfall.tables.table import Table

EVERYONE = "\n"
"""Stands for every player. No name can hold a line break."""

LONGEST_BOARD = 200


def player_key(name: str) -> str:
    return clean_name(name[:LONGEST_NAME]).casefold()


def count_attempt(connection: sqlite3.Connection, table: Table) -> Table:
    """Note that the player has met this deal. Deleting the game does not undo that."""
    if not table.competes or table.marks.claimed:
        return table
    key = table.deal, player_key(table.seats[0].name)
    connection.execute("INSERT OR IGNORE INTO meetings VALUES (?, ?, 0, 0)", key)
    connection.execute(
        "UPDATE meetings SET attempts = attempts + 1 WHERE deal = ? AND player = ?", key
    )
    attempts, known = connection.execute(
        "SELECT max(attempts), max(known) FROM meetings WHERE deal = ? AND player IN (?, ?)",
        (*key, EVERYONE),
    ).fetchone()
    attempt = max(attempts, table.marks.attempt)
    return replace(
        table, marks=replace(table.marks, attempt=attempt, known=table.marks.known or bool(known))
    )


def note_seen(database: Database, deal: str, player: str) -> list[str]:
    """Note that a deal's cards were shown. Returns the unfinished games that this bears on."""
    with database.transaction() as connection:
        connection.execute(
            "INSERT INTO meetings VALUES (?, ?, 0, 1) ON CONFLICT DO UPDATE SET known = 1",
            (deal, player),
        )
        playing = connection.execute("SELECT id FROM games WHERE deal = ? AND NOT over", (deal,))
        return [table_id for (table_id,) in playing]


def keep_result(connection: sqlite3.Connection, table: Table) -> None:
    if not table.competes:
        return
    if not table.over:
        connection.execute("DELETE FROM results WHERE game_id = ?", (table.id,))
        return
    assert table.deal is not None
    name, marks = table.seats[0].name, table.marks
    row = table.id, table.deal, len(table.deal.split()), player_key(name), name, time.time()
    row_end = (
        *table.game.standing(table.state),
        marks.ranked,
        marks.claimed,
        json.dumps(asdict(marks)),
    )
    connection.execute(
        "INSERT OR IGNORE INTO results VALUES (?,?,?,?,?,?,?,?,?,?,?,?)", row + row_end
    )
    connection.execute(
        "UPDATE season_games SET score = ? WHERE game_id = ?", (table.state.scores[0], table.id)
    )
    if not marks.claimed:  # With real cards, the deal is known only now.
        connection.execute(
            "INSERT OR IGNORE INTO meetings VALUES (?, ?, 1, 1)", (table.deal, player_key(name))
        )


def has_played(database: Database, deal: str, name: str) -> bool:
    query = "SELECT 1 FROM results WHERE deal = ? AND player = ? AND NOT claimed LIMIT 1"
    return bool(database.rows(query, deal, player_key(name)))


def scoreboard(database: Database, deal: str, ranked: bool) -> list[dict[str, Any]]:
    """Highest score, then fewest tokens, then most dice. Equal results share a place."""
    rows = database.rows(
        "SELECT game_id AS id, name, score, tokens, dice, marks FROM results"
        " WHERE deal = ? AND ranked = ? ORDER BY score DESC, tokens, dice DESC, finished LIMIT ?",
        deal,
        ranked,
        LONGEST_BOARD,
    )
    return with_places([{**dict(row), "marks": json.loads(row["marks"])} for row in rows])


def with_places(lines: list[dict[str, Any]]) -> list[dict[str, Any]]:
    keys = [(-line["score"], line["tokens"], -line["dice"]) for line in lines]
    ordered = sorted(keys)
    placed = [
        {**line, "place": ordered.index(key) + 1} for line, key in zip(lines, keys, strict=True)
    ]
    return sorted(placed, key=lambda line: line["place"])
