"""Stored rooms. Each change to one, its tables and its tokens is a single transaction."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from windfall import games
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.records import check_settings
from windfall.core.seats import Seat
from windfall.tables.folder import StorageError
from windfall.tables.room import Place, Room, new_code
from windfall.tables.store import Missing, Store
from windfall.tables.table import Table, new_id
from windfall.tables.tokens import ONLOOKER, digest

MOST_ROOMS = 300


class Rooms:
    def __init__(self, store: Store) -> None:
        self.store, self.database = store, store.database

    def open(
        self, game: str, options: Mapping[str, Any], settings: Mapping[str, bool], count: int
    ) -> list[Room]:
        games.find(game).options.read(options)
        group = new_id()
        rooms = [Room(game, options, check_settings(settings), group, n + 1) for n in range(count)]
        with self.database.transaction() as connection:
            taken = {code for (code,) in connection.execute("SELECT code FROM rooms")}
            if len(taken) + count > MOST_ROOMS:
                raise BadOption(f"at most {MOST_ROOMS} rooms can be open: close some first")
            for number, room in enumerate(rooms):
                while room.code in taken:
                    room = rooms[number] = replace(room, code=new_code())
                taken.add(room.code)
                connection.execute(
                    "INSERT INTO rooms VALUES (?, ?, ?, ?)",
                    (room.id, room.code, group, room.write()),
                )
        return rooms

    def _where(self, condition: str, *values: object) -> list[Room]:
        rooms = []
        for (text,) in self.database.rows(
            f"SELECT room FROM rooms WHERE {condition} ORDER BY rowid", *values
        ):
            with suppress(ValueError, TypeError, KeyError):  # One damaged room hides no other.
                rooms.append(Room.read(text))
        return rooms

    def listed(self) -> list[Room]:
        return self._where("1")

    def load(self, room_id: str) -> Room:
        for room in self._where("id = ?", room_id):
            return room
        raise Missing("room")

    def with_code(self, code: str) -> Room | None:
        letters = "".join(filter(str.isalpha, code)).upper()
        return next(iter(self._where("code = ?", letters)), None)

    def tables(self, room: Room) -> list[Table]:
        """The room's latest tables, less any that are deleted or damaged."""
        found = []
        for table_id in room.tables:
            with suppress(Missing, StorageError):
                found.append(self.store.load(table_id))
        return found

    def _playing(self, room: Room) -> bool:
        return any(not table.over for table in self.tables(room))

    @contextmanager
    def _editing(self, room_id: str) -> Iterator[Room]:
        with self.database.transaction():
            yield self.load(room_id)

    def _save(self, room: Room) -> Room:
        with self.database.transaction() as connection:
            connection.execute("UPDATE rooms SET room = ? WHERE id = ?", (room.write(), room.id))
            _issue_tokens(connection, room)
        return room

    def _between_games(self, room: Room) -> Room:
        """The room, ready to gain or lose a place. The last game is no guide to the next then."""
        if self._playing(room):
            raise IllegalStep("a game is in play in this room: wait for it to end")
        return replace(room, tables=())

    def join(self, room_id: str, seat: Seat, token: str = "") -> Room:
        """Add a place at the end, for a bot or for the person who holds `token`."""
        with self._editing(room_id) as room:
            if seat.bot:
                games.find(room.game).bot(seat.bot)
            if len(room.places) == room.capacity:
                raise IllegalStep(f"this room is full: it has {room.capacity} places")
            if not room.race and seat.character in {
                place.seat.character or None for place in room.places
            }:
                raise IllegalStep("someone has just picked that character: pick another")
            place = Place(seat, token and digest(token))
            return self._save(self._between_games(room).with_place(len(room.places), place))

    def claim(self, room_id: str, place_id: str, token: str) -> Room:
        """Give a place that is waiting for a device to the holder of `token`."""
        with self._editing(room_id) as room:
            number = room.find(place_id)
            if not room.places[number].vacant:
                raise IllegalStep("someone has that place already")
            return self._save(
                room.with_place(number, replace(room.places[number], holder=digest(token)))
            )

    def hand_over(self, room_id: str, place_id: str, bot: str) -> Room:
        """Take a place from its token, and give it to a bot or leave it for a new device."""
        with self._editing(room_id) as room:
            number = room.find(place_id)
            seat = replace(room.places[number].seat, bot=bot)
            if bot:
                games.find(room.game).bot(bot)
            for table in self.tables(room):
                table_id, at = room.where(number)
                if table.id == table_id and not table.over:
                    self.store.update(table, table.reseated(at, seat))
            return self._save(room.with_place(number, Place(seat)))

    def remove(self, room_id: str, place_id: str) -> Room:
        with self._editing(room_id) as room:
            return self._save(self._between_games(room).with_place(room.find(place_id), None))

    def start(self, room_id: str, first: int | None) -> Room:
        """Begin the first game, or a rematch."""
        with self._editing(room_id) as room:
            last = next(iter(self.tables(room)), None)
            tables = self._between_games(room).deal_tables(last, first)
            for table in tables:
                self.store.add(table)
            return self._save(replace(room, tables=tuple(table.id for table in tables)))

    def close(self, group: str, with_games: bool) -> tuple[list[str], list[str]]:
        """Close a group of rooms. Returns their ids, and the ids of all their games.

        A finished game stays in the history unless `with_games`. One in play is deleted.
        """
        in_group = "room IN (SELECT id FROM rooms WHERE class = :group)"
        unfinished = "(NOT over OR race IN (SELECT race FROM games WHERE race != '' AND NOT over))"
        doomed = in_group if with_games else f"{in_group} AND {unfinished}"
        with self.database.transaction() as connection:

            def run(query: str) -> list[str]:
                return [row[0] for row in connection.execute(query, {"group": group})]

            ids = (
                run("SELECT id FROM rooms WHERE class = :group"),
                run(f"SELECT id FROM games WHERE {in_group}"),
            )
            run(f"DELETE FROM tokens WHERE game_id IN (SELECT id FROM games WHERE {in_group})")
            run(f"DELETE FROM meetings WHERE deal IN (SELECT deal FROM games WHERE {doomed})")
            run(f"DELETE FROM games WHERE {doomed}")
            run("DELETE FROM rooms WHERE class = :group")
        return ids


def _issue_tokens(connection: sqlite3.Connection, room: Room) -> None:
    """Only the room's present tokens open its latest tables, and none opens an earlier one."""
    connection.execute(
        "DELETE FROM tokens WHERE game_id IN (SELECT id FROM games WHERE room = ?)", (room.id,)
    )
    rows = [(digest(room.watch_token), table_id, ONLOOKER) for table_id in room.tables]
    if room.tables:
        rows += [
            (place.holder, *room.where(n)) for n, place in enumerate(room.places) if place.holder
        ]
    connection.executemany("INSERT INTO tokens SELECT ?1, id, ?3 FROM games WHERE id = ?2", rows)
