"""The server's side of rooms: changing one, and what its members are told about it."""

from asyncio import sleep, to_thread
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from starlette.exceptions import HTTPException

from windfall.core.plain import plain
from windfall.tables.folder import StorageError
from windfall.tables.results import with_places
from windfall.tables.room import Room
from windfall.tables.rooms import Rooms
from windfall.tables.store import Missing
from windfall.tables.table import Table
from windfall.web.hall import Hall
from windfall.web.rates import Allowance
from windfall.web.site import Site, qr_rows

WRONG_CODES = (0.5, 40)
"""Wrong room codes from one address: so many a second, after so many at once."""
LONGEST_WAIT = 10


class Lobby:
    def __init__(self, hall: Hall, site: Site) -> None:
        self.hall, self.site, self.rooms = hall, site, Rooms(hall.store)
        self._guesses = Allowance(*WRONG_CODES)

    async def find(self, code: str, address: str) -> Room:
        """After many wrong codes an address waits its turn. A QR code never has to."""
        wait = self._guesses.wait(address)
        if wait > LONGEST_WAIT:
            raise HTTPException(429, "too many wrong codes: wait a little, or scan the QR code")
        self._guesses.spend(address)
        await sleep(wait)
        room = await self.hall.stored(self.rooms.with_code, code)
        if room is None:
            raise HTTPException(404, "no room has that code")
        self._guesses.spend(address, -1)
        return room

    async def change(self, job: Callable[..., Room], room_id: str, *arguments: object) -> Room:
        def before_and_after() -> tuple[Room, Room]:
            return self.rooms.load(room_id), job(room_id, *arguments)

        before, room = await self.hall.stored(before_and_after)
        self.hall.refresh(*before.tables, *room.tables, room_id)
        await self.tables(room)  # This sets any slow bots thinking.
        return room

    async def tables(self, room: Room) -> dict[str, Table]:
        found = {}
        for table_id in room.tables:
            with suppress(Missing, StorageError):
                found[table_id] = await self.hall.table(table_id)
        return found

    async def describe(self, room: Room, address: str | None = None) -> dict[str, Any]:
        """Public facts only. A race shows no score and no orchard until everyone has finished."""
        tables, address = await self.tables(room), address or self.site.address()
        over = bool(tables) and all(table.over for table in tables.values())
        places = []
        for number, place in enumerate(room.places):
            line = {"id": place.id, "vacant": place.vacant, **vars(place.seat)}
            table_id, seat = room.where(number) if tables else ("", 0)
            if table := tables.get(table_id):
                line |= {
                    "table": table_id,
                    "seat": seat,
                    "over": table.over,
                    "moving": table.mover == seat,
                }
                line["turns"] = sum(state.turn == seat for state in table.state.line()[:-1])
                if over or not room.race:
                    line["score"] = table.state.scores[seat]
            places.append(line)
        return {
            **{
                name: getattr(room, name)
                for name in ("id", "game", "group", "number", "code", "race", "capacity")
            },
            "phase": "over" if over else "playing" if tables else "waiting",
            "places": places,
            "results": _race_results(list(tables.values())) if over and room.race else None,
            "shared": self.site.shared,
            "address": address,
            "qr": await to_thread(qr_rows, f"{address}/#/room/{room.id}?key={room.watch_token}"),
        }


def _race_results(tables: list[Table]) -> list[dict[str, Any]]:
    return with_places(
        [
            dict(zip(("score", "tokens", "dice"), table.game.standing(table.state), strict=True))
            | {"seat": vars(table.seats[0]), "scene": plain(table.state.scene(None))}
            for table in tables
        ]
    )
