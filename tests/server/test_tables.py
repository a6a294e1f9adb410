import json
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

from tests.api import Api, bearer
from tests.support import HOST, Server, record


def test_a_rematch_may_change_options_which_are_checked(client):
    api = Api(client, "little-orchard", options={"path": 3, "head_start": 1})
    api.finish()

    def rematch(**options):
        return client.post(f"{api.url}/rematch", json={"options": options}, headers=HOST)

    again = client.get(f"/api/tables/{rematch(path=10).json()['id']}", headers=HOST).json()
    assert (again["view"]["options"]["path"], again["view"]["options"]["head_start"]) == (10, 1)
    assert "path must be a whole number" in rematch(path=99).text
    assert "set up for 4 to play" in rematch(players=4).text


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        ("little-orchard", [{"name": "Ann"}, {"bot": "child=0.5"}]),
        ("orchard", [{"name": "Ann"}]),
        ("acorns", [{"name": "Ann"}, {"bot": "tips"}, {}]),
    ],
)
def test_a_game_is_played_exported_imported_played_again_and_deleted(client, game, seats):
    api = Api(client, game, seats)
    last = api.finish()
    assert (last["legal"], bool(last["debrief"])) == ([], True)
    exported = client.get(f"{api.url}/record", headers=HOST)
    assert client.post(f"{api.url}/rematch", headers=HOST).status_code == 201
    assert client.delete(api.url, headers=HOST).status_code == 204
    assert client.get(api.url, headers=HOST).status_code == 404
    imported = client.post("/api/records", content=exported.content, headers=HOST).json()
    listed = client.get("/api/tables", headers=HOST).json()["tables"]
    assert [(line["over"], line["seats"][0]["name"]) for line in listed] == [
        (False, "Ann"),
        (True, "Ann"),
    ]
    assert (listed[1]["id"], listed[1]["scores"]) == (imported["id"], last["view"]["scores"])


def test_a_stale_version_is_409_and_an_illegal_step_is_422_with_the_reason(client):
    api = Api(client, "little-orchard")
    assert api.send("roll", version=7).status_code == 409
    for step, seat, reason in (("roll sun", 0, "just 'roll'"), ("roll", 1, "not your turn")):
        answer = api.send(step, seat)
        assert (answer.status_code, reason in answer.json()["detail"]) == (422, True)


def test_a_misshapen_step_is_told_which_part_is_wrong(client):
    api = Api(client, "little-orchard")
    for query, body, cause in (
        ("", '{"step": "roll"}', "'version': field required"),
        ("", '{"version": "0", "step": "roll"}', "'version': input should be a valid integer"),
        ("", '{"version": 0,', "'body': invalid json"),
        ("since=-1", '{"version": 0, "step": "roll"}', "since must be from 0"),
    ):
        answer = client.post(f"{api.url}/steps?{query}", content=body, headers=HOST)
        assert (answer.status_code, answer.json()["detail"][: len(cause)]) == (422, cause)


def test_simultaneous_requests_apply_once(client):
    api = Api(client, "little-orchard")
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: api.send("roll", version=0).status_code, range(8)))
    assert sorted(answers) == [200] + [409] * 7


def test_the_version_rises_through_an_undo(client):
    api = Api(client, "little-orchard")
    api.step_on()
    undone = client.post(f"{api.url}/undo", json={"version": 1}, headers=HOST).json()
    assert (undone["version"], undone["view"]["history"]) == (2, [])


def test_only_the_host_key_opens_the_hosts_routes(client):
    api = Api(client, "acorns")
    routes = [("POST", "/api/tables"), ("GET", "/api/tables"), ("POST", "/api/records")]
    routes += [("GET", f"{api.url}/record"), ("POST", f"{api.url}/undo"), ("DELETE", api.url)]
    for method, url in routes:
        assert client.request(method, url).status_code == 401
        assert client.request(method, url, headers=bearer(api.tokens[0])).status_code == 403


def test_a_token_opens_one_seat_at_one_table(client):
    api, other = Api(client, "acorns"), Api(client, "acorns")
    assert client.get(other.url, headers=bearer(api.tokens[0])).status_code == 403
    assert client.get(f"{api.url}?seat=1", headers=bearer(api.tokens[0])).status_code == 403


def test_games_that_differ_only_in_secrets_look_the_same_to_a_seat_and_an_onlooker(client):
    def seen(secret, seed):
        steps = ["draw 1", f"draw {secret}"] * 4
        body = record("acorns", steps, dealer={"seed": seed})
        table = client.post("/api/records", json=body, headers=HOST).json()["id"]
        url, step = f"/api/tables/{table}", {"version": 0, "step": "take 5"}
        answers = [
            client.get(f"{url}?since=0", headers=HOST),
            client.get(f"{url}?since=0&seat=0", headers=HOST),
            client.post(f"{url}/steps?seat=0", json=step, headers=HOST),
        ]
        return [answer.text.replace(table, "") for answer in answers]

    assert seen(2, "111") == seen(5, "222")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"game": "chess", "seats": [{}]}, "no game 'chess'"),
        ({"game": "orchard", "seats": [{}, {}]}, "for 1 to play, not 2"),
        ({"game": "acorns", "options": {"players": 3}, "seats": [{}, {}]}, "for 3 to play"),
        ({"game": "orchard", "seats": [{"bot": "os:abort"}]}, "no bot 'os:abort'"),
        ({"game": "orchard", "seats": [{"name": "x" * 61}]}, "at most 60"),
        ({"game": "orchard"}, "seats"),
    ],
)
def test_a_bad_table_is_refused_in_plain_words(client, body, message):
    answer = client.post("/api/tables", json=body, headers=HOST)
    assert (answer.status_code, message in answer.json()["detail"]) == (422, True)


def test_an_oversized_body_is_refused(client):
    body = json.dumps({"game": "x" * 20_000})
    assert client.post("/api/tables", content=body, headers=HOST).status_code == 413
    chunks = iter([b" " * 2**20] * 5)
    assert client.post("/api/records", content=chunks, headers=HOST).status_code == 413


def test_an_acknowledged_step_survives_a_kill_and_the_game_goes_on(tmp_path):
    with Server(tmp_path) as server, httpx2.Client(base_url=server.url) as client:
        api = Api(client, "acorns", [{}, {"bot": "random"}])
        last = [api.step_on() for _ in range(5)][-1]
        server.stop(kill=True)
    with Server(tmp_path) as server, httpx2.Client(base_url=server.url) as api.client:
        assert api.look() == last
        assert api.finish()["over"]
