"""What is served is what is stored, whoever changed it."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import httpx2
import pytest

from tests.api import Api, Room, bearer
from tests.app.users import (
    DATABASE,
    Terminal,
    ask,
    export,
    get,
    past_games,
    play_on,
    post,
    sql,
    stored,
    undo,
)
from tests.support import HOST, KEY, Server, record

pytestmark = pytest.mark.slow

TWO_PEOPLE = ("little-orchard", "--bots", "human,human", "--seed", 1)


@pytest.fixture
def served(tmp_path):
    with Server(tmp_path) as server, httpx2.Client(base_url=server.url, timeout=60) as client:
        yield client


@pytest.fixture
def at_once(served, tmp_path):
    """Sends writes that land together, in order, while the server is busy with a long read."""
    steps = ["roll red", "flip red 1", "show sleeper"] * 1000
    long_game = post(served, "/api/records", record("little-orchard", steps))["id"]
    read = partial(get, served, f"/api/tables/{long_game}", since=0)
    read()

    def send(*writes):
        with ThreadPoolExecutor() as pool, closing(sqlite3.connect(tmp_path / DATABASE)) as other:
            other.execute("BEGIN IMMEDIATE")  # Holds the writes back until all have arrived.
            sent = []
            for request in (*writes, read):
                sent.append(pool.submit(request))
                time.sleep(0.02)
            other.rollback()
            return [each.result() for each in sent[:-1]]

    return send


def test_a_step_and_a_hand_over_at_the_same_moment_never_freeze_the_game(served, at_once, tmp_path):
    for _ in range(8):
        room = Room(served, "little-orchard", options={"path": 20})
        (table,) = room.start()
        seen, place = table.step_on(), room.member(1)
        step, _ = at_once(
            partial(table.send, seen["legal"][0], 0, seen["version"]),
            partial(post, served, f"{room.lobby}/members/{place}/release", {"bot": True}),
        )
        assert step.status_code in (200, 409)
        seen = table.look()
        assert seen["view"]["history"] == stored(tmp_path)[table.id]["steps"]
        assert (seen["seats"][1]["bot"], seen["mover"]) == ("child", 0)
        table.step_on()


def test_a_room_that_is_deleted_during_a_step_is_served_no_more(served, at_once):
    for _ in range(8):
        room = Room(served, "little-orchard")
        (table,) = room.start()
        at_once(
            partial(table.send, "roll", 0, table.look()["version"]),
            room.close,
        )
        assert served.get(table.url, headers=HOST).status_code == 404
        assert served.get(table.url, headers=bearer(table.tokens[0])).status_code == 403


def test_a_terminal_game_is_served_and_exported_as_far_as_it_has_gone(client, tmp_path):
    with Terminal(tmp_path, *TWO_PEOPLE) as terminal:
        (game,) = past_games(client)
        url = f"/api/tables/{game}"
        while not past_games(client)[game]["over"]:
            assert get(client, url)["view"]["history"] == stored(tmp_path)[game]["steps"]
            terminal.type("1")
    assert get(client, url)["over"]
    assert get(client, f"{url}/record")["steps"] == stored(tmp_path)[game]["steps"]


def test_a_terminals_step_reaches_the_live_channel_before_a_heartbeat(client, tmp_path):
    with Terminal(tmp_path, *TWO_PEOPLE) as terminal:
        (game,) = past_games(client)
        with client.websocket_connect(f"ws://127.0.0.1/api/tables/{game}/live") as line:
            line.send_json({"token": KEY})
            version = line.receive_json()["version"]
            terminal.type("1")
            assert line.receive_json().get("version") == version + 1


def test_a_terminal_goes_on_after_a_step_through_the_server(client, tmp_path):
    with Terminal(tmp_path, *TWO_PEOPLE) as terminal:
        (game,) = past_games(client)
        play_on(client, game, steps=1)
        before = stored(tmp_path)[game]["steps"]
        # This was typed for a position that has gone, so it must not be played in the new one.
        said = terminal.type("1")
        assert stored(tmp_path)[game]["steps"] == before
        assert "1) flip" in said
        terminal.type("1")
    after = stored(tmp_path)[game]["steps"]
    assert (after[: len(before)], len(after)) == (before, len(before) + 2)


def test_a_terminal_goes_on_after_an_undo_through_the_server(client, tmp_path):
    with Terminal(tmp_path, *TWO_PEOPLE) as terminal:
        (game,) = past_games(client)
        for _ in range(3):
            terminal.type("1")
        steps = stored(tmp_path)[game]["steps"]
        undo(client, game)
        assert "1) roll" in terminal.type("1")
        terminal.type("1")
    assert stored(tmp_path)[game]["steps"] == steps


def test_the_server_goes_on_after_a_step_in_the_terminal(client, tmp_path):
    with Terminal(tmp_path, *TWO_PEOPLE) as terminal:
        (game,) = past_games(client)
        get(client, f"/api/tables/{game}")
        terminal.type("1")
    assert play_on(client, game)["over"]


def test_a_terminal_whose_game_is_deleted_says_so_and_ends(client, tmp_path):
    with Terminal(tmp_path, *TWO_PEOPLE) as terminal:
        (game,) = past_games(client)
        ask(client, "DELETE", f"/api/tables/{game}")
        said = terminal.type("1")
    assert "deleted" in said
    assert "Traceback" not in said
    assert not stored(tmp_path)


def test_a_game_that_another_process_deletes_is_gone_at_once(client, tmp_path):
    table = Api(client, "acorns")
    table.step_on()
    sql(tmp_path, "DELETE FROM games")
    for path in (table.url, f"{table.url}/record"):
        assert client.get(path, headers=HOST).status_code == 404


@pytest.mark.parametrize("game", ["little-orchard", "acorns"])
def test_a_closed_rooms_game_is_the_hosts_to_undo_play_export_and_delete(client, game):
    room = Room(client, game)
    (table,) = room.start()
    table.finish()
    room.start()
    assert client.get(table.url, headers=bearer(table.tokens[0])).status_code == 403
    room.close(keep_games=True)
    assert not undo(client, table.id)["over"]
    assert export(client, table)["game"] == game
    assert get(client, table.url)["lobby"] == past_games(client)[table.id]["lobby"] == ""
    assert play_on(client, table.id)["over"]
    undo(client, table.id)
    ask(client, "DELETE", table.url)
    assert table.id not in past_games(client)


@pytest.mark.parametrize(("game", "options"), [("acorns", {}), ("orchard", {"cards": 3})])
def test_deleting_a_room_with_its_games_deletes_the_earlier_ones_too(client, game, options):
    other, room = Api(client, "acorns"), Room(client, game, options=options)
    for _ in range(2):
        for table in room.start():
            table.finish()
    post(client, f"{room.url}/games", {})
    room.close()
    assert list(past_games(client)) == [other.id]
