import asyncio

import pytest

from windfall import IllegalStep
from windfall.server.store_queue import StoreQueue
from windfall.tables.errors import StorageError


@pytest.fixture(autouse=True)
def notes(database):
    database.rows("CREATE TABLE notes (n CHECK (n > 0) UNIQUE ON CONFLICT ROLLBACK)")
    return lambda: [n for (n,) in database.rows("SELECT n FROM notes")]


def note(n):
    return lambda database: database.rows("INSERT INTO notes VALUES (?)", n)


def write_together(database, *jobs):
    async def write():
        queue = StoreQueue(database)
        writes = (queue.run(job, writes=True) for job in jobs)
        return [type(each) for each in await asyncio.gather(*writes, return_exceptions=True)]

    return asyncio.run(write())


def test_a_refused_change_is_taken_back_and_spoils_none_written_with_it(database, notes):
    def refused(database):
        note(2)(database)
        raise IllegalStep

    assert write_together(database, note(1), refused, note(3)) == [list, IllegalStep, list]
    assert notes() == [1, 3]


def test_when_a_shared_write_fails_none_of_its_changes_is_acknowledged_or_kept(database, notes):
    assert write_together(database, note(1), note(1), note(3)) == [StorageError] * 3
    assert notes() == []


def test_a_request_that_outlives_the_queue_never_reaches_the_database(database, notes):
    queue = StoreQueue(database)
    queue.close()
    with pytest.raises(StorageError, match="stopping"):
        asyncio.run(queue.run(note(1), writes=True))
    assert notes() == []


def test_a_change_that_is_given_up_before_its_write_is_not_written_later(database, notes):
    async def write():
        queue = StoreQueue(database)
        jobs = [asyncio.create_task(queue.run(note(n), writes=True)) for n in (1, 2)]
        await asyncio.sleep(0)
        jobs[0].cancel()
        await jobs[1]

    asyncio.run(write())
    assert notes() == [2]
