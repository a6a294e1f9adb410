"""Hosts, origins, limits and nonsense."""

import json
import socket
from collections import defaultdict
from types import SimpleNamespace

import httpx2
import pytest
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from starlette.websockets import WebSocketDisconnect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.api import Api, Room, bearer
from tests.core.test_records import JSON
from tests.support import HOST, KEY, Server
from windfall.server import guard, listening
from windfall.server.addresses import Addresses, lan_addresses
from windfall.server.api import create_api
from windfall.server.routes import ROUTES

REUSING_THE_CLIENT = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def live(client, url, **headers):
    return client.websocket_connect(f"ws://127.0.0.1{url}/live", headers=headers)


@pytest.mark.parametrize(
    ("addresses", "host", "allowed"),
    [
        (Addresses(KEY), "localhost:8642", True),
        (Addresses(KEY), "[::1]:8642", True),
        (Addresses(KEY), "192.168.1.5", False),
        (Addresses(KEY), "localhost.other.example", False),
        (Addresses(KEY), "[", False),
        (Addresses(KEY, lan=True), "192.168.1.5:8642", True),
        (Addresses(KEY, lan=True), "other.example", False),
        (Addresses(KEY, public_url="https://games.example"), "Games.example", True),
    ],
)
def test_only_this_machines_own_names_are_answered(addresses, host, allowed):
    assert addresses.answers_to(host) == allowed


def test_a_foreign_host_or_origin_is_refused_on_requests_and_on_websockets(client):
    api = Api(client, "acorns")
    assert client.get("/", headers={"Host": "other.example"}).status_code == 400
    for origin in ("http://other.example", "http://127.0.0.1:81", "null"):
        assert client.get(api.url, headers=HOST | {"Origin": origin}).status_code == 403
        with pytest.raises(WebSocketDisconnect), live(client, api.url, Origin=origin):
            pass
    policy = client.get("/", headers={"Origin": "http://127.0.0.1"}).headers[
        "content-security-policy"
    ]
    assert ("default-src 'self'" in policy, "unsafe" in policy) == (True, False)


def test_only_lan_listens_beyond_loopback_and_addresses_come_from_the_interfaces(monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda address: address)
    assert (listening.listen(1), listening.listen(1, lan=True)) == (
        ("127.0.0.1", 1),
        ("0.0.0.0", 1),
    )
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.3", "wlan0": "10.0.0.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert lan_addresses() == ["10.0.0.7", "172.17.0.1"]
    assert Addresses(KEY, 8642, lan=True).address() == "http://10.0.0.7:8642"


def test_a_flood_from_one_address_does_not_stop_a_seat_that_shares_it(database, monkeypatch):
    monkeypatch.setattr(guard, "ADDRESS_RATE", (0.01, 10))
    monkeypatch.setattr(guard, "SEAT_RATE", (0.01, 20))
    with TestClient(create_api(database, Addresses(KEY)), base_url="http://127.0.0.1") as client:
        api = Api(client, "acorns")
        api.look()
        flood = [client.get(api.url, headers=bearer(f"guess{n}")).status_code for n in range(12)]
        assert flood == [403] * 9 + [429] * 3
        own = [client.get(api.url, headers=bearer(api.tokens[0])).status_code for _ in range(22)]
        assert own == [200] * 20 + [429] * 2


def test_the_limits_on_sockets_rooms_and_unfinished_games_are_enforced(client, monkeypatch):
    monkeypatch.setattr(guard, "MOST_SOCKETS", 1)
    monkeypatch.setattr("windfall.app.lobby.hosting.MOST_LOBBIES", 1)
    monkeypatch.setattr("windfall.app.marking.MOST_UNFINISHED", 1)
    api = Api(client, "acorns")
    with live(client, api.url), pytest.raises(WebSocketDisconnect), live(client, api.url):
        pass
    Room(client, "acorns")
    refused = client.post("/api/classes", json={}, headers=HOST)
    assert "at most 1 rooms" in refused.json()["detail"]
    refused = client.post("/api/tables", json={"game": "orchard", "seats": [{}]}, headers=HOST)
    assert "unfinished" in refused.json()["detail"]


def test_an_unread_or_oversized_socket_harms_no_table_and_no_token_is_logged(tmp_path):
    with Server(tmp_path) as running, httpx2.Client(base_url=running.url) as client:
        room = Room(client, "acorns")
        (table,) = room.start()
        address = f"{running.url.replace('http', 'ws')}{table.url}/live"
        with connect(address, max_queue=1, close_timeout=0) as deaf, connect(address) as loud:
            deaf.send(json.dumps({"token": room.tokens[1]}))
            loud.send(room.tokens[0] * 200)
            with pytest.raises(ConnectionClosed, match="1009"):
                loud.recv()
            assert table.finish()["over"]
        log = running.stop()
    assert f"with the code {room.code}" in log
    assert [secret for secret in (*room.tokens, room.watch, "Traceback") if secret in log] == []


KEYS = ["game", "options", "seats", "settings", "deal", "version", "step", "steps", "code", "name"]
KEYS += ["bot", "character", "token", "first", "member_id", "progress", "copies"]
ODD = st.sampled_from(
    ["acorns", "orchard", "draw", "save 1", "\ud800", "\0", "child=1", "W", 10**30, -1]
)
BODIES = st.dictionaries(st.sampled_from(KEYS), JSON | ODD | st.just([{}]), max_size=3) | JSON
QUERIES = st.dictionaries(
    st.sampled_from(["seat", "since", "about", "viewer", "limit", "offset", "name", "set"]),
    st.text(max_size=5) | st.integers().map(str),
    max_size=2,
)


@pytest.mark.slow
def test_no_request_to_any_route_is_a_server_error(client):
    room, solo = Room(client, "acorns"), Api(client, "orchard", [{}])
    (table,) = room.start()
    routes = [(r.method, f"/api{r.path}") for r in ROUTES.values() if "coach" not in r.path]
    real = {"lobby_id": room.id, "member_id": room.member(1)}
    real["name"] = "little-orchard"
    real["child_id"] = client.post("/api/children", json={"name": "Ann"}, headers=HOST).json()["id"]
    sound = [
        {},
        {"version": 0, "step": "x"},
        {"game": "acorns", "seats": [{}, {}]},
        {"game": "acorns"},
    ]
    sound += [{"deal": "x"}, {"code": "x"}, {"name": "x"}]

    @settings(max_examples=1200)
    @given(data=st.data(), body=BODIES, query=QUERIES)
    def ask(data, body, query):
        method, path = data.draw(st.sampled_from(routes))
        ids = real | {"table_id": data.draw(st.sampled_from([table.id, solo.id]))}
        odd = data.draw(st.sampled_from(["x", "%00", "%FF", "W0000-00000"]))
        ids = ids if method != "DELETE" and data.draw(st.integers(0, 4)) else {}
        url = path.format_map(defaultdict(lambda: odd, ids))
        if isinstance(body, dict):
            body = data.draw(st.sampled_from(sound)) | body
        headers = bearer(data.draw(st.sampled_from([KEY, KEY, room.tokens[0]]))) | {
            "Content-Type": "application/json"
        }
        answer = client.request(
            method, url, content=json.dumps(body), params=query, headers=headers
        )
        assert answer.status_code < 500

    ask()


@REUSING_THE_CLIENT
@given(
    message=st.binary(max_size=9)
    | st.text(max_size=9)
    | st.fixed_dictionaries({"token": ODD, "seat": JSON}).map(json.dumps)
)
def test_any_wrong_greeting_closes_the_live_channel_cleanly(client, message):
    for url in ("/api/tables/x", "/api/rooms/x"):
        with live(client, url) as channel:
            (channel.send_bytes if isinstance(message, bytes) else channel.send_text)(message)
            assert channel.receive()["code"] == 4403
