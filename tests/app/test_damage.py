"""One damaged row is marked as such, and spoils nothing beside it."""

import json

import pytest

from tests.api import Api, Room
from tests.app.users import (
    CARDS,
    ask,
    board,
    code_of,
    finished,
    get,
    names,
    new_season,
    orchard,
    past_games,
    play_on,
    players,
    post,
    sql,
    stored,
)
from tests.released.pins import unpack
from tests.support import DATA, HOST

JUNK = ["{", "", b"\xff", "null", "7", "{}", "[[]]"]


def damaged_seasons(text):
    return [*JUNK, text[:-1], text.replace("18", "81"), text.replace("33", '"x"')]


def test_a_damaged_season_is_listed_as_such_and_can_be_deleted(client, tmp_path):
    good, bad = new_season(client), new_season(client, target=33)
    play_on(client, post(client, f"{bad}/games", viewer="Ada")["id"])
    sound, season = get(client, good, viewer="Ada"), bad.rsplit("/")[-1]
    ((text,),) = sql(tmp_path, "SELECT deals FROM seasons WHERE id = ?", season)
    for junk in damaged_seasons(text):
        sql(tmp_path, "UPDATE seasons SET deals = ? WHERE id = ?", junk, season)
        lines = {line["id"]: line for line in get(client, "/api/seasons", viewer="Ada")["seasons"]}
        assert (lines[season].get("damaged"), lines[sound["id"]]) == (True, sound), junk
        refused = client.post(f"{bad}/games", headers=HOST)
        assert (refused.is_error, "damaged" in refused.json()["detail"]) == (True, True), junk
        assert client.get(bad, headers=HOST).json()
    ask(client, "DELETE", bad)
    assert get(client, "/api/seasons", viewer="Ada")["seasons"] == [sound]


def test_a_game_of_a_damaged_season_can_be_finished(client, tmp_path):
    game = post(client, f"{new_season(client)}/games")["id"]
    sql(tmp_path, "UPDATE seasons SET deals = '{'")
    assert play_on(client, game)["over"]


@pytest.mark.parametrize(
    ("column", "junk"),
    [
        *(("marks", junk) for junk in JUNK),
        *(("score", junk) for junk in ("x", b"\xff", -1, 2**62)),
        *(("finished", junk) for junk in ("x", b"\xff", 1e300, -1e300)),
        *(
            ("deal", junk)
            for junk in ("x", b"\xff", "4 7 8 3 14 81 2 10 9", "4 4 8 3 14 18 2 10 9")
        ),
        ("name", b"\xff"),
    ],
    ids=repr,
)
@pytest.mark.slow
def test_a_damaged_result_breaks_no_board_statistics_or_csv(client, tmp_path, column, junk):
    code = get(client, "/api/today")["code"]
    bad = finished(client, "Ada", code)
    for name in ("Ada", "Ben"):
        finished(client, name, code)
    sql(tmp_path, f"UPDATE results SET {column} = ? WHERE game_id = ?", junk, bad.id)
    lines = board(client, code, "Ada")
    assert "Ben" in [line["name"] for line in lines["ranked"]]
    assert names(lines["others"]) == ["Ada"]
    assert "Ben" in players(client)
    assert get(client, "/api/statistics", viewer="Ada")["games"] >= 1
    assert code in get(client, "/api/statistics.csv", viewer="Ada")
    ask(client, "DELETE", bad.url)


def test_solving_for_statistics_passes_over_a_damaged_deal(client, tmp_path):
    finished(client, "Ada")
    sql(tmp_path, "UPDATE results SET deal = 'x'")
    assert post(client, "/api/statistics", viewer="Ada")["share"] is None


DAMAGE = {
    "cut": lambda record: json.dumps(record)[:-9],
    "bytes": lambda record: b"\xff",
    "illegal step": lambda record: json.dumps(record | {"steps": ["draw 4", "draw 4"]}),
    "unknown game": lambda record: json.dumps(record | {"game": "orchart"}),
    "bad option": lambda record: json.dumps(record | {"options": {"cards": 99}}),
}


def damage(folder, table, kind):
    junk = DAMAGE[kind](stored(folder)[table.id])
    sql(folder, "UPDATE games SET record = ? WHERE id = ?", junk, table.id)


@pytest.mark.parametrize("kind", DAMAGE)
@pytest.mark.parametrize("start", [orchard, finished])
def test_past_games_marks_a_damaged_record_under_a_sound_summary(client, tmp_path, start, kind):
    bad, good = start(client, "Ada"), orchard(client, "Ben")
    past_games(client)
    damage(tmp_path, bad, kind)
    lines = past_games(client)
    assert (lines[bad.id].get("damaged"), bool(lines[good.id].get("damaged"))) == (True, False)
    ask(client, "DELETE", bad.url)
    assert list(past_games(client)) == [good.id]


@pytest.mark.parametrize("kind", DAMAGE)
@pytest.mark.parametrize("route", ["deals", "solve"])
def test_a_damaged_game_does_not_block_its_deal(client, tmp_path, route, kind):
    code = code_of(client)
    bad, good = orchard(client, "Ada", code), orchard(client, "Ada", code)
    damage(tmp_path, bad, kind)
    post(client, f"/api/{route}", {"deal": CARDS}, viewer="Ada")
    assert good.look()["marks"]["known"]


def class_in_play(client):
    opened = post(client, "/api/classes", {})
    post(client, f"/api/classes/{opened['id']}/pupils", {"token": "t" * 22, "name": "Zuleika"})
    post(client, f"/api/classes/{opened['id']}/rounds", {"number": 1})
    return opened["id"]


def room_in_play(client):
    room = Room(client, "acorns", 1)
    room.join("Zuleika")
    room.start()
    return room.id


PARTS = ["id", "game", "kind", "watch_token", "options", "options.ending", "members", "rounds"]
PARTS += ["members[0]", "members[0].id", "members[0].table", "rounds[0].number", "rounds[0].games"]


@pytest.mark.parametrize("start", [class_in_play, room_in_play])
def test_a_damaged_lobby_is_listed_as_such_and_can_be_deleted(client, tmp_path, start):
    lobby = start(client)
    ((sound,),) = sql(tmp_path, "SELECT lobby FROM lobbies")
    query = "SELECT json_set(?, '$.' || ?, json(?))"
    changed = (sql(tmp_path, query, sound, part, to) for part in PARTS for to in ("[[]]", "null"))
    for junk in [*JUNK, sound[:-1], *(text for ((text,),) in changed)]:
        sql(tmp_path, "UPDATE lobbies SET lobby = ?", junk)
        assert get(client, "/api/lobbies")["lobbies"][0]["damaged"], junk
        assert get(client, "/api/classes")["classes"] == []
        for kind in ("classes", "rooms"):
            refused = client.get(f"/api/{kind}/{lobby}", headers=HOST)
            assert refused.json()["code"] == "lobby.damaged"
    ask(client, "DELETE", f"/api/lobbies/{lobby}")
    assert (get(client, "/api/lobbies")["lobbies"], past_games(client)) == ([], {})
    assert b"Zuleika" not in (tmp_path / "windfall.sqlite3").read_bytes()


def test_a_damaged_child_is_listed_as_such_and_can_be_deleted(client, tmp_path):
    bad, good = (post(client, "/api/children", {"name": name})["id"] for name in ("Ann", "Bo"))
    Api(client, "little-orchard", children=[bad, good], options={"path": 2}).finish()
    for junk in JUNK:
        sql(tmp_path, "UPDATE finishes SET debrief = ?1, acorns = ?1", junk)
        sql(tmp_path, "REPLACE INTO things VALUES (?2, 0, ?1, ?1, ?1, ?1, ?1, ?1)", junk, good)
        sql(tmp_path, "REPLACE INTO wishes VALUES (?2, ?1)", junk, good)
        sql(tmp_path, "UPDATE people SET name = ?1, helps = ?1, character = ?1", junk)
        sql(tmp_path, "INSERT OR REPLACE INTO levels VALUES (?, ?)", bad, junk * 2)
        listed = get(client, "/api/children")
        assert [[each["id"] for each in listed[part]] for part in listed] == [[good], [bad]], junk
        assert get(client, f"/api/children/{good}/remembering")["total"]["games"] == 0
        assert get(client, f"/api/children/{good}/garden")["things"] == 1
    ask(client, "DELETE", f"/api/children/{bad}")
    assert get(client, "/api/children")["damaged"] == []


@pytest.mark.parametrize("junk", ["{", b"\xff", "7", "{}"], ids=repr)
def test_rows_that_were_damaged_before_an_upgrade_can_still_be_deleted(tmp_path, request, junk):
    unpack(DATA / "released-eb9b8ac", tmp_path)
    for table, column in [("rooms", "room"), ("classes", "class"), ("children", "levels")]:
        sql(tmp_path, f"UPDATE {table} SET {column} = ?", junk * 2 if table == "children" else junk)
    client = request.getfixturevalue("client")
    lobbies, children = get(client, "/api/lobbies")["lobbies"], get(client, "/api/children")
    assert ({each.get("damaged") for each in lobbies}, children["children"]) == ({True}, [])
    for kind, listed in [("lobbies", lobbies), ("children", children["damaged"])]:
        for each in listed:
            ask(client, "DELETE", f"/api/{kind}/{each['id']}")
    assert {line["lobby"] for line in past_games(client).values()} == {""}
