"""An imported game is listed under the date when it was played."""

import time

import pytest

from tests.support import EXAMPLE, HOST, record

NEW_YEAR = "2020-01-01T00:00:00+00:00"


def imported(client, steps=EXAMPLE, **more):
    file = record(steps=steps, id="0123456789abcdef", seats=[{}], **more)
    return client.post("/api/records", json=file, headers=HOST)


def listed_date(client):
    (line,) = client.get("/api/tables", headers=HOST).json()["tables"]
    return line["updated"]


def test_a_files_date_is_kept_and_exported_again_until_a_later_file_brings_its_own(client):
    table = imported(client, EXAMPLE[:3], last_played=NEW_YEAR).json()["id"]
    assert listed_date(client) == 1_577_836_800
    for _ in range(2):  # The first export marks the game, which is not playing it.
        file = client.get(f"/api/tables/{table}/record", headers=HOST).json()
        assert file["last_played"] == NEW_YEAR
    assert imported(client, EXAMPLE[:3], last_played="2021-01-01").json()["outcome"] == "same"
    assert listed_date(client) == 1_577_836_800
    assert imported(client, last_played="2020-01-01T01:01+01:00").json()["outcome"] == "updated"
    assert listed_date(client) == 1_577_836_860


@pytest.mark.parametrize("date", [None, "9999-01-01T00:00Z"])
def test_a_file_with_no_date_or_one_to_come_is_listed_as_of_now(client, date):
    before = time.time()
    imported(client, last_played=date)
    assert before <= listed_date(client) <= time.time()


@pytest.mark.parametrize("date", ["yesterday", "2020-13-01", 5])
def test_a_date_that_cannot_be_read_is_refused_by_name(client, date):
    assert '"last_played" must be' in imported(client, last_played=date).json()["detail"]
