import sqlite3
from contextlib import closing

import pytest

from tests.support import DATA, HOST
from windfall.tables import copies


def backup_of(script):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(script)
        return database.serialize()


def test_a_restore_carries_every_table(database):
    tables = database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert set(copies.read_contents(copies.as_bytes(database))) == {name for (name,) in tables}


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
    answer = client.put("/api/backup", content=backup, headers=HOST)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)
