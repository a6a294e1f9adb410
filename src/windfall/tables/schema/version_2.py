"""Database 2: results name their game, players are told apart, games leave rooms, children stay."""

import json
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from windfall.tables.schema.spelling import cleaned, folded, numbered
from windfall.tables.schema.version_1 import Query

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""A damaged row is left as it is."""

_STATEMENTS = (
    "ALTER TABLE tokens RENAME TO access_tokens",
    "ALTER TABLE games ADD class TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE games ADD guest TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE games ADD followed_by TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE games ADD checksum INTEGER",
    "UPDATE games SET class = coalesce((SELECT class FROM rooms WHERE id = games.room), '')"
    " WHERE room != ''",
    # A room's present games are those that its onlookers' token opens.
    "UPDATE games SET room = '' WHERE room != ''"
    " AND id NOT IN (SELECT game_id FROM access_tokens WHERE seat = -1)",
    "CREATE INDEX games_by_class ON games (class) WHERE class != ''",
    "CREATE INDEX games_by_race ON games (race) WHERE race != ''",
    "ALTER TABLE results RENAME tokens TO fewest",
    "ALTER TABLE results RENAME dice TO most",
    "ALTER TABLE results ADD game TEXT NOT NULL DEFAULT 'orchard'",
    "ALTER TABLE results ADD practice INTEGER NOT NULL DEFAULT 0",
    """UPDATE results SET practice = marks LIKE '%"practice": true%'""",
    "DROP INDEX results_by_player",
    "CREATE INDEX results_by_player"
    " ON results (game, player, claimed, cards, practice, finished, score, deal, name)",
    """CREATE TRIGGER season_score AFTER INSERT ON results BEGIN
        UPDATE season_games SET score = new.score WHERE game_id = new.game_id;
    END""",
    """CREATE TABLE attempts (
        game TEXT NOT NULL,
        deal TEXT NOT NULL,
        player TEXT NOT NULL,
        attempts INTEGER NOT NULL,
        known INTEGER NOT NULL,
        PRIMARY KEY (game, deal, player)
    )""",
    """CREATE TABLE verdicts (
        game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        played TEXT NOT NULL,
        expert TEXT NOT NULL,
        lost REAL NOT NULL,
        mistake INTEGER NOT NULL,
        kind TEXT,
        PRIMARY KEY (game_id, number)
    )""",
    """CREATE TRIGGER verdicts_undone AFTER UPDATE OF over ON games
    WHEN old.over AND NOT new.over BEGIN
        DELETE FROM verdicts WHERE game_id = new.id;
    END""",
    """CREATE TABLE classes (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        watch_token TEXT NOT NULL,
        paused INTEGER NOT NULL,
        class TEXT NOT NULL
    )""",
    """CREATE TABLE children (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        character TEXT NOT NULL,
        helps TEXT NOT NULL,
        levels TEXT NOT NULL
    )""",
    """CREATE TABLE child_seats (
        game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        child_id TEXT NOT NULL REFERENCES children ON DELETE CASCADE,
        PRIMARY KEY (game_id, seat)
    )""",
    "CREATE INDEX seats_by_child ON child_seats (child_id)",
    """CREATE TABLE finishes (
        child_id TEXT NOT NULL REFERENCES children ON DELETE CASCADE,
        game_id TEXT NOT NULL,
        game TEXT NOT NULL,
        finished REAL NOT NULL,
        helps TEXT NOT NULL,
        debrief TEXT NOT NULL,
        PRIMARY KEY (child_id, game_id)
    )""",
)


def migrate(rows: Query) -> None:
    for statement in _STATEMENTS:
        rows(statement)
    _merge_spellings(rows)
    _tell_racers_apart(rows)
    _limit_marks(rows)


def _merge_spellings(rows: Query) -> None:
    for deal, player, attempts, known in rows("SELECT * FROM meetings"):
        rows(
            "INSERT INTO attempts VALUES ('orchard', ?, ?, ?, ?) ON CONFLICT (game, deal, player)"
            " DO UPDATE SET attempts = attempts + ?3, known = max(known, ?4)",
            *(deal, player if player == "\n" else folded(str(player)), attempts, known),
        )
    rows("DROP TABLE meetings")
    _respell(rows, "results", "player", folded)
    _respell(rows, "season_games", "player", folded)
    _respell(rows, "results", "name", cleaned)
    _respell(rows, "seasons", "name", cleaned)


def _respell(rows: Query, table: str, column: str, spell: Callable[[str], str]) -> None:
    for (old,) in rows(f"SELECT DISTINCT {column} FROM {table}"):
        with suppress(*UNREADABLE):
            if (new := spell(old)) != old:
                rows(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", new, old)


def _records(rows: Query, condition: str) -> dict[str, dict[str, Any]]:
    """The readable records among these games, by race and then by id."""
    races: dict[str, dict[str, Any]] = defaultdict(dict)
    query = f"SELECT id, race, record FROM games WHERE {condition} ORDER BY rowid"
    for table_id, race, text in rows(query):
        with suppress(*UNREADABLE):
            races[race][table_id] = json.loads(text)
    return races


def _rewrite(rows: Query, table_id: str, record: Any, name: str, **changes: int) -> None:
    marks = record["marks"] = record["marks"] | changes
    record["seats"][0]["name"] = name
    helped = any(marks[mark] for mark in ("undos", "practice", "assisted", "known"))
    rows("UPDATE games SET record = ? WHERE id = ?", json.dumps(record), table_id)
    rows(
        "UPDATE results SET name = ?, marks = ?, ranked = ? WHERE game_id = ?",
        *(name, json.dumps(marks), marks["attempt"] == 1 and not helped, table_id),
    )


def _tell_racers_apart(rows: Query) -> None:
    """A race's deal is new, so a second attempt at it was a namesake's first."""
    for race in _records(rows, "race != ''").values():
        players: set[str] = set()
        labels: set[str] = set()
        for table_id, record in race.items():
            with suppress(*UNREADABLE):
                name, character = (cleaned(record["seats"][0][k]) for k in ("name", "character"))
                shown = name or character.title()
                label = numbered(shown, labels)
                if folded(name) in players:
                    _rewrite(rows, table_id, record, name if label == shown else label, attempt=1)
                    rows("UPDATE games SET guest = id WHERE id = ?", table_id)
                    rows("UPDATE results SET player = char(10) || ?1 WHERE game_id = ?1", table_id)
                players.add(folded(name))


def _limit_marks(rows: Query) -> None:
    """Imports could hold any number. A game must export as a file that can be read."""
    for table_id, record in _records(rows, """record LIKE '%"claimed": true%'""")[""].items():
        with suppress(*UNREADABLE):
            marks, least = record["marks"], {"undos": 0, "attempt": 1}
            limited = {name: min(max(marks[name], least[name]), 10**9) for name in least}
            if marks | limited != marks:
                _rewrite(rows, table_id, record, cleaned(record["seats"][0]["name"]), **limited)
