"""One person is one player however their name is typed, and two people are two."""

import json

import pytest

from tests.api import Api, Room
from tests.app.users import (
    CARDS,
    board,
    code_of,
    finished,
    get,
    names,
    new_season,
    orchard,
    past_games,
    play_on,
    post,
)
from tests.released.pins import unpack
from tests.support import DATA, HOST, record, run

ZOE = "Zo\u00e9", "Zoe\u0301"
SPELLINGS = [
    ZOE,
    ("ZOE\u0301", "zo\u00e9"),
    ("\ud55c", "\u1112\u1161\u11ab"),
    ("\u01f0", "J\u030c"),
]
DIRECTIONS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def race(client, *guests):
    room = Room(client, "orchard", guests=0)
    room.tokens = [room.join(name).json()["token"] for name in guests]
    return room, room.start()


@pytest.fixture
def released(tmp_path):
    """Ask for this before `client`, which opens the folder."""
    return unpack(DATA / "released-3d1be93", tmp_path)


@pytest.mark.parametrize(
    "guests", [("Sam", "Sam", "Sam"), ("", "", ""), ("Sam", "SAM"), ZOE, ("Sam", "Sam (2)", "Sam")]
)
def test_racers_who_share_a_name_or_have_none_all_rank(client, guests):
    room, tables = race(client, *guests)
    for _ in range(2):
        ends = [table.finish() for table in tables]
        assert [end["marks"]["attempt"] for end in ends] == [1] * len(guests)
        lines = board(client, ends[-1]["debrief"]["code"])
        assert (len(lines["ranked"]), lines["others"]) == (len(guests), [])
        assert not guests[0] or len(set(names(lines["ranked"]))) == len(guests)
        tables = room.start()


def test_the_second_sam_is_told_apart_in_the_room_at_the_table_and_on_the_board(client):
    room, tables = race(client, "Sam", "Sam")
    shown = ["Sam", "Sam (2)"]
    assert [place["name"] for place in room.look()["places"]] == shown
    ends = [table.finish() for table in tables]
    assert [end["seats"][0]["name"] for end in ends] == shown
    assert names(line["seat"] for line in room.look()["results"]) == shown
    assert names(board(client, ends[-1]["debrief"]["code"])["ranked"]) == shown


@pytest.mark.parametrize(("first", "second"), SPELLINGS)
def test_two_spellings_of_a_name_are_one_player_shown_as_typed(client, first, second):
    code = code_of(client)
    finished(client, first, code)
    assert finished(client, second, code).look()["marks"]["attempt"] == 2
    lines = board(client, code, second)
    assert (names(lines["ranked"]), names(lines["others"])) == ([first], [second])
    assert len(get(client, "/api/players")["players"]) == 1
    assert get(client, "/api/statistics", player=first)["games"] == 2


@pytest.mark.parametrize(("first", "second"), SPELLINGS)
def test_what_one_spelling_has_seen_or_begun_holds_for_the_other(client, first, second):
    post(client, "/api/deals", {"deal": "1 2 3", "player": first})
    assert orchard(client, second, code_of(client, "1 2 3")).look()["marks"]["known"]
    games = f"{new_season(client)}/games"
    assert post(client, games, player=first) == post(client, games, player=second)


def test_names_that_differ_by_an_accent_are_two_players(client):
    code = code_of(client)
    for name in ("Zoe", ZOE[1]):
        finished(client, name, code)
    assert names(board(client, code)["ranked"]) == ["Zoe", ZOE[1]]


def test_stored_spellings_of_a_name_become_one_player(released, client):
    assert len([name for name in get(client, "/api/players")["players"] if name in ZOE]) == 1
    for name in ZOE:
        assert get(client, "/api/statistics", player=name)["games"] == 4
    lines = past_games(client)
    typed = [lines[released[f"game {game}"]]["seats"][0] for game in ("composed", "decomposed")]
    assert tuple(seat["name"] for seat in typed) == ZOE


def test_stored_season_progress_under_two_spellings_merges_and_goes_on(released, client):
    first, second = (get(client, "/api/seasons", player=name) for name in ZOE)
    assert first == second
    brief = get(client, f"/api/seasons/{released['season brief']}", player=ZOE[0])
    assert (brief["reached"], brief["over"]) == (1, True)
    season = f"/api/seasons/{released['season made']}"
    for game in ("made-composed", "made-decomposed"):
        assert play_on(client, released[f"game {game}"])["over"]
        assert get(client, season, player=ZOE[0]) == get(client, season, player=ZOE[1])


def test_a_stored_races_namesakes_all_rank(released, client):
    for racer in ("second-sam", "unnamed", "second-unnamed"):
        token = released[f"token racing-{racer} 0"]
        end = Api.at(client, released[f"game racing-{racer}"], [token]).finish()
        assert end["marks"]["attempt"] == 1
    assert len(board(client, end["debrief"]["code"])["ranked"]) == 4


def test_direction_controls_are_taken_out_of_every_name(client):
    name = f"Eve{DIRECTIONS}lin"
    finished(client, name)
    Room(client, "acorns", guests=0).join(name)
    post(client, "/api/records", record(seats=[{"name": name}]))
    client.post(
        "/api/seasons/import",
        params={"name": name},
        content=f"cards,target\n{CARDS},1",
        headers=HOST,
    ).raise_for_status()
    for path in ("tables", "rooms", "seasons", "players"):
        text = json.dumps(get(client, f"/api/{path}"), ensure_ascii=False)
        assert "Eve" in text
        assert not set(text) & set(DIRECTIONS), path


@pytest.mark.parametrize("name", ["\U0001f469\u200d\U0001f33e", "\u0645\u06cc\u200c\u0646\u0627"])
def test_joiners_stay_in_a_name(client, name):
    assert orchard(client, name).look()["seats"][0]["name"] == name


def test_no_direction_control_from_a_file_reaches_the_terminal(tmp_path):
    file, name = tmp_path / "game.json", f"Eve{DIRECTIONS}lin"
    file.write_text(json.dumps(record("little-orchard", ["roll red"], seats=[{"name": name}, {}])))
    for words in (("replay", file), ("play", "little-orchard", "--resume", file)):
        said = run(*words, typed="quit\n", PYTHONUTF8="1").stdout
        assert "Eve" in said
        assert not set(said) & set(DIRECTIONS)


def test_a_stored_name_loses_its_direction_controls(released, client):
    game = released["game reversed"]
    seen = get(client, f"/api/tables/{game}")
    answers = [seen, past_games(client)[game], board(client, seen["debrief"]["code"])]
    for answer in [*answers, get(client, "/api/players")]:
        assert "\u202e" not in json.dumps(answer, ensure_ascii=False)
