"""An earlier release's database is kept before it is upgraded, and is left alone while in use."""

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.app.users import sql
from tests.released.pins import RELEASES, unpack
from tests.support import refusal, run
from windfall.app.backups import back_up_folder
from windfall.tables.database import FILE_NAME
from windfall.tables.errors import StorageError
from windfall.tables.folder import open_database
from windfall.tables.locks import one_of_many_users, only_server
from windfall.tables.results import former_names
from windfall.tables.store import Replays, Store


@pytest.fixture
def old(tmp_path):
    unpack(RELEASES[-1], tmp_path)
    return tmp_path / FILE_NAME


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        return [*database.execute("PRAGMA user_version"), *database.iterdump()]


def open_and_close(folder):
    with open_database(folder) as database:
        return database.is_older()


def test_several_that_start_together_upgrade_once_and_keep_the_old_database(old, tmp_path):
    before = contents(old)
    with ThreadPoolExecutor() as pool:
        assert not any(list(pool.map(open_and_close, [tmp_path] * 3)))
    (kept,) = tmp_path.glob(f"before-upgrade-*/{FILE_NAME}")
    assert contents(kept) == before


@pytest.mark.parametrize(
    ("lock", "advice"), [(only_server, "stop its server"), (one_of_many_users, "end its game")]
)
def test_under_an_older_windfall_a_backup_is_made_but_nothing_is_upgraded(
    old, tmp_path, lock, advice
):
    before = old.read_bytes()
    with lock(tmp_path):
        refused = refusal(run("serve", "--no-browser", "--port", 0, "--data", tmp_path))
        assert ("an older Windfall" in refused, advice in refused) == (True, True)
        back_up_folder(tmp_path, tmp_path / "backup")
    assert (old.read_bytes(), list(tmp_path.glob("before-*"))) == (before, [])
    assert contents(tmp_path / "backup") == contents(old)


def test_nothing_is_upgraded_if_its_copy_cannot_be_kept(old, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = old.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match=r"cannot keep a safety copy.*No space left"):
        open_and_close(tmp_path)
    assert old.read_bytes() == before


def test_a_racer_who_gets_a_label_keeps_the_name_that_their_result_was_shared_under(old, tmp_path):
    sql(tmp_path, """UPDATE rooms SET room = replace(room, '"Jo"', '"Ida"')""")
    sql(tmp_path, "UPDATE results SET name = 'Ida' WHERE name = 'Jo'")
    with open_database(tmp_path) as database:
        store = Store(database, Replays(), 0)
        idas = database.rows("SELECT game_id, name FROM results WHERE name LIKE 'Ida%'")
        found = {name: former_names(store, game) for game, name in idas}
    assert found == {"Ida": [], "Ida (2)": ["Ida"]}
