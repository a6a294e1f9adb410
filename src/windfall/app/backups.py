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
from windfall.tables import copies
from windfall.tables.store import Store

LARGEST_BACKUP = 256 * MEGABYTE


class Restored(TypedDict):
    games: int


@for_host
async def back_up(app: App, caller: Caller) -> Download:
    data = await app.platform.transact(copies.as_bytes, writes=False)
    name = f"windfall-{app.today().isoformat()}.sqlite3"
    return {"name": name, "media_type": "application/vnd.sqlite3", "data": data}


@for_host
async def restore(app: App, caller: Caller, data: bytes) -> Restored:
    """Replace everything with a backup's contents, or if it is not sound, nothing."""
    if len(data) > LARGEST_BACKUP:
        raise WindfallError(f"the file is too large: a backup is at most {LARGEST_BACKUP >> 20} MB")
    contents = await app.platform.aside(partial(copies.read_contents, data))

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
    for table_id in finishers:
        marking.save(store, store.load(table_id))
