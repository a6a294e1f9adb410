"""The store: every game, kept as its record. The database alone says what a game's state is."""

import json
import zlib
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from windfall import games
from windfall.core.crashes import is_in_rules, origin
from windfall.core.errors import WindfallError
from windfall.core.records import Record, record_from
from windfall.core.refusals import worded
from windfall.core.seats import Marks, Seat
from windfall.tables.database import Database
from windfall.tables.errors import Damaged, Missing, NotInstalled
from windfall.tables.table import Table

TABLES_IN_MEMORY = 1000

_LISTED = "NOT (pasted AND deal IN (SELECT value FROM json_each(?)))"


class Row(NamedTuple):
    """The columns that make a table."""

    record: str
    version: int
    lobby: str
    race: str
    followed_by: str
    person_ids: Mapping[int, str]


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
    text, version, lobby, race, followed_by, person_ids = row
    try:
        table = Table.from_record(record_from(json.loads(text)))
        version = int(version)
    except WindfallError as error:
        raise Damaged(f"this stored game is damaged: {error}") from error
    except Exception as error:
        if is_in_rules(error):
            raise Damaged(f"this stored game's rules raised {origin(error)}") from error
        if not isinstance(error, ValueError | TypeError | RecursionError):
            raise
        raise Damaged("this stored game is damaged: its record cannot be read") from error
    table = replace(table, id=table_id, version=version, followed_by=followed_by)
    return replace(table, lobby=lobby, race=race, person_ids=person_ids)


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
    lobby: str
    race: str
    player: str
    summary: Summary | None
    """None if the game cannot be opened, and its stored summary cannot be trusted."""
    uninstalled: bool


def _checksum(summary: object, record: object) -> int:
    return zlib.crc32(f"{summary}{record}".encode())


class Store:
    """The database for the length of one transaction."""

    def __init__(self, database: Database, replays: Replays, now: float) -> None:
        self.rows, self._replays, self.now = database.rows, replays, now
        self.changed: set[str] = set()
        """The ids of the lobbies that changed, and of the tables whose access did."""
        self.written: dict[str, Table] = {}
        self.touched: dict[str, Table] = {}
        """Each table that was read or written, as it now stands."""

    def load(self, table_id: str) -> Table:
        query = "SELECT record, version, lobby, race, followed_by FROM games WHERE id = ?"
        for columns in self.rows(query, table_id):
            seats = self.rows("SELECT seat, person_id FROM seats WHERE game_id = ?", table_id)
            row = Row._make((*columns, dict(seats)))
            try:
                table = self.touched[table_id] = self._replays.table(table_id, row)
            except Damaged as error:
                if not (record := self.without_rules(table_id)):
                    raise
                why = f"{games.why_absent(record.game)}; this stored game is kept as it is"
                raise NotInstalled(worded("game.uninstalled", why, name=record.game)) from error
            return table
        raise Missing

    def without_rules(self, table_id: str) -> Record | None:
        """A game's record, if all that seems wrong with it is that its package is not here."""
        for game, text in self.rows("SELECT game, record FROM games WHERE id = ?", table_id):
            with suppress(ValueError, TypeError, RecursionError):
                if (
                    games.why_absent(game)
                    and (record := record_from(json.loads(text))).game == game
                ):
                    return record
        return None

    def _ids(self, condition: str, *values: object) -> list[str]:
        """Oldest first."""
        query = f"SELECT id FROM games WHERE {condition} ORDER BY rowid"
        return [table_id for (table_id,) in self.rows(query, *values)]

    def sound(self, ids: Iterable[str]) -> list[Table]:
        """These tables, less any that are deleted or damaged."""
        return [table for table_id in ids if (table := self.find(table_id))]

    def of_lobby(self, lobby: str) -> list[str]:
        return self._ids("lobby != '' AND lobby = ?", lobby)

    def of_race(self, race: str) -> list[Table]:
        return self.sound(self._ids("race != '' AND race = ?", race))

    def unfinished_on(self, game: str, deal: str) -> list[Table]:
        return self.sound(self._ids("game = ? AND deal = ? AND NOT over", game, deal))

    def unfinished_from(self, game: str, first_card: int) -> list[Table]:
        """Those whose deal begins so, or is not known."""
        condition = "game = ? AND NOT over AND (deal IS NULL OR deal LIKE ?)"
        return self.sound(self._ids(condition, game, f"{first_card} %"))

    def seats_of(self, person_id: str) -> dict[str, int]:
        """A person's seat in each of their games."""
        return dict(self.rows("SELECT game_id, seat FROM seats WHERE person_id = ?", person_id))

    def played_with(self, person_id: str) -> list[tuple[str, str]]:
        """Each game that a person shares with another, and that other's id."""
        return self.rows(
            "SELECT game_id, person_id FROM seats WHERE person_id != ?1"
            " AND game_id IN (SELECT game_id FROM seats WHERE person_id = ?1)",
            person_id,
        )

    def to_go_on_with(self, person_id: str) -> dict[str, str]:
        """By game, the id of a person's latest, if it is not over."""
        # SQLite takes the other columns from the row that has the maximum.
        latest = self.rows(
            "SELECT game, id, over, max(updated) FROM games JOIN seats ON game_id = id"
            " WHERE person_id = ? GROUP BY game",
            person_id,
        )
        return {game: table_id for game, table_id, over, _ in latest if not over}

    def unfinished_by(self, game: str, person_id: str, limit: int) -> list[Table]:
        """A person's games outside any lobby, the latest played first."""
        rows = self.rows(
            "SELECT id FROM games JOIN seats ON game_id = id WHERE game = ? AND person_id = ?"
            " AND NOT over AND lobby = '' ORDER BY updated DESC LIMIT ?",
            *(game, person_id, limit),
        )
        return self.sound(table_id for (table_id,) in rows)

    def finished_by(self, game: str, person_ids: list[str], limit: int) -> list[str]:
        """The latest finished games in which these people sat, and no others."""
        rows = self.rows(
            "WITH these AS (SELECT value FROM json_each(?2))"
            " SELECT id FROM games JOIN seats ON game_id = id WHERE game = ?1 AND over"
            " AND id IN (SELECT game_id FROM seats WHERE person_id IN these)"
            " GROUP BY id HAVING count(*) = ?3 AND min(person_id IN these)"
            " ORDER BY updated DESC, games.rowid DESC LIMIT ?4",
            *(game, json.dumps(person_ids), len(person_ids), limit),
        )
        return [table_id for (table_id,) in rows]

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
            "INSERT INTO games (id, game, created, lobby, race,"
            " version, updated, over, deal, summary, record, checksum)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(table.id, table.game.name, self.now, table.lobby, table.race, *self._columns(table)),
        )
        self._seat(table)

    def copy(self, table: Table, copy_id: str) -> None:
        """Store a game again under another id, as begun and last played when it was."""
        self.add(replace(table, id=copy_id))
        self.rows(
            "UPDATE games SET (created, updated) ="
            " (SELECT created, updated FROM games WHERE id = ?) WHERE id = ?",
            *(table.id, copy_id),
        )

    def update(self, table: Table) -> None:
        """Replace a table that was loaded in this transaction, so that no other change is lost."""
        if self.touched[table.id].person_ids != table.person_ids:
            self.rows("DELETE FROM seats WHERE game_id = ?", table.id)
            self._seat(table)
        self.rows(
            "UPDATE games SET version = ?, updated = ?, over = ?, deal = ?, summary = ?,"
            " record = ?, checksum = ?, pasted = pasted AND ? WHERE id = ?",
            *(*self._columns(table), table.over, table.id),
        )

    def _seat(self, table: Table) -> None:
        for seat, person_id in table.person_ids.items():
            self.rows("INSERT INTO seats VALUES (?, ?, ?)", table.id, seat, person_id)

    def correct(self, table: Table) -> None:
        """An update that is not play, so the game keeps its place among the past games."""
        ((updated,),) = self.rows("SELECT updated FROM games WHERE id = ?", table.id)
        self.update(table)
        self.rows("UPDATE games SET updated = ? WHERE id = ?", updated, table.id)

    def note_pasted(self, table_id: str) -> None:
        """It came as a result code. Taking it back from its end makes it a game like any other."""
        self.rows("UPDATE games SET pasted = 1 WHERE id = ?", table_id)

    def is_pasted(self, table_id: str) -> bool:
        return bool(self.rows("SELECT 1 FROM games WHERE id = ? AND pasted", table_id))

    def pasted_on(self, deals: Iterable[str]) -> list[str]:
        among = "pasted AND deal IN (SELECT value FROM json_each(?))"
        return self._ids(among, json.dumps(list(deals)))

    def begun(self, table_id: str) -> float:
        ((created,),) = self.rows("SELECT CAST(created AS REAL) FROM games WHERE id = ?", table_id)
        return self._possible(created)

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
        row = Row(
            record, table.version, table.lobby, table.race, table.followed_by, table.person_ids
        )
        # A thread's results would push out the games in play, and keep the collector busy.
        if not (table.over and table.marks.claimed):
            self._replays.keep(row, table)
        self.touched[table.id] = self.written[table.id] = table
        self.changed.add(table.lobby)
        checksum = _checksum(summary, record)
        return table.version, self.now, table.over, table.deal, summary, record, checksum

    def delete(self, table_id: str) -> str:
        """Returns the race that it was part of, if any."""
        for lobby, race in self.rows("SELECT lobby, race FROM games WHERE id = ?", table_id):
            self.rows("DELETE FROM games WHERE id = ?", table_id)
            self.touched.pop(table_id, None)
            self.changed |= {table_id, lobby}
            return str(race)
        raise Missing

    def release(self, table_id: str, from_race: bool = False) -> None:
        """A lobby's game becomes the host's, like any other."""
        query = "UPDATE games SET lobby = '', race = CASE WHEN ? THEN '' ELSE race END WHERE id = ?"
        self.rows(query, from_race, table_id)
        self.changed.add(table_id)

    def count(self, but: Iterable[str] = ()) -> tuple[int, float | None]:
        """How many games `history` has, and when the latest was played."""
        query = f"SELECT count(*), max(CAST(updated AS REAL)) FROM games WHERE {_LISTED}"
        ((count, latest),) = self.rows(query, json.dumps(list(but)))
        return count, latest

    def unfinished(self) -> int:
        return int(self.rows("SELECT count(*) FROM games WHERE NOT over")[0][0])

    def is_running(self, race: str) -> bool:
        """Whether this is a race that someone has yet to finish."""
        query = "SELECT 1 FROM games WHERE race = ? AND NOT over LIMIT 1"
        return bool(race and self.rows(query, race))

    def history(self, limit: int, offset: int = 0, but: Iterable[str] = ()) -> list[Entry]:
        """The latest played first, and then the pasted results, `but` for those on these deals."""
        rows = self.rows(
            "SELECT id, CAST(game AS TEXT) AS game, CAST(updated AS REAL) AS updated, over, lobby,"
            " race, coalesce((SELECT person_id FROM seats WHERE game_id = id AND seat = 0), ''),"
            f" summary, record, checksum FROM games WHERE {_LISTED}"
            " ORDER BY pasted = 0 DESC, games.updated DESC LIMIT ? OFFSET ?",
            *(json.dumps(list(but)), limit, offset),
        )
        return [self._entry(row) for row in rows]

    def _entry(self, row: Any) -> Entry:
        table_id, game, updated, over, lobby, race, player, text, record, checksum = row
        absent = bool(games.why_absent(game) and self.without_rules(table_id))
        if checksum == _checksum(text, record):
            summary = Summary.read(text)
        elif table := self.find(table_id):
            summary = Summary.of(table)
        else:
            return Entry(table_id, game, updated, bool(over), lobby, race, player, None, absent)
        game, over = summary.game, summary.over
        return Entry(table_id, game, updated, over, lobby, race, player, summary, absent)
