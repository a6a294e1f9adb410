import httpx2
import psutil
import pytest
from websockets.sync.client import connect

from tests.api import Api, Room
from tests.app.users import code_of
from tests.support import EXAMPLE, HOST, KEY, PROGRAM, Server
from windfall.app.orchard.searches import Searches
from windfall.server import workers


def wait_until_over(client, api):
    with client.websocket_connect(f"ws://127.0.0.1{api.url}/live") as socket:
        socket.send_json({"token": KEY})
        while not (news := socket.receive_json()).get("over"):
            pass
    return news


@pytest.mark.needs_numba
def test_hints_mark_the_game_and_the_review_waits_for_its_end(client):
    api = Api(client, "orchard", [{}], options={"cards": 4})
    hints = client.post(f"{api.url}/hints", json={"version": 0}, headers=HOST).json()["hints"]
    assert [hint["step"] in api.look()["legal"] for hint in hints] == [True] * 3
    assert hints[0]["expected"] >= hints[2]["expected"]
    assert api.look()["marks"]["assisted"]
    for early in ("review", "solution", "lines/expert", "lines/best"):
        assert "spoil" in client.get(f"{api.url}/{early}", headers=HOST).json()["detail"]
    api.finish()
    turn = client.get(f"{api.url}/review", headers=HOST).json()["turns"][0]
    assert turn["expert"] == hints[0]
    expert, best = (
        client.get(f"{api.url}/lines/{name}", headers=HOST).json() for name in ("expert", "best")
    )
    assert expert["line"]["turns"][0]["step"] == hints[0]["step"]
    assert best["line"]["end"]["score"] >= expert["line"]["end"]["score"]
    gap = best["line"]["end"]["score"] - api.look()["view"]["scores"][0]
    assert sum(best["gap"].values()) == pytest.approx(gap)
    again = client.post(f"{api.url}/retry", json={"steps": turn["number"]}, headers=HOST).json()
    retried = client.get(f"/api/tables/{again['id']}", headers=HOST).json()
    assert retried["view"]["history"] == api.look()["view"]["history"][:3]
    assert (retried["marks"]["practice"], retried["marks"]["attempt"]) == (True, 2)


def study(client, table, way, **query):
    """Ask about a table's position as if it belonged to no game."""
    seen = table.look()
    body = {"steps": seen["view"]["history"], "cards": 4}
    if way == "positions/verdict":
        body["step"] = seen["legal"][0]
    return client.post(f"/api/{way}", json=body, params=query, headers=HOST)


@pytest.mark.needs_numba
@pytest.mark.parametrize("way", ["positions", "positions/verdict"])
def test_studying_an_unfinished_games_position_counts_as_a_hint(client, way):
    def table(cards, name="Ada", **more):
        code = code_of(client, cards)
        return Api(client, "orchard", [{"name": name}], options={"cards": 4}, deal=code, **more)

    def assisted(*tables):
        return [each.look()["marks"]["assisted"] for each in tables]

    studied, other = table("1 2 3 4"), table("1 2 5 4")
    shuffled = Api(client, "orchard", [{}], options={"cards": 4})
    studied.step_on()
    assert study(client, studied, way).is_success
    assert assisted(studied, other, shuffled) == [True, False, False]
    assert study(client, shuffled, way).is_success
    assert assisted(shuffled) == [True]

    strict = table("9 8 7 6", settings={"strict": True})
    assert "allows no hints" in study(client, strict, way).json()["detail"]
    racer, _ = Room(client, "orchard", options={"cards": 4}).start()
    assert study(client, racer, way).status_code == 403

    table("11 12 13 14", "Ben").finish()
    still_playing = table("11 12 13 14")
    assert study(client, still_playing, way, viewer="Ben").is_success
    assert assisted(still_playing) == [False]
    assert study(client, still_playing, way, viewer="Cy").is_success
    assert assisted(still_playing) == [True]


@pytest.mark.parametrize(
    ("steps", "step"),
    [(["draw 1"], "draw 2"), (["draw 1", "draw 1"], "stop"), (EXAMPLE[:3], "place 14 9,9 0")],
)
def test_a_position_or_step_against_the_rules_is_refused(client, steps, step):
    body = {"steps": steps, "cards": 4, "step": step}
    assert client.post("/api/positions/verdict", json=body, headers=HOST).status_code == 422


@pytest.mark.needs_numba
def test_a_solution_is_kept_by_deal_and_a_full_queue_is_refused(client, monkeypatch):
    def solve(deal):
        return client.post("/api/solve", json={"deal": deal}, headers=HOST)

    assert solve("15 18 17").json()["score"] == 6
    monkeypatch.setattr(workers, "MOST_QUEUED", 0)
    client.app.state.app.service(Searches)._jobs.clear()
    assert solve("15,18,17").json()["score"] == 6
    assert solve("1 2 3").status_code == 429


def test_the_expert_plays_its_table_in_a_worker(client):
    api = Api(client, "orchard", [{"bot": "expert"}], options={"cards": 4})
    assert wait_until_over(client, api)["view"]["scores"][0] > 5


@pytest.mark.slow
def test_when_a_worker_is_killed_other_tables_answer_and_its_table_carries_on(tmp_path):
    with Server(tmp_path, program=PROGRAM) as server, httpx2.Client(base_url=server.url) as client:
        thinking = Api(client, "orchard", [{"bot": "expert"}], options={"cards": 6})
        with connect(f"{server.url.replace('http', 'ws')}{thinking.url}/live") as socket:
            socket.send(f'{{"token": "{KEY}"}}')
            socket.recv(), socket.recv()
            ours = psutil.Process(server.process.pid)
            next(child for child in ours.children() if "spawn_main" in str(child.cmdline())).kill()
            assert Api(client, "little-orchard").step_on()["version"] == 1
            while '"over":true' not in socket.recv(timeout=100):
                pass
        assert not any("llvmlite" in part.path for part in ours.memory_maps())


@pytest.mark.parametrize("deal", ["1 2", "1 2 2", "1 2 x"])
def test_a_bad_deal_is_refused(client, deal):
    assert client.post("/api/solve", json={"deal": deal}, headers=HOST).status_code == 422
