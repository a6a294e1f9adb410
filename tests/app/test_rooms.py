import json

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.api import Api, Room, bearer
from tests.app.users import board, finished, get, names, past_games, players, post, sql
from tests.support import HOST
from windfall.app.lobby import codes


def watching(client, url, token):
    socket = client.websocket_connect(f"ws://127.0.0.1{url}/live")
    socket.__enter__().send_json({"token": token})
    return socket


def test_a_step_reaches_every_seat_live_and_each_sees_only_its_own_hand(client):
    room = Room(client, "acorns", 3)
    (table,) = room.start()
    sockets = [watching(client, table.url, token) for token in (*room.tokens, room.watch)]
    assert [socket.receive_json()["view"]["seat"] for socket in sockets] == [0, 1, 2, None]
    table.step_on()
    news = [socket.receive_json() for socket in sockets]
    assert [each["view"] for each in news[:3]] == [table.look(seat)["view"] for seat in range(3)]
    assert (news[3]["version"], news[3]["view"]["scene"]["hand"]) == (1, None)
    for socket in sockets:
        socket.__exit__(None, None, None)


def test_a_guest_reaches_only_their_own_room_even_if_the_request_looks_local(client):
    room, other = Room(client, "acorns"), Room(client, "acorns")
    (table,), (elsewhere,) = room.start(), other.start()
    member = f"{room.lobby}/members/{room.member(1)}"
    routes = [f"GET {url}" for url in (other.url, elsewhere.url, f"{table.url}?seat=1")]
    routes += [
        f"GET /api/{path}"
        for path in ("tables", "lobbies", "players", "pairing", "statistics", "seasons")
    ]
    routes += [f"POST {table.url}/{what}" for what in ("undo", "rematch", "hints", "retry")]
    routes += [
        f"GET {table.url}/record",
        f"DELETE {table.url}",
        f"POST {room.url}/games",
        f"POST {room.url}/bots",
        f"POST {member}/release",
        f"PUT {member}/name",
        f"DELETE {member}",
    ]
    routes += ["POST /api/records", "POST /api/solve", f"DELETE {room.lobby}"]
    for token in (room.tokens[0], room.watch):
        headers = bearer(token) | {"X-Forwarded-For": "127.0.0.1"}
        assert {
            r: client.request(*r.split(), headers=headers).status_code for r in routes
        } == dict.fromkeys(routes, 403)


def test_not_even_the_host_can_spoil_a_rooms_game_but_the_host_can_undo(client):
    (table,) = Room(client, "acorns").start()
    for url in (f"{table.url}?seat=0", f"{table.url}/record"):
        assert client.get(url, headers=HOST).status_code == 403
    table.step_on()
    assert client.post(f"{table.url}/undo", json={"version": 1}, headers=HOST).status_code == 200
    table.finish()
    assert client.get(f"{table.url}/record", headers=HOST).status_code == 200


def test_handing_a_seat_over_revokes_its_token_at_once(client):
    room = Room(client, "acorns")
    (table,) = room.start()
    hand, old = table.look()["view"]["scene"]["hand"], room.tokens[0]
    socket = watching(client, table.url, old)
    socket.receive_json()
    room.release(0)
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    socket.__exit__(None, None, None)
    assert (closed.value.code, client.get(table.url, headers=bearer(old)).status_code) == (
        4403,
        403,
    )
    table.tokens[0] = room.take_over(0)
    for taken in (0, 1):
        assert room.ask_to_join(token="t" * 22, member_id=room.member(taken)).status_code == 422
    assert table.look()["view"]["scene"]["hand"] == hand
    room.release(1, bot=True)
    assert table.finish()["over"]
    assert room.start()[0].look()["seats"][1]["bot"] == "tips"


def test_a_race_hides_everything_until_all_have_finished(client, tmp_path):
    room = Room(client, "orchard", 30, options={"cards": 4})
    assert "full" in room.ask_to_join(token="t" * 22).json()["detail"]
    first, second, *others = room.start()
    assert first.look()["view"] == others[-1].look()["view"]
    assert first.finish()["debrief"]["code"] is None
    second.step_on()
    for table in (first, second):
        for token in (others[0].tokens[0], room.watch, HOST["Authorization"].split()[1]):
            assert client.get(table.url, headers=bearer(token)).status_code == 403
        for route in ("GET /record", "GET /review", "GET /solution", "POST /rematch", "DELETE "):
            method, tail = route.split(" ")
            assert client.request(method, table.url + tail, headers=HOST).status_code == 403
        for tail in ("undo", "hints"):
            body = {"version": table.look()["version"]}
            assert client.post(f"{table.url}/{tail}", json=body, headers=HOST).is_client_error
    assert "score" not in json.dumps(room.look())
    assert sql(tmp_path, "SELECT * FROM results") == []
    for table in (second, *others[:-1]):
        table.finish()
    room.release(-1, bot=True)
    results = room.look()["results"]
    assert [line["place"] for line in results] == [1] * 29 + [30]
    code = first.look()["debrief"]["code"]
    assert len(client.get(f"/api/deals/{code}", headers=HOST).json()["ranked"]) == 29


def test_deleting_a_race_takes_its_games_and_names_and_no_others(client, database):
    kept, doomed = Room(client, "acorns", 0), Room(client, "orchard", 0)
    doomed.tokens = [doomed.join("Zebedee")]
    for _ in "12":
        (table,) = doomed.start()
        table.finish()
    post(client, f"{table.url}/rematch", viewer="Host")
    doomed.close()
    assert [line["code"] for line in get(client, "/api/lobbies")["lobbies"]] == [kept.code]
    assert [line["seats"][0]["name"] for line in past_games(client).values()] == ["Host"]
    assert b"zebedee" not in database.path.read_bytes().lower()


def test_closing_a_race_half_way_keeps_the_finished_games(client):
    room = Room(client, "orchard", options={"cards": 4})
    done, _ = room.start()
    done.finish()
    room.close(keep_games=True)
    (kept,) = past_games(client).values()
    assert (kept["id"], kept["lobby"], kept["racing"]) == (done.id, "", False)
    code = get(client, done.url)["debrief"]["code"]
    assert names(board(client, code)["ranked"]) == ["Guest 0"]


def test_a_racer_who_has_finished_is_never_ranked_for_a_leavers_orchard(client):
    room = Room(client, "orchard", 3, options={"cards": 4})
    done, moved, left = room.start()
    room.release(1)
    moved.tokens = [room.take_over(1)]
    done.finish()
    room.release(2)
    own = room.ask_to_join(room.tokens[0], token="t" * 22, member_id=room.member(2))
    assert own.json()["code"] == "room.racing"
    left.tokens = [room.take_over(2)]  # As from a second tab, which holds only the code.
    for table in (moved, left):
        code = table.finish()["debrief"]["code"]
    assert [line["ranked"] for line in room.look()["results"]] == [True, True, False]
    assert names(board(client, code)["others"]) == ["Guest 2"]


def test_a_racer_cannot_see_the_deal_in_an_orchard_that_a_bot_has_finished(client):
    room = Room(client, "orchard", options={"cards": 4})
    playing, _ = room.start()
    room.release(1, bot=True)
    both = {"token": "t" * 22, "member_id": room.member(1)}
    assert room.ask_to_join(room.tokens[0], **both).json()["code"] == "room.racing"
    playing.finish()
    assert room.ask_to_join(room.tokens[0], **both).status_code == 201


def test_a_guest_who_types_a_players_name_gets_nothing_of_theirs(client):
    finished(client, "Sam")
    room = Room(client, "orchard", 0)
    room.tokens = [room.join("Sam"), room.join("sam")]
    client.delete(f"{room.lobby}/member", headers=bearer(room.tokens.pop(0)))
    (table,) = room.start()
    end = table.finish()
    assert end["seats"][0]["label"] == "sam (2)"
    assert get(client, "/api/statistics", viewer="Sam")["games"] == 1
    assert not board(client, end["debrief"]["code"], "Sam")["mine"]["played"]
    assert "sam (2)" not in players(client)


def test_the_host_races_as_their_own_player_and_is_deleted_from_the_race_too(client, database):
    room = Room(client, "orchard", 1)
    post(client, f"{room.lobby}/members", {"token": "h" * 22, "name": "Zuleika"}, viewer="Zuleika")
    room.tokens.append("h" * 22)
    for table in room.start():
        table.finish()
    assert get(client, "/api/statistics", viewer="Zuleika")["games"] == 1
    player = get(client, "/api/players", viewer="Zuleika")["current"]["id"]
    client.delete(f"/api/people/{player}", headers=HOST)
    assert names(room.look()["members"]) == ["Guest 0"]
    assert b"zuleika" not in database.path.read_bytes().lower()


def test_wrong_codes_slow_an_address_down_but_right_ones_and_qr_codes_still_get_in(
    client, monkeypatch
):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    def join(code):
        return client.post("/api/join", json={"code": code}).status_code

    monkeypatch.setattr(codes, "sleep", note)
    room = Room(client, "acorns", 0)
    typed = f" {room.code[:3]}-{room.code[3:]} ".lower()
    assert ({join(typed) for _ in range(100)}, max(waits)) == ({200}, 0)
    assert {join("AAAAAA") for _ in range(43)} == {404}
    assert (join(room.code), waits[-1] > 2) == (200, True)
    assert 429 in {join("AAAAAA") for _ in range(10)}
    assert room.join("Scanned")


def test_the_next_race_cannot_be_previewed_by_a_rematch_of_the_last(client):
    room = Room(client, "orchard", 1, options={"cards": 4})
    (first,) = room.start()
    first.finish()
    (second,) = room.start()
    again = client.post(f"{first.url}/rematch", headers=HOST).json()["id"]
    preview = client.get(f"/api/tables/{again}", headers=HOST).json()
    assert preview["view"]["history"] != second.look()["view"]["history"]


def test_deleting_a_race_forgets_no_outsiders_attempt_on_its_deal(client):
    room = Room(client, "orchard", 1, options={"cards": 3})
    code = room.start()[0].finish()["debrief"]["code"]
    Api(client, "orchard", [{"name": "Outsider"}], deal=code)
    room.close()
    assert Api(client, "orchard", [{"name": "Outsider"}], deal=code).look()["marks"]["attempt"] == 2


def test_a_token_is_told_the_device_that_its_member_shows_until_another_takes_over(client):
    room = Room(client, "acorns", 1)
    own = client.get(f"{room.lobby}/member", headers=bearer(room.tokens[0])).json()
    assert own.items() <= room.look()["members"][0].items()
    room.release(0)
    room.take_over(0)
    assert room.look()["members"][0]["device"] not in ("", own["device"])
