"""Help is stored turn by turn, and only the other turns say anything of a child's memory."""

import json

import pytest

from tests.api import Api, Room, bearer
from tests.app.users import ask, get, post, undo
from tests.support import HOST


@pytest.fixture
def child(client):
    return post(client, "/api/children", {"name": "Sam", "character": "emily"})["id"]


def sit(client, child):
    return Api(client, "little-orchard", [{}], children=[child], options={"path": 4})


def helped(table):
    return get(table.client, f"{table.url}/record")["helped"]


def point(table, seat=0, version=None):
    body = {"version": table.look()["version"] if version is None else version}
    return table.client.post(f"{table.url}/help", json=body, headers=bearer(table.tokens[seat]))


def test_the_hand_is_kept_through_an_undo_and_an_export_and_a_choice_made_again_is_helped(
    client, child
):
    table = sit(client, child)
    assert point(table).is_success  # At the die, where it tells nothing.
    table.step_on()
    assert helped(table) == []
    assert point(table, version=0).status_code == 409
    assert point(table).is_success
    assert table.look()["version"] == 1
    undo(client, table.id)
    assert helped(table) == [2]
    for _ in range(4):
        table.step_on()
    assert helped(table) == [2]
    undo(client, table.id)
    record = get(client, f"{table.url}/record")
    ask(client, "DELETE", table.url)
    post(client, "/api/records", record)
    assert helped(table) == [2, 5]


def test_only_the_seat_that_is_to_choose_can_have_help(client):
    (table,) = Room(client, "little-orchard").start()
    assert point(table, seat=1 - table.look()["mover"]).is_client_error


def test_unticking_the_helper_counts_only_the_turns_that_follow(client, child):
    table, url = sit(client, child), f"/api/children/{child}"
    ask(client, "PUT", url, {"helps": ["helper"]})
    for _ in range(3):
        table.step_on()
    ask(client, "PUT", url, {"helps": ["sorted"]})  # The second turn's marks have been seen.
    (seat,) = table.finish()["debrief"]["seats"]
    assert (helped(table), seat["helped"]) == ([2, 5], 2)
    report = get(client, f"{url}/remembering")
    assert (report["total"]["tests"], report["helped_turns"]) == (seat["tests"], 2)


def test_a_game_that_kept_no_track_is_not_taken_for_unhelped(client, child, database):
    table = sit(client, child)
    assert table.finish()["debrief"]["seats"][0]["tests"]
    record = get(client, f"{table.url}/record")
    ask(client, "DELETE", table.url)
    post(client, "/api/records", record | {"helped": None})
    assert get(client, table.url)["debrief"]["seats"][0]["tests"] == 0
    database.rows("UPDATE finishes SET debrief = json_remove(debrief, '$.helped')")
    report = get(client, f"/api/children/{child}/remembering")
    assert (report["total"]["games"], report["helped"]) == (0, 1)
    for wrong in ([0], ["2"], [True], 2):
        text = json.dumps(record | {"helped": wrong})
        assert "helped" in client.post("/api/records", content=text, headers=HOST).json()["detail"]
