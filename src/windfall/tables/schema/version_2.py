"""Database 2: results name their game, players are told apart, games leave rooms, children stay."""

import json
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from windfall.core.records import MARK_LIMITS, Record, record_from
from windfall.core.seats import Marks, Seat, clean_name, player_key, told_apart
from windfall.tables.schema.version_1 import Query

_UNREADABLE = (ValueError, TypeError, KeyError, RecursionError)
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
            *(deal, player if player == "\n" else player_key(str(player)), attempts, known),
        )
    rows("DROP TABLE meetings")
    _respell(rows, "results", "player", player_key)
    _respell(rows, "season_games", "player", player_key)
    _respell(rows, "results", "name", clean_name)
    _respell(rows, "seasons", "name", clean_name)


def _respell(rows: Query, table: str, column: str, spell: Callable[[str], str]) -> None:
    for (old,) in rows(f"SELECT DISTINCT {column} FROM {table}"):
        with suppress(*_UNREADABLE):
            if (new := spell(old)) != old:
                rows(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", new, old)


def _records(rows: Query, condition: str) -> dict[str, dict[str, Record]]:
    """The readable records among these games, by race and then by id."""
    races: dict[str, dict[str, Record]] = defaultdict(dict)
    query = f"SELECT id, race, record FROM games WHERE {condition} ORDER BY rowid"
    for table_id, race, text in rows(query):
        with suppress(*_UNREADABLE):
            if (record := record_from(json.loads(text))).seats:
                races[race][table_id] = record
    return races


def _rewrite(rows: Query, table_id: str, record: Record, seat: Seat, marks: Marks) -> None:
    record = replace(record, seats=(seat, *record.seats[1:]), marks=marks)
    rows("UPDATE games SET record = ? WHERE id = ?", record.write(indent=None), table_id)
    rows(
        "UPDATE results SET name = ?, marks = ?, ranked = ? WHERE game_id = ?",
        *(seat.name, json.dumps(vars(marks)), marks.ranked, table_id),
    )


def _tell_racers_apart(rows: Query) -> None:
    """A race's deal is new, so a second attempt at it was a namesake's first."""
    for race in _records(rows, "race != ''").values():
        seats = told_apart([record.seats[0] for record in race.values()], unnamed_too=True)
        players = set()
        for (table_id, record), seat in zip(race.items(), seats, strict=True):
            if (player := player_key(record.seats[0].name)) in players:
                _rewrite(rows, table_id, record, seat, replace(record.marks, attempt=1))
                rows("UPDATE games SET guest = id WHERE id = ?", table_id)
                rows("UPDATE results SET player = char(10) || game_id WHERE game_id = ?", table_id)
            players.add(player)


def _limit_marks(rows: Query) -> None:
    """Imports could hold any number. A game must export as a file that can be read."""
    imported = _records(rows, """record LIKE '%"claimed": true%'""")[""]
    for table_id, record in imported.items():
        limited = partial(_limited, record.marks)
        marks = replace(record.marks, undos=limited("undos"), attempt=limited("attempt"))
        if marks != record.marks:
            _rewrite(rows, table_id, record, record.seats[0], marks)


def _limited(marks: Marks, name: str) -> int:
    least, most = MARK_LIMITS[name]
    return int(min(max(getattr(marks, name), least), most))
