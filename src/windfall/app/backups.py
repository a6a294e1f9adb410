"""Everything in one file, and back again. It is the file that `windfall backup` writes."""

from collections.abc import Callable
from typing import TypedDict, TypeVar

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.lobby import hosting
from windfall.app.lobby.store import headings
from windfall.app.operations import for_host
from windfall.app.orchard import stored_seasons
from windfall.app.people import store as people
from windfall.app.wire import Download
from windfall.core.errors import WindfallError
from windfall.core.files import MEGABYTE
from windfall.core.refusals import worded
from windfall.tables import copies, results
from windfall.tables.database import Database
from windfall.tables.store import Replays, Store

T = TypeVar("T")

LARGEST_BACKUP = 256 * MEGABYTE


class Restored(TypedDict):
    games: int


class Holdings(TypedDict):
    games: int
    children: int
    seasons: int
    last_played: float | None


class BackupCheck(TypedDict):
    backup: Holdings
    here: Holdings
    """What a restore would replace."""


def _holdings(database: Database) -> Holdings:
    store = Store(database, Replays(), 0)
    games, last_played = store.count()
    children, seasons = len(people.in_circle(store, people.CHILDREN)), stored_seasons.count(store)
    return {"games": games, "children": children, "seasons": seasons, "last_played": last_played}


async def _look_into(app: App, data: bytes, look: Callable[[Database], T]) -> T:
    if len(data) > LARGEST_BACKUP:
        raise WindfallError(
            worded(
                "file.large",
                f"the file is too large: a backup is at most {LARGEST_BACKUP >> 20} MB",
                most=LARGEST_BACKUP >> 20,
            )
        )
    return await app.platform.aside(lambda: copies.read_backup(data, look))


@for_host
async def check_backup(app: App, caller: Caller, data: bytes) -> BackupCheck:
    backup = await _look_into(app, data, _holdings)
    return {"backup": backup, "here": await app.platform.transact(_holdings, writes=False)}


@for_host
async def back_up(app: App, caller: Caller) -> Download:
    data = await app.platform.transact(copies.as_bytes, writes=False)
    name = f"windfall-{app.today().isoformat()}.sqlite3"
    return {"name": name, "media_type": "application/vnd.sqlite3", "data": data}


@for_host
async def restore(app: App, caller: Caller, data: bytes) -> Restored:
    """Replace everything with a backup's contents, or if it is not sound, nothing."""
    contents = await _look_into(app, data, copies.contents_of)

    def replace_all(store: Store) -> None:
        copies.replace_contents(store, contents)
        if not app.has_rooms:
            _leave_rooms(store)

    await app.write(replace_all)
    app.changes.publish_all()
    return {"games": len(contents["games"])}


def _leave_rooms(store: Store) -> None:
    """With no server, a room's games become the host's, to go on with or to delete."""
    for heading in headings(store):
        tables = store.sound(store.of_lobby(heading.id))
        racing = [table for table in tables if store.is_running(table.race)]
        hosting.close(store, heading.id)
        for table in racing:
            store.release(table.id, from_race=True)
            if table.over and table.competes:
                results.keep_result(store, table)
