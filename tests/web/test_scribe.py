import asyncio
import threading

from windfall.core.seats import Seat
from windfall.games import find
from windfall.tables.folder import StorageError
from windfall.tables.store import Stale
from windfall.tables.table import Table
from windfall.web.scribe import Scribe


def three_changes(store):
    tables = [Table.set_up(find("little-orchard"), {}, [Seat()]) for _ in range(3)]
    for table in tables:
        store.add(table)
    return [(table, table.play(0, "roll")) for table in tables]


def write_together(store, changes):
    async def write():
        scribe, queued = Scribe(store), threading.Event()
        jobs = [scribe.run(queued.wait), *(scribe.update(*change) for change in changes)]
        answers = asyncio.gather(*jobs, return_exceptions=True)
        await asyncio.sleep(0)
        queued.set()
        return [type(answer) for answer in (await answers)[1:]]

    return asyncio.run(write())


def test_a_stale_change_does_not_spoil_those_written_with_it(store):
    changes = three_changes(store)
    store.update(*changes[1])
    assert write_together(store, changes) == [type(None), Stale, type(None)]
    assert [store.load(new.id).state for _, new in changes] == [new.state for _, new in changes]


def test_when_a_shared_write_fails_none_of_its_changes_is_acknowledged_or_kept(store):
    changes = three_changes(store)
    store.database.rows(
        f"CREATE TEMP TRIGGER failing BEFORE UPDATE ON games WHEN new.id = '{changes[2][0].id}'"
        " BEGIN SELECT raise(ABORT, 'no'); END"
    )
    assert write_together(store, changes) == [StorageError] * 3
    assert [store.load(old.id).version for old, _ in changes] == [0, 0, 0]


def test_a_change_that_is_given_up_before_its_write_is_not_written_later(store):
    async def write(kept, dropped):
        scribe = Scribe(store)
        jobs = [asyncio.create_task(scribe.update(*change)) for change in (dropped, kept)]
        await asyncio.sleep(0)
        jobs[0].cancel()
        await jobs[1]

    changes = three_changes(store)[:2]
    asyncio.run(write(*changes))
    assert [store.load(old.id).version for old, _ in changes] == [1, 0]
