import json
import sqlite3
from contextlib import closing

import pytest

from tests.api import Api
from tests.support import DATA, EXAMPLE, HOST, record, refusal, run
from windfall.tables import copies


def backup_of(script):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(script)
        return database.serialize()


def test_a_restore_carries_every_table(database):
    tables = database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert set(copies.contents_of(database)) == {name for (name,) in tables}


def test_an_earlier_releases_backup_is_brought_up_to_date(client):
    backup = backup_of((DATA / "store-v1.sql").read_text())
    assert client.put("/api/backup", content=backup, headers=HOST).json() == {"games": 1}
    (line,) = client.get("/api/tables", headers=HOST).json()["tables"]
    assert line["seats"][0]["name"] == "Zoë"


@pytest.mark.parametrize(
    ("version", "cause"), [(0, "not a Windfall backup"), (2, "not Windfall's"), (99, "newer")]
)
def test_another_database_is_refused_with_the_cause(client, version, cause):
    backup = backup_of(f"CREATE TABLE other (x); PRAGMA user_version = {version}")
    for ask, route in [(client.post, "/api/backup/check"), (client.put, "/api/backup")]:
        answer = ask(route, content=backup, headers=HOST)
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_a_check_says_what_a_backup_holds_and_what_is_here_and_changes_nothing(client):
    empty = client.get("/api/backup", headers=HOST).content
    Api(client, "orchard", [{}])
    client.post("/api/children", json={"name": "Zoë", "character": "emily"}, headers=HOST)
    listed = client.get("/api/tables", headers=HOST).json()
    latest = listed["tables"][0]["updated"]
    here = {"games": 1, "children": 1, "seasons": 0, "last_played": latest}
    nothing = {"games": 0, "children": 0, "seasons": 0, "last_played": None}
    for backup, held in [(empty, nothing), (client.get("/api/backup", headers=HOST).content, here)]:
        answer = client.post("/api/backup/check", content=backup, headers=HOST)
        assert answer.json() == {"backup": held, "here": here}
        assert client.get("/api/tables", headers=HOST).json() == listed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_in_the_wrong_place_is_named_and_sent_to_the_right_one(client, encoding):
    game = json.dumps(record(steps=EXAMPLE)).encode(encoding)
    backup = client.get("/api/backup", headers=HOST).content
    as_game, as_backup = "one game's file. Open it with Import", "everything. Open it with Restore"
    for method, route, file, advice in [
        ("POST", "backup/check", game, as_game),
        ("PUT", "backup", game, as_game),
        ("POST", "seasons/import", game, as_game),
        ("POST", "records", backup, as_backup),
        ("POST", "seasons/import", backup, as_backup),
    ]:
        answer = client.request(method, f"/api/{route}", content=file, headers=HOST)
        assert advice in answer.json()["detail"]


def test_the_commands_also_say_where_a_file_goes(tmp_path):
    game, backup = tmp_path / "game.json", tmp_path / "backup"
    game.write_text(json.dumps(record(steps=EXAMPLE)))
    backup.write_bytes(backup_of((DATA / "store-v1.sql").read_text()))
    assert "windfall replay" in refusal(run("restore", game, "--data", tmp_path / "data"))
    assert "windfall restore" in refusal(run("replay", backup))
