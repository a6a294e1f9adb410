import sqlite3
from contextlib import closing

import pytest

from tests.api import Api
from tests.support import DATA
from tests.tables.test_table import step_on, table_of
from windfall.tables.database import FILE_NAME
from windfall.tables.errors import Missing, StorageError
from windfall.tables.folder import host_key, open_database
from windfall.tables.store import Replays, Store


def store_of(database):
    return Store(database, Replays(), now=1e9)


def write_database(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def test_a_table_comes_back_whole(database):
    store, table = store_of(database), table_of("acorns", "", "tips")
    store.add(table)
    store.update(later := step_on(table).undo())
    assert store_of(database).load(table.id) == later


def test_a_write_that_is_rolled_back_is_not_served_from_memory(database):
    store, table = store_of(database), table_of("orchard", "")
    store.add(table)
    database.rows("BEGIN")
    store.update(step_on(table))
    database.rows("ROLLBACK")
    assert store.load(table.id) == table


def test_a_deleted_game_is_gone_with_its_tokens_which_were_never_in_the_file(client, database):
    api, store = Api(client, "orchard", [{}]), store_of(database)
    assert api.tokens[0].encode() not in database.path.read_bytes()
    store.delete(api.id)
    assert (store.history(9), store.rows("SELECT * FROM access_tokens")) == ([], [])
    with pytest.raises(Missing):
        store.load(api.id)


def test_a_version_1_database_opens_whole(tmp_path):
    write_database(tmp_path, (DATA / "store-v1.sql").read_text())
    with open_database(tmp_path) as database:
        (entry,) = store_of(database).history(9)
        table = store_of(database).load(entry.id)
    assert (table.seats[0].name, table.version, len(table.state.history)) == ("Zoë", 3, 5)


def test_a_newer_database_is_refused_and_left_untouched(tmp_path):
    write_database(tmp_path, "CREATE TABLE future (x); PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match="newer Windfall"), open_database(tmp_path):
        pass
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_the_host_key_is_made_once_and_kept_private(tmp_path, monkeypatch):
    assert host_key(tmp_path) == host_key(tmp_path)
    assert (tmp_path / "host-key").stat().st_mode & 0o077 == 0
    monkeypatch.setenv("WINDFALL_HOST_KEY", "given")
    assert host_key(tmp_path) == "given"
