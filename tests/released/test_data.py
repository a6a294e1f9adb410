"""A data folder from each release opens whole."""

import json
import lzma
import sqlite3
import time
from contextlib import closing
from statistics import mean

import pytest

from tests.api import bearer
from tests.released import unlisted
from tests.released.pins import BACKUP, DATABASE, RELEASES, named, play, unpack
from tests.released.unlisted import ask
from tests.support import DATA, HOST, run

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.fixture
def release():
    """Unless a test is for each release, it is for the first that had children and classes."""
    return DATA / "released-eb9b8ac"


@pytest.fixture
def names(release, tmp_path):
    """A test asks for it before `client`, which opens the folder."""
    return unpack(release, tmp_path)


def stored_steps(folder):
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        rows = database.execute("SELECT id, record FROM games").fetchall()
    return {game: json.loads(record)["steps"] for game, record in rows}


def listed(client):
    return {line["id"]: line for line in ask(client, "GET tables", limit=200)["tables"]}


def scores(client, names, *games):
    """Of solitaires, as Past games lists them."""
    lines = listed(client)
    return [lines[names[f"game {game}"]]["scores"][0] for game in games]


def seating(client, names, room):
    places = unlisted.members(client, names[f"room {room}"], names[f"watch {room}"])
    return [(place["label"], place["bot"], place["vacant"]) for place in places]


def give_back(client, names, room, number, game):
    """A new device takes a vacant place."""
    room_id, watch = names[f"room {room}"], names[f"watch {room}"]
    place = unlisted.members(client, room_id)[number]["id"]
    names[f"token {game} {number}"] = unlisted.join(client, room_id, watch, member_id=place)


# Games


@each_release
@pytest.mark.slow
def test_every_game_plays_to_its_end_and_keeps_its_steps(names, tmp_path, request):
    before, client = stored_steps(tmp_path), request.getfixturevalue("client")
    assert {game for game, line in listed(client).items() if not line.get("damaged")} == set(before)
    assert set(named(names, "game").values()) == set(before)
    if "revoked playing 2" in names:
        give_back(client, names, "playing", 2, "in-room")
    if paused := names.get("class paused"):
        ask(client, f"PUT classes/{paused}/paused", {"paused": False})
    for name in named(names, "game"):
        if not name.startswith("owls-1"):  # A round that is past stays as it was left.
            assert play(client, names, name)["over"]
    for game, steps in before.items():
        assert ask(client, f"GET tables/{game}/record")["steps"][: len(steps)] == steps


@each_release
def test_a_terminal_game_resumes_from_its_saved_file(names, tmp_path):
    game = names["game terminal"]
    before, (file,) = stored_steps(tmp_path), (tmp_path / "saves").iterdir()
    result = run("play", "acorns", "--resume", file, "--data", tmp_path, typed="1\nquit\n")
    assert result.returncode == 0, result.stderr
    after = stored_steps(tmp_path)
    assert set(after) == set(before)
    assert len(after[game]) > len(before[game])
    assert after[game][: len(before[game])] == before[game]


# Backups


@each_release
def test_its_database_restores_as_a_backup(names, tmp_path):
    result = run("restore", tmp_path / DATABASE, "--data", tmp_path / "new")
    assert result.returncode == 0, result.stderr
    assert stored_steps(tmp_path / "new") == stored_steps(tmp_path)


def holdings(client, names):
    """Something of each kind that a folder holds, as its users are told it."""
    pupil = names["member owls wren"]
    return [
        listed(client),
        ask(client, "GET children"),
        ask(client, f"GET children/{names['child mia']}/garden"),
        ask(client, f"GET classes/{names['class owls']}/pupil", token=pupil),
        ask(client, f"GET classes/{names['class owls']}/report", round_number=1),
        seating(client, names, "playing"),
        unlisted.scoreboard(client, "Ada", names["deal shared"]),
        unlisted.statistics(client, "Ben"),
        unlisted.seasons(client, "Dot"),
        unlisted.losses(client, "Ada"),
    ]


def test_a_backup_brings_back_all_that_its_folder_held(release, names, client):
    backup, held = lzma.decompress((release / BACKUP).read_bytes()), holdings(client, names)
    checked = client.post("/api/backup/check", content=backup, headers=HOST).json()
    assert checked["backup"] == checked["here"]
    counts = [len(named(names, kind)) for kind in ("game", "child", "season")]
    assert [checked["backup"][kind] for kind in ("games", "children", "seasons")] == counts
    for path in (f"children/{names['child mia']}", f"classes/{names['class owls']}"):
        ask(client, f"DELETE {path}")
    ask(client, f"DELETE tables/{names['game ben']}")
    assert client.put("/api/backup", content=backup, headers=HOST).json()["games"] == counts[0]
    assert holdings(client, names) == held


# Orchard's players


@each_release
def test_a_scoreboard_ranks_each_first_attempt_and_lists_the_rest(names, client):
    board = unlisted.scoreboard(client, "Ada", names["deal shared"])
    ranked = {line["id"]: (line["name"], line["score"]) for line in board["ranked"]}
    for game, name in {"ada": "Ada", "ben": "Ben", "friend": "Fay", "club-over": "Dot"}.items():
        assert ranked[names[f"game {game}"]] == (name, *scores(client, names, game))
    assert names["game ben-again"] in {line["id"] for line in board["others"]}


def test_a_pasted_result_is_on_its_board_and_in_nobodys_statistics(names, client):
    (line,) = unlisted.scoreboard(client, "Ada", names["deal pasted"])["ranked"]
    assert (line["name"], line["marks"]["claimed"]) == ("Pia", True)
    assert not {"Pia", "Fay"} & set(unlisted.players(client))


@each_release
def test_each_player_keeps_their_statistics(names, client):
    played = {"Ada": ["ada"], "Ben": ["ben", "ben-again"], "Dot": ["club-over", "made-over"]}
    assert set(played) <= set(unlisted.players(client))
    for player, games in played.items():
        found, own = unlisted.statistics(client, player), scores(client, names, *games)
        assert (found["recent"], found["best"], found["mean"]) == (own, max(own), mean(own))
    assert unlisted.statistics(client, "Ben")["unsolved"] == 0


def test_two_spellings_share_statistics_and_the_unnamed_player_has_their_own(names, client):
    for player, games in {
        "Zo\u00e9": ["composed", "decomposed", "brief-composed"],
        "": ["unnamed", "daily-unnamed"],
    }.items():
        assert unlisted.statistics(client, player)["recent"] == scores(client, names, *games)


@each_release
def test_one_who_only_typed_a_deal_still_knows_it(names, client):
    assert unlisted.scoreboard(client, "Typist", names["deal shared"])["mine"]["known"]
    assert not unlisted.scoreboard(client, "Cy", names["deal shared"])["mine"]["known"]


@pytest.fixture
def recorded_time_zone():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


def test_a_daily_game_still_bears_its_streak(recorded_time_zone, names, client):
    clock = f"{names['day daily']}T12:00"
    streaks = [unlisted.statistics(client, player, clock)["streak"] for player in ("Eve", "", "Cy")]
    assert streaks == [1, 1, 0]
    assert unlisted.play_today(client, "Cy", clock) == names["game daily-begun"]


@each_release
def test_a_season_goes_on_from_where_its_player_left_it(names, client):
    found = {season["id"]: season for season in unlisted.seasons(client, "Dot")}
    assert set(found) == set(named(names, "season").values())
    for name in ("club", "made"):
        first = found[names[f"season {name}"]]["deals"][0]
        assert first["scores"] == scores(client, names, f"{name}-over")
    assert unlisted.play_season(client, "Dot", names["season club"]) == names["game club"]
    assert not any(deal["scores"] for deal in unlisted.seasons(client, "Ben")[0]["deals"])


def test_the_unnamed_player_keeps_their_season(names, client):
    assert unlisted.play_season(client, "", names["season made"]) == names["game made-unnamed"]


@pytest.mark.parametrize(("player", "game"), [("Ada", "ada"), ("", "unnamed")])
def test_a_reviewed_game_keeps_its_verdicts(names, client, player, game):
    (lost,) = unlisted.losses(client, player)["lost"]
    assert lost > 0
    assert {table for table, _ in unlisted.own_puzzles(client, player)} == {names[f"game {game}"]}


# Rooms and races


@each_release
def test_each_code_finds_its_room_and_each_place_is_there(names, client):
    for room, room_id in named(names, "room").items():
        found = ask(client, "POST join", {"code": names[f"code {room}"]})
        assert (found["id"], found["token"]) == (room_id, names[f"watch {room}"])
        assert len(seating(client, names, room)) == len(named(names, f"place {room}"))


def test_each_members_token_holds_their_place_and_a_revoked_one_opens_nothing(names, client):
    for room, room_id in named(names, "room").items():
        places = unlisted.members(client, room_id)
        for number, token in named(names, f"member {room}").items():
            assert unlisted.own_member(client, room_id, token) == places[int(number)]["id"]
    for token in named(names, "revoked playing").values():
        answer = client.get(f"/api/tables/{names['game in-room']}", headers=bearer(token))
        assert answer.status_code == 403


def test_rooms_keep_their_guests_bots_and_vacant_places(names, client):
    gus, hal, ivy, jan = seating(client, names, "playing")
    assert (gus, ivy, jan) == (("Gus", "", False), ("Ivy", "", True), ("Jan", "", False))
    assert hal == ("Hal", "tips", True)
    assert [bot for _, bot, _ in seating(client, names, "waiting")] == ["", "perfect"]
    first, second = (name for name, _, _ in seating(client, names, "sams"))
    assert first == "Sam" != second
    assert second.startswith("Sam")


@pytest.mark.parametrize(
    ("room", "guests"),
    [("changed", ["Max", "Nia"]), ("waiting", ["Kit"]), ("group-1", ["Quin", "Rae"])],
)
def test_a_rooms_next_game_is_played_with_its_members_tokens(names, client, room, guests):
    (names["game next"],) = unlisted.start_room(client, names[f"room {room}"])
    names |= {f"token next {n}": token for n, token in named(names, f"member {room}").items()}
    end = play(client, names, "next")
    assert end["over"]
    assert [seat["name"] for seat in end["seats"] if not seat["bot"]] == guests


@each_release
def test_a_finished_race_keeps_its_standings(names, client):
    lines = unlisted.standings(client, names["room raced"])
    found = {line["seat"]["name"]: line["score"] for line in lines}
    assert [found["Ida"], found["Jo"]] == scores(client, names, "raced-0", "raced-1")


def test_a_racers_deleted_game_still_holds_its_place(names, client):
    """Kay's score lay between the other two."""
    lines = unlisted.standings(client, names["room raced"])
    assert [(line["seat"]["name"], line["place"]) for line in lines] == [("Jo", 1), ("Ida", 3)]


def test_a_race_that_was_half_way_ranks_its_namesakes_and_not_the_bots_orchard(names, client):
    for racer in ("second-sam", "unnamed", "second-unnamed"):
        play(client, names, f"racing-{racer}")
    lines = unlisted.standings(client, names["room racing"])
    assert [line["ranked"] for line in lines] == [True, True, True, True, False]
    assert len({line["seat"]["name"] for line in lines}) == len(lines)


def test_a_closed_races_games_are_the_hosts(names, client):
    for game in ("closed-race-0", "closed-race-1"):
        seen = ask(client, f"GET tables/{names[f'game {game}']}", seat=0)
        assert seen["over"]
    assert unlisted.statistics(client, "Lev")["recent"] == scores(client, names, "closed-race-0")
