"""Database 1."""

from collections.abc import Callable
from typing import Any

Query = Callable[..., list[Any]]

_STATEMENTS = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        version INTEGER NOT NULL,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        over INTEGER NOT NULL,
        deal TEXT,
        room TEXT NOT NULL,
        race TEXT NOT NULL,
        summary TEXT NOT NULL,
        record TEXT NOT NULL
    )""",
    "CREATE INDEX games_by_time ON games (updated)",
    """CREATE TABLE tokens (
        digest TEXT NOT NULL,
        game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        PRIMARY KEY (game_id, digest)
    )""",
    """CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        class TEXT NOT NULL,
        room TEXT NOT NULL
    )""",
    "CREATE INDEX games_by_room ON games (room)",
    "CREATE INDEX games_in_play ON games (race) WHERE NOT over",
    "CREATE INDEX games_by_deal ON games (deal, over)",
    """CREATE TABLE meetings (
        deal TEXT NOT NULL,
        player TEXT NOT NULL,
        attempts INTEGER NOT NULL,
        known INTEGER NOT NULL,
        PRIMARY KEY (deal, player)
    )""",
    """CREATE TABLE results (
        game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        deal TEXT NOT NULL,
        cards INTEGER NOT NULL,
        player TEXT NOT NULL,
        name TEXT NOT NULL,
        finished REAL NOT NULL,
        score INTEGER NOT NULL,
        tokens INTEGER NOT NULL,
        dice INTEGER NOT NULL,
        ranked INTEGER NOT NULL,
        claimed INTEGER NOT NULL,
        marks TEXT NOT NULL
    )""",
    "CREATE INDEX results_by_deal ON results (deal)",
    "CREATE INDEX results_by_player ON results (player, cards, finished, claimed, score, deal)",
    """CREATE TABLE seasons (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        created REAL NOT NULL,
        deals TEXT NOT NULL
    )""",
    """CREATE TABLE season_games (
        season_id TEXT NOT NULL REFERENCES seasons ON DELETE CASCADE,
        player TEXT NOT NULL,
        place INTEGER NOT NULL,
        game_id TEXT UNIQUE REFERENCES games ON DELETE SET NULL,
        score INTEGER
    )""",
    """CREATE TABLE solutions (
        deal TEXT PRIMARY KEY,
        score INTEGER NOT NULL,
        steps TEXT NOT NULL
    )""",
)


def migrate(rows: Query) -> None:
    for statement in _STATEMENTS:
        rows(statement)
