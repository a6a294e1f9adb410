"""One person is one player however their name is typed, and two people are two."""

import json

import pytest

from tests.api import Api, Room
from tests.app.users import (
    CARDS,
    DATABASE,
    NEW_DEVICE,
    ask,
    begin_today,
    board,
    code_of,
    export,
    finished,
    get,
    names,
    new_season,
    orchard,
    past_games,
    play_on,
    players,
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
    room.tokens = [room.join(name) for name in guests]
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
        assert len(set(names(lines["ranked"]))) == len(guests)
        tables = room.start()


def test_the_second_sam_is_told_apart_in_the_room_at_the_table_and_on_the_board(client):
    room, tables = race(client, "Sam", "Sam")
    shown = ["Sam", "Sam (2)"]
    assert [place["name"] for place in room.look()["members"]] == shown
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
    assert sorted(players(client)) == sorted(["", "Typist", first])
    assert get(client, "/api/statistics", viewer=first)["games"] == 2


@pytest.mark.parametrize(("first", "second"), SPELLINGS)
def test_what_one_spelling_has_seen_or_begun_holds_for_the_other(client, first, second):
    post(client, "/api/deals", {"deal": "1 2 3"}, viewer=first)
    assert orchard(client, second, code_of(client, "1 2 3")).look()["marks"]["known"]
    games = f"{new_season(client)}/games"
    assert post(client, games, viewer=first) == post(client, games, viewer=second)


def test_names_that_differ_by_an_accent_are_two_players(client):
    code = code_of(client)
    for name in ("Zoe", ZOE[1]):
        finished(client, name, code)
    assert names(board(client, code)["ranked"]) == ["Zoe", ZOE[1]]


def test_stored_spellings_of_a_name_become_one_player(released, client):
    assert len([name for name in players(client) if name in ZOE]) == 1
    for name in ZOE:
        assert get(client, "/api/statistics", viewer=name)["games"] == 4
    lines = past_games(client)
    typed = [lines[released[f"game {game}"]]["seats"][0] for game in ("composed", "decomposed")]
    assert tuple(seat["name"] for seat in typed) == ZOE


def test_stored_season_progress_under_two_spellings_merges_and_goes_on(released, client):
    first, second = (get(client, "/api/seasons", viewer=name) for name in ZOE)
    assert first == second
    brief = get(client, f"/api/seasons/{released['season brief']}", viewer=ZOE[0])
    assert (brief["reached"], brief["over"]) == (1, True)
    season = f"/api/seasons/{released['season made']}"
    for game in ("made-composed", "made-decomposed"):
        assert play_on(client, released[f"game {game}"])["over"]
        assert get(client, season, viewer=ZOE[0]) == get(client, season, viewer=ZOE[1])


def test_a_stored_races_namesakes_all_rank(released, client):
    for racer in ("second-sam", "unnamed", "second-unnamed"):
        token = released[f"token racing-{racer} 0"]
        end = Api.at(client, released[f"game racing-{racer}"], [token]).finish()
        assert end["marks"]["attempt"] == 1
    assert len(board(client, end["debrief"]["code"])["ranked"]) == 4


def test_direction_controls_are_taken_out_of_every_name(client):
    name = f"Eve{DIRECTIONS}lin"
    finished(client, name)
    room = Room(client, "acorns", guests=0)
    room.join(name)
    post(client, "/api/records", record(seats=[{"name": name}]))
    client.post(
        "/api/seasons/import",
        params={"name": name},
        content=f"cards,target\n{CARDS},1",
        headers=HOST,
    ).raise_for_status()
    for path in ("tables", f"rooms/{room.id}", "seasons", "players"):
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


def current(client, viewer=NEW_DEVICE):
    return get(client, "/api/players", viewer=viewer)["current"]


def test_naming_or_renaming_a_player_keeps_all_that_is_theirs(client):
    me, season = {"viewer": current(client)["id"]}, new_season(client)
    today = begin_today(client, **me)
    play_on(client, today["id"])
    play_on(client, post(client, f"{season}/games", **me)["id"])
    post(client, "/api/puzzles", {"puzzle": "easy/1", "event": "solved"}, **me)
    pages = ("/api/statistics", "/api/today", "/api/puzzles", season)
    before = [get(client, page, **me) for page in pages]
    assert (before[0]["streak"], before[2]["progress"]) == (1, {"easy/1": "first"})
    for name in ("Ann", "Annie"):
        ask(client, "PUT", f"/api/players/{me['viewer']}", {"name": name})
        assert [get(client, page, **me) for page in pages] == before
        assert get(client, "/api/today", **me)["played"]
        assert names(board(client, today["code"])["ranked"]) == [name]
        assert {line["seats"][0]["label"] for line in past_games(client).values()} == {name}


def test_a_second_player_of_one_name_is_someone_else(client):
    first, second = (post(client, "/api/players", {"name": name}) for name in ("Ann", "ann"))
    assert (first["label"], second["label"]) == ("Ann", "ann (2)")
    play_on(client, begin_today(client, viewer=first["id"])["id"])
    games = [get(client, "/api/statistics", viewer=each["id"])["games"] for each in (first, second)]
    assert games == [1, 0]


def test_a_new_device_or_one_whose_player_has_gone_gets_the_player_chosen_last(client):
    ann, bo = (post(client, "/api/players", {"name": name}) for name in ("Ann", "Bo"))
    assert [current(client), current(client, ann["id"])] == [bo, ann]
    ask(client, "DELETE", f"/api/people/{bo['id']}")
    assert current(client, bo["id"]) == ann
    ask(client, "DELETE", f"/api/people/{ann['id']}")
    assert current(client, ann["id"])["name"] == ""


def test_a_deleted_player_leaves_no_name_and_takes_no_other_game(client, database):
    code, season = code_of(client), new_season(client)
    gone, kept = finished(client, "Zuleika", code), finished(client, "Bo", code)
    post(client, f"{gone.url}/rematch", viewer="Zuleika")
    post(client, f"{gone.url}/retry", {"steps": 3}, viewer="Zuleika")
    post(client, f"{season}/games", viewer="Zuleika")
    player = current(client, "Zuleika")["id"]
    assert get(client, f"/api/people/{player}/games")["games"] == 4
    ask(client, "DELETE", f"/api/people/{player}")
    assert list(past_games(client)) == [kept.id]
    for trace in (b"zuleika", player.encode()):
        assert trace not in database.path.read_bytes().lower()


def test_safety_copies_that_hold_someone_are_named_and_can_be_deleted(client, tmp_path):
    finished(client, "Bo")
    for name in ("before-restore-1", "before-restore-2"):
        (tmp_path / name).mkdir()
        (tmp_path / name / DATABASE).write_bytes(client.get("/api/backup", headers=HOST).content)
        table = finished(client, ZOE[0])
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / "orchard.json").write_text(json.dumps(export(client, table)))
    found = get(client, "/api/safety-copies", about=current(client, ZOE[0])["id"])
    assert found["copies"] == [f"before-restore-2/{DATABASE}", "saves/orchard.json"]
    post(client, "/api/safety-copies/delete", {"copies": [*found["copies"], DATABASE, "../x"]})
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.*[3n]")}
    assert left == {DATABASE, f"before-restore-1/{DATABASE}"}


def test_a_puzzle_stays_solved_and_a_browsers_old_progress_is_taken_in_once(client):
    def note(puzzle, *events):
        for event in events:
            post(client, "/api/puzzles", {"puzzle": puzzle, "event": event}, viewer="ann")

    note("easy/1", "solved", "shown")
    note("easy/2", "tried", "solved", "solved")
    old = {"easy/1": "tried", "hard/7": "shown", "<b>": "first", "easy/3": "junk"}
    for _ in "12":
        post(client, "/api/players/adopted", {"name": "Ann", "progress": old, "chosen": True})
    progress = {"easy/1": "first", "easy/2": "later", "hard/7": "shown"}
    assert get(client, "/api/puzzles", viewer=NEW_DEVICE)["progress"] == progress
    assert (players(client), get(client, "/api/puzzles", viewer="Bo")["progress"]) == (["Ann"], {})
    ask(client, "DELETE", "/api/puzzles", viewer="Ann")
    assert get(client, "/api/puzzles", viewer="Ann")["progress"] == {}


@pytest.mark.parametrize(
    ("seats", "labels"),
    [
        ([("Sam", "jack"), ("SAM", "emily")], ["Sam", "SAM (2)"]),
        ([("", "jack"), ("Jack", "emily")], ["Jack (2)", "Jack"]),
        ([("", "jack"), ("", "jack"), ("", "")], ["", "Jack (2)", ""]),
    ],
)
def test_no_two_at_a_table_are_labelled_alike(client, seats, labels):
    table = Api(client, "acorns", [{"name": name, "character": each} for name, each in seats])
    for shown in (table.look(), past_games(client)[table.id]):
        assert [seat["label"] for seat in shown["seats"]] == labels
