"""What happens in a room between games, and to the rounds that it has played."""

import json

import pytest

from tests.api import Room, bearer
from tests.app.users import ask, get, post, sql, undo
from tests.support import HOST

SHORT = {"acorns": {"ones": 5, "twos": 5, "fives": 5}, "orchard": {"cards": 3}}
TOKEN = "made-by-the-device-itself-0123456789"


def played(client, game="acorns", guests=2, **body):
    room = Room(client, game, guests, options=SHORT[game], **body)
    tables = room.start()
    for table in tables:
        table.finish()
    return room, tables


def place(room, number):
    return f"{room.url}/places/{room.look()['places'][number]['id']}"


def as_guest(room, url, holding=None, **body):
    return room.client.post(url, json=body, headers=bearer(holding or room.watch))


def rounds(client, room):
    return get(client, f"/api/groups/{room.group}/rounds")["rooms"][0]["rounds"]


def give_to_a_bot(room):
    ask(room.client, "PUT", place(room, 0), {"bot": "random"})


def leave(room, token):
    return as_guest(room, f"{place(room, 0)}/leave", token)


@pytest.mark.parametrize("game", SHORT)
def test_results_and_endings_stay_through_every_change_of_places(client, game):
    room, tables = played(client, game, 3)
    before, ending = room.look(), tables[-1].look(-1)
    changes = [
        lambda: room.join("Late"),
        lambda: give_to_a_bot(room),
        lambda: ask(client, "DELETE", place(room, 0)),
        lambda: post(client, f"{room.url}/places", {"bot": "random"}),
        lambda: leave(room, room.tokens[1]),
    ]
    after = before
    for change in changes:
        change()
        places, after = after["places"], room.look()
        assert after["places"] != places
        assert before["places"][2] in after["places"]
        for part in ("phase", "results", "table"):
            assert after[part] == before[part]
        assert tables[-1].look(-1) == ending
    following = post(client, f"{room.url}/games", {})["tables"]
    assert all(line["table"] in following for line in room.look()["places"])
    first, second = rounds(client, room)
    assert (first["tables"], second["tables"]) == ([table.id for table in tables], following)
    assert (first["over"], second["over"], second["results"]) == (True, False, None)
    assert first["results"] == before["results"]


def test_a_newcomer_sees_no_hand_and_sits_out_a_game_that_is_taken_up_again(client):
    room, (table,) = played(client)
    late = room.join("Late").json()["token"]
    undo(client, table.id)
    assert client.get(table.url, headers=bearer(late)).status_code == 403
    assert ["table" in line for line in room.look()["places"]] == [True, True, False]
    assert table.finish()["room"]


def test_an_undo_after_a_player_has_gone_gives_the_game_to_the_host(client):
    room, (table,) = played(client)
    leave(room, room.tokens[0])
    assert (undo(client, table.id)["room"], room.look()["phase"]) == ("", "waiting")
    assert client.get(table.url, headers=bearer(room.tokens[1])).status_code == 403
    assert [each["tables"] for each in rounds(client, room)] == [[table.id]]


def test_a_bot_that_finishes_for_a_leaver_is_unranked_and_next_plays_as_itself(client):
    room = Room(client, "orchard", options={"cards": 6})
    leaver, stayer = room.start()
    leaver.step_on()
    stayer.finish()
    give_to_a_bot(room)
    lines = [(r["seat"]["name"], r["place"], r["ranked"]) for r in room.look()["results"]]
    assert lines == [("Guest 1", 1, True), ("Guest 0", 2, False)]
    room.start()[1].finish()
    (bots,) = (line for line in room.look()["results"] if line["seat"]["bot"])
    assert (bots["seat"]["name"], bots["ranked"]) == ("", True)
    assert room.look()["places"][0]["kept_for"] == "Guest 0"
    ask(client, "PUT", place(room, 0), {})
    room.tokens[0] = as_guest(room, f"{place(room, 0)}/claim").json()["token"]
    assert room.start()[0].look()["seats"] == [{"name": "Guest 0", "bot": "", "character": ""}]


def test_a_bot_says_which_of_two_namesakes_it_stands_in_for(client):
    room = Room(client, "orchard", 0, options=SHORT["orchard"])
    for _ in range(2):
        post(client, f"{room.url}/places", {"name": "Sam"})
    ask(client, "PUT", place(room, 1), {"bot": "greedy"})
    assert [each["kept_for"] for each in room.look()["places"]] == [None, "Sam (2)"]


def test_a_seat_that_a_bot_began_with_is_given_back_in_mid_game_with_its_name(client):
    room, _ = played(client)
    give_to_a_bot(room)
    (table,) = room.start()
    assert table.look(1)["seats"][0]["name"] == ""
    ask(client, "PUT", place(room, 0), {})
    assert table.look(1)["seats"][0] == {"name": "Guest 0", "bot": "", "character": ""}


def test_a_stand_in_stored_by_database_1_gives_up_the_name_too(client, tmp_path):
    room, _ = played(client)
    give_to_a_bot(room)
    stored = json.loads(sql(tmp_path, "SELECT room FROM rooms")[0][0])
    for new in ("lineup", "earlier", "deleted"):
        del stored[new]
    for each in stored["places"]:
        del each["kept_for"]
    sql(tmp_path, "UPDATE rooms SET room = ?", json.dumps(stored))
    assert [seat["name"] for seat in room.start()[0].look(1)["seats"]] == ["", "Guest 1"]


def test_deleting_a_racers_game_moves_nobody_up_and_keeps_no_name(client, tmp_path):
    room = Room(client, "orchard", 2)
    post(client, f"{room.url}/places", {"bot": "greedy", "name": "Winner"})
    for table in room.start():
        table.finish()
    winner, *others = room.look()["results"]
    assert (winner["seat"]["name"], others[0]["place"]) == ("Winner", 2)
    ask(client, "DELETE", f"/api/tables/{room.look()['places'][2]['table']}")
    assert room.look()["results"] == others
    ask(client, "DELETE", place(room, 2))
    room.start()
    assert rounds(client, room)[0]["results"] == others
    assert "Winner" not in sql(tmp_path, "SELECT room FROM rooms")[0][0]


def test_a_guest_leaves_only_their_own_place_and_in_mid_game_it_waits_for_another(client):
    room = Room(client, "acorns", options=SHORT["acorns"])
    (table,) = room.start()
    for token in (room.watch, room.tokens[1]):
        assert as_guest(room, f"{place(room, 0)}/leave", token).status_code == 403
    assert leave(room, room.tokens[0]).status_code == 204
    assert [line["vacant"] for line in room.look()["places"]] == [True, False]
    assert client.get(table.url, headers=bearer(room.tokens[0])).status_code == 403
    table.tokens[0] = as_guest(room, f"{place(room, 0)}/claim").json()["token"]
    assert table.finish()["over"]


def test_a_join_or_a_claim_whose_answer_is_lost_is_found_again(client):
    room = Room(client, "acorns", 3)
    join, own = f"{room.url}/places", f"{room.url}/places/own"
    for token in (TOKEN, room.watch):
        assert client.get(own, headers=bearer(token)).status_code == 403
    for bad in ("short", "", "\u00e9" * 32, room.watch):
        assert "token" in as_guest(room, join, token=bad).json()["detail"]
    ticket, again = (as_guest(room, join, character="jack", token=TOKEN).json() for _ in range(2))
    assert ticket == again == {"id": room.look()["places"][3]["id"], "token": TOKEN}
    assert client.get(own, headers=bearer(TOKEN)).json() == {"id": ticket["id"]}
    room.start()
    ask(client, "PUT", place(room, 0), {})
    claim = f"{place(room, 0)}/claim"
    tries = [as_guest(room, claim, token=token) for token in (TOKEN, TOKEN[::-1], TOKEN[::-1])]
    assert [each.status_code for each in tries] == [422, 200, 200]


def test_starting_a_group_leaves_finished_tables_alone_and_names_those_that_are_short(client):
    room, (table,) = played(client, count=4)
    _, late, lonely, _ = get(client, "/api/rooms")["rooms"]
    for each in (late, late, lonely):
        post(client, f"/api/rooms/{each['id']}/places", {})
    url = f"/api/groups/{room.group}/games"
    assert post(client, url, {}) == {"started": [2], "short": [3, 4]}
    assert post(client, url, {})["started"] == []
    assert room.look()["table"] == table.id
    assert post(client, url, {"again": True}) == {"started": [1], "short": []}
    assert [each["round"] for each in get(client, "/api/rooms")["rooms"]] == [2, 1, 0, 0]


@pytest.mark.parametrize("chosen", [True, False])
def test_the_host_may_choose_who_begins_a_rematch_and_otherwise_the_rules_do(client, chosen):
    room, (table,) = played(client)
    assert client.post(f"{room.url}/games", json={"first": 2}, headers=HOST).status_code == 422
    poorest = min((0, 1), key=table.look()["view"]["scores"].__getitem__)
    (rematch,) = post(client, f"{room.url}/games", {"first": 1 - poorest if chosen else None})[
        "tables"
    ]
    first = get(client, f"/api/tables/{rematch}")["view"]["options"]["first"]
    assert (first == poorest) != chosen


@pytest.mark.parametrize(
    "damage",
    [
        "'{'",
        "'[]'",
        *(f"json_set(room, '$.{part}', json('[[]]'))" for part in ("tables", "watch_token")),
    ],
)
def test_a_damaged_room_is_listed_and_can_be_closed(client, tmp_path, damage):
    room = Room(client, "acorns")
    room.start()
    sql(tmp_path, f"UPDATE rooms SET room = {damage}")
    (damaged,) = get(client, "/api/rooms")["damaged"]
    assert damaged["code"] == room.code
    ask(client, "DELETE", f"/api/groups/{damaged['group']}")
    assert get(client, "/api/rooms") == {"rooms": [], "damaged": []}
    assert get(client, "/api/tables")["tables"] == []
