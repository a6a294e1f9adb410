import json

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.api import Api, Room, bearer
from tests.support import HOST
from windfall.app.rooms import guests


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
    place = f"{room.url}/places/{room.look()['places'][1]['id']}"
    routes = [f"GET {url}" for url in (other.url, elsewhere.url, f"{table.url}?seat=1")]
    routes += [
        f"GET /api/{path}" for path in ("tables", "rooms", "pairing", "statistics", "seasons")
    ]
    routes += [f"POST {table.url}/{what}" for what in ("undo", "rematch", "hints", "retry")]
    routes += [
        f"GET {table.url}/record",
        f"DELETE {table.url}",
        f"POST {room.url}/games",
        f"PUT {place}",
    ]
    routes += ["POST /api/records", "POST /api/solve", f"DELETE /api/groups/{room.group}"]
    for token in (room.tokens[0], room.watch):
        headers = bearer(token) | {"X-Forwarded-For": "127.0.0.1"}
        assert {
            r: client.request(*r.split(), headers=headers).status_code for r in routes
        } == dict.fromkeys(routes, 403)
    assert (
        client.post(f"{room.url}/places", json={"bot": "tips"}, headers=headers).status_code == 403
    )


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
    client.put(f"{room.url}/places/{room.look()['places'][0]['id']}", json={}, headers=HOST)
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    socket.__exit__(None, None, None)
    assert (closed.value.code, client.get(table.url, headers=bearer(old)).status_code) == (
        4403,
        403,
    )
    first, second = (f"{room.url}/places/{place['id']}" for place in room.look()["places"])
    table.tokens[0] = client.post(f"{first}/claim", headers=bearer(room.watch)).json()["token"]
    for taken in (first, second):
        assert client.post(f"{taken}/claim", headers=bearer(room.watch)).status_code == 422
    assert table.look()["view"]["scene"]["hand"] == hand
    client.put(second, json={"bot": "tips"}, headers=HOST)
    assert table.finish()["over"]
    assert room.start()[0].look()["seats"][1]["bot"] == "tips"


def test_a_race_hides_everything_until_all_have_finished(client):
    room = Room(client, "orchard", 30, options={"cards": 4})
    assert "full" in room.join("One too many").json()["detail"]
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
    assert client.get("/api/players", headers=HOST).json()["players"] == []
    for table in (second, *others[:-1]):
        table.finish()
    leaver = room.look()["places"][-1]["id"]
    client.put(f"{room.url}/places/{leaver}", json={"bot": "greedy"}, headers=HOST)
    results = room.look()["results"]
    assert [line["place"] for line in results] == [1] * 29 + [30]
    code = first.look()["debrief"]["code"]
    assert len(client.get(f"/api/deals/{code}", headers=HOST).json()["ranked"]) == 29


def test_deleting_a_class_takes_its_games_and_names_and_no_others(client, database):
    kept, doomed = Room(client, "acorns", 0), Room(client, "orchard", 0, count=3)
    doomed.tokens = [doomed.join("Zebedee").json()["token"]]
    (table,) = doomed.start()
    table.finish()
    assert client.delete(f"/api/groups/{doomed.group}?games=true", headers=HOST).status_code == 204
    assert [room["code"] for room in client.get("/api/rooms", headers=HOST).json()["rooms"]] == [
        kept.code
    ]
    assert client.get(table.url, headers=HOST).status_code == 404
    assert b"zebedee" not in database.path.read_bytes().lower()


def test_wrong_codes_slow_an_address_down_but_right_ones_and_qr_codes_still_get_in(
    client, monkeypatch
):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    def join(code):
        return client.post("/api/join", json={"code": code}).status_code

    monkeypatch.setattr(guests, "sleep", note)
    room = Room(client, "acorns", 0)
    typed = f" {room.code[:3]}-{room.code[3:]} ".lower()
    assert ({join(typed) for _ in range(100)}, max(waits)) == ({200}, 0)
    assert {join("AAAAAA") for _ in range(43)} == {404}
    assert (join(room.code), waits[-1] > 2) == (200, True)
    assert 429 in {join("AAAAAA") for _ in range(10)}
    assert room.join("Scanned").status_code == 201


def test_the_next_race_cannot_be_previewed_by_a_rematch_of_the_last(client):
    room = Room(client, "orchard", 1, options={"cards": 4})
    (first,) = room.start()
    first.finish()
    (second,) = room.start()
    again = client.post(f"{first.url}/rematch", headers=HOST).json()["id"]
    preview = client.get(f"/api/tables/{again}", headers=HOST).json()
    assert preview["view"]["history"] != second.look()["view"]["history"]


def test_deleting_a_class_forgets_no_outsiders_attempt_on_its_deal(client):
    room = Room(client, "orchard", 1, options={"cards": 3})
    code = room.start()[0].finish()["debrief"]["code"]
    Api(client, "orchard", [{"name": "Outsider"}], deal=code)
    client.delete(f"/api/groups/{room.group}?games=true", headers=HOST)
    assert Api(client, "orchard", [{"name": "Outsider"}], deal=code).look()["marks"]["attempt"] == 2
