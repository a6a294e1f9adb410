"""Everything in one file, and back again. It is the file that `windfall backup` writes."""

from functools import partial
from typing import TypedDict

from windfall.app import marking
from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.app.wire import Download
from windfall.core.errors import WindfallError
from windfall.core.files import MEGABYTE
from windfall.core.refusals import worded
from windfall.tables import copies
from windfall.tables.database import Database
from windfall.tables.store import Store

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
    ((games, children, seasons, last_played),) = database.rows(
        "SELECT count(*), (SELECT count(*) FROM children), (SELECT count(*) FROM seasons),"
        " max(CAST(updated AS REAL)) FROM games"
    )
    return {"games": games, "children": children, "seasons": seasons, "last_played": last_played}


async def _contents(app: App, data: bytes) -> copies.Contents:
    if len(data) > LARGEST_BACKUP:
        raise WindfallError(
            worded(
                "file.large",
                f"the file is too large: a backup is at most {LARGEST_BACKUP >> 20} MB",
                most=LARGEST_BACKUP >> 20,
            )
        )
    return await app.platform.aside(partial(copies.read_contents, data))


@for_host
async def check_backup(app: App, caller: Caller, data: bytes) -> BackupCheck:
    contents = await _contents(app, data)
    dates = (game["updated"] for game in contents["games"] if isinstance(game["updated"], float))
    backup = Holdings(
        games=len(contents["games"]),
        children=len(contents["children"]),
        seasons=len(contents["seasons"]),
        last_played=max(dates, default=None),
    )
    return {"backup": backup, "here": await app.platform.transact(_holdings, writes=False)}


@for_host
async def back_up(app: App, caller: Caller) -> Download:
    data = await app.platform.transact(copies.as_bytes, writes=False)
    name = f"windfall-{app.today().isoformat()}.sqlite3"
    return {"name": name, "media_type": "application/vnd.sqlite3", "data": data}


@for_host
async def restore(app: App, caller: Caller, data: bytes) -> Restored:
    """Replace everything with a backup's contents, or if it is not sound, nothing."""
    contents = await _contents(app, data)

    def replace_all(store: Store) -> None:
        copies.replace_contents(store, contents)
        if not app.has_rooms:
            _leave_rooms(store)

    await app.write(replace_all)
    app.changes.publish_all()
    return {"games": len(contents["games"])}


def _leave_rooms(store: Store) -> None:
    """With no server, a room's games become the host's, to go on with or to delete."""
    running = "race != '' AND race IN (SELECT race FROM games WHERE NOT over)"
    finishers = [table.id for table in store.load_sound(f"over AND {running}")]
    store.rows(f"UPDATE games SET race = '' WHERE {running}")
    store.rows("UPDATE games SET room = '' WHERE room != ''")
    store.rows("DELETE FROM rooms")
    store.rows("DELETE FROM classes")
    for table_id in finishers:
        marking.save(store, store.load(table_id))
