"""The store: every game, kept as its record, and the tokens that open its seats."""

import json
import re
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from windfall.core.errors import BadOption, BadRecord, WindfallError
from windfall.core.records import Record, read_record
from windfall.tables.database import Database
from windfall.tables.folder import StorageError
from windfall.tables.results import count_attempt, keep_result
from windfall.tables.table import Table
from windfall.tables.tokens import digest, new_token

MOST_UNFINISHED = 10_000
SUMMARY = ("seats", "marks", "shared", "scores", "winners")


class Missing(WindfallError):
    def __init__(self, what: str = "game") -> None:
        super().__init__(f"there is no such {what}; it may have been deleted")


class Stale(WindfallError):
    def __init__(self) -> None:
        super().__init__("the game has moved on since that step was chosen")


def _columns(table: Table) -> dict[str, object]:
    # The summary lets the history be listed without replaying every game.
    summary = {
        "seats": [vars(seat) for seat in table.seats],
        "marks": vars(table.marks),
        "shared": table.competes,
        "scores": table.state.scores,
        "winners": table.state.winners,
    }
    return {
        "id": table.id,
        "game": table.game.name,
        "version": table.version,
        "now": time.time(),
        "over": table.over,
        "deal": table.deal,
        "room": table.room,
        "race": table.race,
        "summary": json.dumps(summary),
        "record": table.record().write(indent=None),
    }


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder)

    def close(self) -> None:
        self.database.close()

    def add(self, table: Table) -> list[str | None]:
        """Store a new table, marked with which attempt it is. Returns each person's token."""
        tokens = [None if seat.bot else new_token() for seat in table.seats]
        with self.database.transaction() as connection:
            playing = connection.execute("SELECT count(*) FROM games WHERE NOT over").fetchone()[0]
            if playing >= MOST_UNFINISHED:
                raise BadOption(f"{MOST_UNFINISHED:,} games are unfinished: finish or delete some")
            table = count_attempt(connection, table)
            connection.execute(
                "INSERT INTO games"
                " (id, game, version, created, updated, over, deal, room, race, summary, record)"
                " VALUES (:id, :game, :version, :now, :now, :over, :deal, :room, :race,"
                " :summary, :record)",
                _columns(table),
            )
            keep_result(connection, table)
            connection.executemany(
                "INSERT INTO tokens VALUES (?, ?, ?)",
                [(digest(token), table.id, seat) for seat, token in enumerate(tokens) if token],
            )
        return tokens

    def update(self, old: Table, new: Table) -> None:
        """Replace a table, unless another program has changed it first."""
        with self.database.transaction() as connection:
            changed = connection.execute(
                "UPDATE games SET version = :version, updated = :now, over = :over, deal = :deal,"
                " summary = :summary, record = :record WHERE id = :id AND version = :old",
                _columns(new) | {"old": old.version},
            )
            if not changed.rowcount:
                raise Stale
            if not new.race:
                keep_result(connection, new)
            elif new.over and not self.racing(new):  # Until now, a result would give the deal away.
                query = "SELECT id FROM games WHERE room = ? AND race = ?"
                for (table_id,) in connection.execute(query, (new.room, new.race)).fetchall():
                    with suppress(StorageError):
                        keep_result(connection, self.load(table_id))

    def racing(self, table: Table) -> bool:
        """Whether this table is in a race that someone has yet to finish."""
        query = "SELECT 1 FROM games WHERE race = ? AND NOT over LIMIT 1"
        return bool(table.race and self.database.rows(query, table.race))

    def load(self, table_id: str) -> Table:
        rows = self.database.rows(
            "SELECT record, version, room, race FROM games WHERE id = ?", table_id
        )
        if not rows:
            raise Missing
        try:
            table = Table.from_record(read_record(str(rows[0]["record"]).encode()))
        except BadRecord as error:
            raise StorageError(f"this stored game is damaged: {error}") from error
        _, version, room, race = rows[0]
        return replace(table, id=table_id, version=version, room=room, race=race)

    def adopt(self, record: Record) -> Table:
        """Store an imported game, unless it is here already just as the record has it."""
        table = Table.from_record(record).marked(claimed=True).carried_on()
        if re.fullmatch("[0-9a-f]{16}", record.id):
            try:
                stored = self.load(record.id)
            except Missing:
                table = replace(table, id=record.id)
            except StorageError:
                pass  # The stored one is damaged, so the import goes in beside it.
            else:
                if (stored.state, stored.seats) == (table.state, table.seats):
                    return stored
        self.add(table)
        return table

    def delete(self, table_id: str) -> None:
        with self.database.transaction() as connection:
            if not connection.execute("DELETE FROM games WHERE id = ?", (table_id,)).rowcount:
                raise Missing

    def tokens(self, table_id: str) -> dict[str, int]:
        """The seat that each token's digest opens."""
        rows = self.database.rows("SELECT digest, seat FROM tokens WHERE game_id = ?", table_id)
        return {row["digest"]: row["seat"] for row in rows}

    def history(self, limit: int, offset: int = 0) -> list[dict[str, Any]]:
        """A line for each game, the latest played first."""
        rows = self.database.rows(
            "SELECT id, game, updated, over, room, summary FROM games"
            " ORDER BY updated DESC LIMIT ? OFFSET ?",
            limit,
            offset,
        )
        return [_line(dict(row)) for row in rows]


def _line(row: dict[str, Any]) -> dict[str, Any]:
    try:
        summary = json.loads(row.pop("summary"))
        return {**row, "over": bool(row["over"]), **{key: summary[key] for key in SUMMARY}}
    except (ValueError, TypeError, KeyError):
        return {**row, "damaged": True}
