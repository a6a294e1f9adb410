"""The store: every game, kept as its record. The database alone says what a game's state is."""

import json
import zlib
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from windfall.core.errors import WindfallError
from windfall.core.records import record_from
from windfall.core.seats import Marks, Seat, SeatedChild
from windfall.tables.database import Database
from windfall.tables.errors import Damaged, Missing
from windfall.tables.table import Table, player_of

TABLES_IN_MEMORY = 1000


class Row(NamedTuple):
    """The columns that make a table."""

    record: str
    version: int
    room: str
    race: str
    group: str
    guest: str
    followed_by: str
    children: tuple[SeatedChild, ...]


class Replays:
    """Saves replaying a record that has not changed. Keyed on the whole row, it is never stale."""

    def __init__(self) -> None:
        self._tables: OrderedDict[str, tuple[Row, Table]] = OrderedDict()

    def table(self, table_id: str, row: Row) -> Table:
        known, table = self._tables.get(table_id, (None, None))
        if table is None or known != row:
            table = _replayed(table_id, row)
        self.keep(row, table)
        return table

    def keep(self, row: Row, table: Table) -> None:
        self._tables[table.id] = row, table
        self._tables.move_to_end(table.id)
        if len(self._tables) > TABLES_IN_MEMORY:
            self._tables.popitem(last=False)


def _replayed(table_id: str, row: Row) -> Table:
    text, version, room, race, group, guest, followed_by, children = row
    try:
        table = Table.from_record(record_from(json.loads(text)))
        version = int(version)
    except WindfallError as error:
        raise Damaged(f"this stored game is damaged: {error}") from error
    except (ValueError, TypeError, RecursionError) as error:
        raise Damaged("this stored game is damaged: its record cannot be read") from error
    table = replace(table, id=table_id, version=version, children=children, followed_by=followed_by)
    return replace(table, room=room, race=race, group=group, guest=guest)


class Summary(NamedTuple):
    """What a list of games says of one, stored so that listing replays nothing."""

    game: str
    over: bool
    deal: str | None
    seats: tuple[Seat, ...]
    marks: Marks
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    options: Mapping[str, object]
    settings: Mapping[str, bool]

    @classmethod
    def of(cls, table: Table) -> "Summary":
        about = table.game.name, table.over, table.deal, table.seats, table.marks
        state = table.state
        return cls(*about, state.scores, state.winners, state.options.as_dict(), table.settings)

    @classmethod
    def read(cls, text: str) -> "Summary":
        game, over, deal, seats, marks, scores, winners, *choices = json.loads(text)
        seats = tuple(Seat(**seat) for seat in seats)
        return cls(game, over, deal, seats, Marks(**marks), tuple(scores), tuple(winners), *choices)


class Entry(NamedTuple):
    id: str
    game: str
    updated: float
    over: bool
    room: str
    race: str
    player: str
    summary: Summary | None
    """None if the game is damaged."""


def _checksum(summary: object, record: object) -> int:
    return zlib.crc32(f"{summary}{record}".encode())


class Store:
    """The database for the length of one transaction."""

    def __init__(self, database: Database, replays: Replays, now: float) -> None:
        self.rows, self._replays, self.now = database.rows, replays, now
        self.changed: set[str] = set()
        """The ids of the rooms that changed, and of the tables whose access did."""
        self.written: dict[str, Table] = {}
        self.tables: dict[str, Table] = {}
        """Each table that was read or written, as it now stands."""

    def load(self, table_id: str) -> Table:
        query = (
            "SELECT record, version, room, race, class, guest, followed_by FROM games WHERE id = ?"
        )
        for columns in self.rows(query, table_id):
            row = Row._make((*columns, self._children(table_id)))
            table = self.tables[table_id] = self._replays.table(table_id, row)
            return table
        raise Missing

    def _children(self, table_id: str) -> tuple[SeatedChild, ...]:
        rows = self.rows(
            "SELECT seat, id, helps FROM child_seats JOIN children ON id = child_id"
            " WHERE game_id = ? ORDER BY seat",
            table_id,
        )
        return tuple(SeatedChild(seat, child, tuple(helps.split())) for seat, child, helps in rows)

    def load_sound(self, condition: str, *values: object) -> list[Table]:
        """The tables that meet a condition, oldest first, less any that are damaged."""
        ids = self.rows(f"SELECT id FROM games WHERE {condition} ORDER BY rowid", *values)
        return [table for (table_id,) in ids if (table := self.find(table_id))]

    def find(self, table_id: str) -> Table | None:
        """None if the table is deleted or damaged."""
        try:
            return self.load(table_id)
        except (Missing, Damaged):
            return None

    def has(self, table_id: str) -> bool:
        return bool(self.rows("SELECT 1 FROM games WHERE id = ?", table_id))

    def add(self, table: Table) -> None:
        self.rows(
            "INSERT INTO games (id, game, created, room, race, class, guest,"
            " version, updated, over, deal, summary, record, checksum)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(table.id, table.game.name, self.now, table.room, table.race, table.group),
            *(table.guest, *self._columns(table)),
        )
        for child in table.children:
            self.rows("INSERT INTO child_seats VALUES (?, ?, ?)", table.id, child.seat, child.id)

    def update(self, table: Table) -> None:
        """Replace a table that was loaded in this transaction, so that no other change is lost."""
        assert table.id in self.tables
        self.rows(
            "UPDATE games SET version = ?, updated = ?, over = ?, deal = ?, summary = ?,"
            " record = ?, checksum = ? WHERE id = ?",
            *(*self._columns(table), table.id),
        )

    def correct(self, table: Table) -> None:
        """An update that is not play, so the game keeps its place among the past games."""
        ((updated,),) = self.rows("SELECT updated FROM games WHERE id = ?", table.id)
        self.update(table)
        self.rows("UPDATE games SET updated = ? WHERE id = ?", updated, table.id)

    def last_played(self, table_id: str) -> float:
        ((updated,),) = self.rows("SELECT CAST(updated AS REAL) FROM games WHERE id = ?", table_id)
        return self._possible(updated)

    def backdate(self, table_id: str, last_played: float) -> None:
        self.rows(
            "UPDATE games SET updated = ? WHERE id = ?", self._possible(last_played), table_id
        )

    def _possible(self, moment: float) -> float:
        """A date in the future would hold a game at the top of the past games."""
        return min(max(moment, 0), self.now)

    def note_rematch(self, table_id: str, following_id: str) -> None:
        self.rows("UPDATE games SET followed_by = ? WHERE id = ?", following_id, table_id)
        self.changed.add(table_id)

    def _columns(self, table: Table) -> tuple[object, ...]:
        summary = json.dumps(Summary.of(table), default=vars)
        record = table.record().write(indent=None)
        place = table.room, table.race, table.group, table.guest
        row = Row(record, table.version, *place, table.followed_by, table.children)
        self._replays.keep(row, table)
        self.tables[table.id] = self.written[table.id] = table
        self.changed.add(table.room)
        checksum = _checksum(summary, record)
        return table.version, self.now, table.over, table.deal, summary, record, checksum

    def delete(self, table_id: str) -> None:
        rooms = self.rows("SELECT room FROM games WHERE id = ?", table_id)
        if not rooms:
            raise Missing
        self.rows("DELETE FROM games WHERE id = ?", table_id)
        self.tables.pop(table_id, None)
        self.changed |= {table_id, rooms[0][0]}

    def unfinished(self) -> int:
        return int(self.rows("SELECT count(*) FROM games WHERE NOT over")[0][0])

    def is_running(self, race: str) -> bool:
        """Whether this is a race that someone has yet to finish."""
        query = "SELECT 1 FROM games WHERE race = ? AND NOT over LIMIT 1"
        return bool(race and self.rows(query, race))

    def is_paused(self, room: str) -> bool:
        """Whether this is a class that its teacher has paused."""
        return bool(room and self.rows("SELECT 1 FROM classes WHERE id = ? AND paused", room))

    def history(self, limit: int, offset: int = 0) -> list[Entry]:
        """The latest played first."""
        rows = self.rows(
            "SELECT id, CAST(game AS TEXT) AS game, CAST(updated AS REAL) AS updated, over, room,"
            " race, guest, summary, record, checksum FROM games"
            " ORDER BY games.updated DESC LIMIT ? OFFSET ?",
            limit,
            offset,
        )
        return [self._entry(row) for row in rows]

    def _entry(self, row: Any) -> Entry:
        table_id, game, updated, over, room, race, guest, text, record, checksum = row
        if checksum == _checksum(text, record):
            summary = Summary.read(text)
        elif table := self.find(table_id):
            summary = Summary.of(table)
        else:
            return Entry(table_id, game, updated, bool(over), room, race, "", None)
        player = player_of(summary.seats[0], guest)
        return Entry(table_id, summary.game, updated, summary.over, room, race, player, summary)
