"""Disks and databases that go wrong, and getting back from them."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.api import Api
from tests.support import HOST, Server, refusal, run
from tests.tables.test_store import store_of
from tests.tables.test_table import table_of
from windfall.tables.database import FILE_NAME
from windfall.tables.errors import StorageError
from windfall.tables.folder import open_database
from windfall.tables.locks import only_server


def serve(folder):
    return run("serve", "--no-browser", "--port", 0, "--data", folder)


def with_games(folder, count):
    with open_database(folder) as database:
        for _ in range(count):
            store_of(database).add(table_of("acorns", "tips", "tips"))
    return folder / FILE_NAME


def test_every_commit_is_synced_to_the_disk(database):
    assert database.rows("PRAGMA synchronous")[0][0] == 2


def test_a_full_disk_refuses_the_write_with_its_cause_and_loses_nothing(client, database):
    api = Api(client, "little-orchard")
    before = api.step_on()
    database.rows("PRAGMA max_page_count = 1")
    body = {"game": "acorns", "seats": [{"bot": "tips"}] * 2}
    answers = [client.post("/api/tables", json=body, headers=HOST) for _ in range(30)]
    assert (answers[-1].status_code, "disk is full" in answers[-1].text) == (503, True)
    assert api.look() == before
    database.check()


def test_a_step_that_cannot_be_stored_is_not_played_and_works_later(client, database):
    api = Api(client, "little-orchard")
    database.rows("PRAGMA query_only = ON")
    refused = api.send("roll")
    assert (refused.status_code, "read-only" in refused.text, api.look()["version"]) == (
        503,
        True,
        0,
    )
    with pytest.raises(StorageError, match="read-only"):
        database.check()
    database.rows("PRAGMA query_only = OFF")
    assert api.send("roll").status_code == 200


def test_a_folder_that_cannot_be_written_is_named():
    with pytest.raises(StorageError, match="read-only"), only_server(Path("/proc")):
        pass


@pytest.mark.parametrize("place", [0, 4096 * 2])
def test_a_damaged_database_is_named_and_left_as_it_is(tmp_path, place):
    path = with_games(tmp_path, 8)
    data = path.read_bytes()
    path.write_bytes(damaged := data[:place] + b"\xff" * 4096 + data[place + 4096 :])
    assert "damaged; `windfall restore" in refusal(serve(tmp_path))
    assert path.read_bytes() == damaged


def test_one_damaged_game_does_not_hide_the_others(client, database):
    bad, good = Api(client, "acorns"), Api(client, "acorns")
    database.rows("UPDATE games SET record = '{', summary = x'ff' WHERE id = ?", bad.id)
    lines = client.get("/api/tables", headers=HOST).json()["tables"]
    assert [line.get("damaged") for line in lines] == [None, True]
    assert "damaged" in client.get(bad.url, headers=HOST).json()["detail"]
    assert good.step_on()["version"] == 1
    assert client.delete(bad.url, headers=HOST).status_code == 204


def test_a_second_server_or_a_restore_is_refused_while_one_runs_but_a_backup_is_not(tmp_path):
    with_games(tmp_path, 2)
    with Server(tmp_path):
        assert "already using" in refusal(serve(tmp_path))
        assert run("backup", tmp_path / "copy", "--data", tmp_path).stdout.endswith(": 2\n")
        assert "already using" in refusal(run("restore", tmp_path / "copy", "--data", tmp_path))


def test_a_restore_replaces_a_damaged_database_and_keeps_it(tmp_path):
    path, copy = with_games(tmp_path, 2), tmp_path / "copy"
    run("backup", copy, "--data", tmp_path)
    assert "already exists" in refusal(run("backup", copy, "--data", tmp_path))
    path.write_bytes(b"damaged")
    (tmp_path / "cut").write_bytes(copy.read_bytes()[:9000])
    with closing(sqlite3.connect(tmp_path / "foreign")) as foreign:
        foreign.execute("CREATE TABLE other (x)")
    for bad, message in (
        ("cut", "damaged"),
        ("foreign", "not a Windfall backup"),
        ("none", "cannot restore"),
    ):
        assert message in refusal(run("restore", tmp_path / bad, "--data", tmp_path))
    assert "restored: 2" in run("restore", copy, "--data", tmp_path).stdout
    assert next(tmp_path.glob(f"before-restore*/{FILE_NAME}")).read_bytes() == b"damaged"
    with open_database(tmp_path) as database:
        assert len(store_of(database).history(9)) == 2
