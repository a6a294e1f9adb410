import sqlite3
from contextlib import closing

import pytest

from tests.support import DATA
from tests.tables.test_table import step_on, table_of
from windfall.tables.database import FILE_NAME
from windfall.tables.folder import StorageError, host_key
from windfall.tables.store import Missing, Stale, Store
from windfall.tables.tokens import digest


def write_database(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def test_a_table_comes_back_whole(store):
    table = table_of("acorns", "", "tips")
    token, no_token = store.add(table)
    later = step_on(table).undo()
    store.update(table, later)
    assert store.load(table.id) == later
    assert (store.tokens(table.id), no_token) == ({digest(token): 0}, None)
    assert token.encode() not in store.database.path.read_bytes()


def test_the_second_of_two_writers_is_stale(store):
    table = table_of("orchard", "")
    store.add(table)
    store.update(table, step_on(table))
    with pytest.raises(Stale):
        store.update(table, step_on(table))


def test_importing_a_game_that_is_already_here_adds_no_twin(store):
    table = table_of("orchard", "")
    store.add(table)
    assert store.adopt(table.record()).id == table.id
    assert store.adopt(step_on(table).record()).id != table.id


def test_a_deleted_game_is_gone_with_its_tokens(store):
    table = table_of("orchard", "")
    store.add(table)
    store.delete(table.id)
    assert (store.history(9), store.tokens(table.id)) == ([], {})
    with pytest.raises(Missing):
        store.load(table.id)


def test_a_version_1_database_opens_whole(tmp_path):
    write_database(tmp_path, (DATA / "store-v1.sql").read_text())
    with closing(Store(tmp_path)) as store:
        (line,) = store.history(9)
        table = store.load(line["id"])
    assert (table.seats[0].name, table.version, len(table.state.history)) == ("Zoë", 3, 5)


def test_a_newer_database_is_refused_and_left_untouched(tmp_path):
    write_database(tmp_path, "CREATE TABLE future (x); PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match="newer Windfall"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_the_host_key_is_made_once_and_kept_private(tmp_path, monkeypatch):
    assert host_key(tmp_path) == host_key(tmp_path)
    assert (tmp_path / "host-key").stat().st_mode & 0o077 == 0
    monkeypatch.setenv("WINDFALL_HOST_KEY", "given")
    assert host_key(tmp_path) == "given"
