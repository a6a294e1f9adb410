"""A game ranks only if its player could not know the cards, and a finished result stands."""

import json
import sys

import pytest

import windfall
from tests.api import Api, Room
from tests.app.users import (
    CARDS,
    SHORT,
    Terminal,
    ask,
    board,
    code_of,
    export,
    finished,
    friends_files,
    get,
    names,
    new_season,
    orchard,
    past_games,
    play_on,
    players,
    post,
    saved_file,
    sql,
    stored,
    undo,
)
from tests.support import HOST, KEY, play_out, run

TO_THE_END = "1\n" * 60


def known(table):
    return table.look()["marks"]["known"]


@pytest.mark.parametrize("named", [False, True])
def test_saving_in_the_terminal_shows_the_cards_so_the_game_does_not_rank(client, tmp_path, named):
    code, save = code_of(client), f"save {tmp_path / 'game.json'}" if named else "save"
    result = run(
        "play", "orchard", "--deal", code, "--data", tmp_path, typed=f"{save}\n{TO_THE_END}"
    )
    lines = board(client, code)
    assert (lines["ranked"], [line["marks"]["known"] for line in lines["others"]]) == ([], [True])
    assert "known" in result.stdout or "rank" in result.stdout


@pytest.mark.parametrize("way", ["quit", "ctrl-c"])
def test_leaving_the_terminal_gives_no_cards_away_and_the_game_still_ranks(client, tmp_path, way):
    if way == "ctrl-c" and sys.platform == "win32":
        pytest.skip("Windows has no signal for one process")
    code = code_of(client)
    with Terminal(tmp_path, "orchard", "--deal", code) as terminal:
        terminal.type("1")
        terminal.type("quit") if way == "quit" else terminal.interrupt()
    file = saved_file(tmp_path)
    assert "dealer" not in json.loads(file.read_bytes())
    result = run("play", "orchard", "--resume", file, "--data", tmp_path, typed=TO_THE_END)
    assert result.returncode == 0, result.stderr
    (game,) = stored(tmp_path)
    (line,) = board(client, code)["ranked"]
    assert (line["id"], line["marks"]["claimed"]) == (game, False)


@pytest.mark.parametrize("line", ["1", "undo", "hint"])
def test_a_mark_set_through_the_server_survives_the_terminal(client, tmp_path, line):
    with Terminal(tmp_path, "orchard", "--deal", code_of(client)) as terminal:
        terminal.type("1")
        (game,) = past_games(client)
        post(client, "/api/deals", {"deal": CARDS})
        assert stored(tmp_path)[game]["marks"]["known"]
        terminal.type(line)
        terminal.type("1")
    assert stored(tmp_path)[game]["marks"]["known"]


def test_an_undo_after_the_end_leaves_the_result_and_goes_on_as_practice(client):
    code = code_of(client)
    table = finished(client, "Ada", code)
    steps, (before,) = export(client, table)["steps"], board(client, code, "Ada")["ranked"]
    statistics = get(client, "/api/statistics", viewer="Ada")
    for _ in range(2):
        seen = undo(client, table.id)
        assert names(board(client, code, "Ada")["ranked"]) == ["Ada"]
        assert (seen["id"], seen["over"], seen["marks"]["practice"]) == (table.id, False, True)
        table.finish()
        (after,) = board(client, code, "Ada")["ranked"]
        assert after["id"] != table.id
        assert after | {"id": table.id} == before
        assert get(client, f"/api/tables/{after['id']}/record")["steps"] == steps
        assert get(client, "/api/statistics", viewer="Ada") == statistics


def test_an_undo_after_the_end_keeps_an_unranked_result_too(client):
    table = finished(client, "Ada", CARDS)
    (before,) = board(client, code_of(client), "Ada")["others"]
    undo(client, table.id)
    after = board(client, code_of(client), "Ada")["others"]
    assert [line | {"id": table.id} for line in after] == [before]


def test_a_game_that_is_kept_after_an_undo_keeps_its_own_times(client, tmp_path):
    table = finished(client, "Ada", code_of(client))
    sql(tmp_path, "UPDATE games SET created = 1e9, updated = 1e9 + 60")
    sql(tmp_path, "UPDATE results SET finished = 1e9 + 60")
    undo(client, table.id)
    (kept,) = (line for line in past_games(client).values() if line["over"])
    assert kept["updated"] == 1e9 + 60
    query = "SELECT id, created, finished FROM games JOIN results ON game_id = id"
    assert sql(tmp_path, query) == [(kept["id"], 1e9, 1e9 + 60)]


def companion(client, **options):
    return Api(client, "orchard", [{"name": "Ada"}], options=options, settings={"real_cards": True})


def enter(client, game, steps):
    for step in steps:
        url = f"/api/tables/{game}"
        post(client, f"{url}/steps", {"version": get(client, url)["version"], "step": step}, seat=0)


def test_with_real_cards_an_undo_corrects_an_entry_and_the_game_counts_once(client):
    steps = play_out(windfall.start("orchard"), 2, windfall.bot("orchard", "greedy", 2)).history
    table = companion(client)
    enter(client, table.id, steps[1:2])
    undo(client, table.id)
    enter(client, table.id, steps)
    assert get(client, "/api/statistics", viewer="Ada")["games"] == 1
    undo(client, table.id)
    seen = play_on(client, table.id)
    assert seen["view"]["history"] != list(steps)
    assert (seen["marks"]["practice"], list(past_games(client))) == (False, [table.id])
    assert get(client, "/api/statistics", viewer="Ada")["recent"] == seen["view"]["scores"]
    assert len(get(client, "/api/statistics.csv", viewer="Ada").splitlines()) == 2
    lines = board(client, seen["debrief"]["code"], "Ada")
    assert (lines["ranked"], names(lines["others"])) == ([], ["Ada"])


@pytest.mark.parametrize("placed", [0, 2])
def test_taking_back_real_cards_does_not_make_their_deal_a_blind_one(client, placed):
    code, table = code_of(client, SHORT), companion(client, cards=3)
    enter(client, table.id, [f"draw {card}" for card in SHORT.split()])
    play_on(client, table.id, placed)
    while table.look()["can_undo"]:
        undo(client, table.id)
    assert known(orchard(client, "Ada", code))


def test_a_friends_result_with_real_cards_stands_after_an_undo(client):
    table = companion(client, cards=3)
    code, file = table.finish()["debrief"]["code"], export(client, table)
    ask(client, "DELETE", table.url)
    assert undo(client, post(client, "/api/records", file)["id"])["marks"]["practice"]
    assert names(board(client, code)["others"]) == ["Ada"]


def test_real_cards_are_played_again_with_those_that_are_left_and_then_with_all(client):
    def again(game):
        following = post(client, f"/api/tables/{game}/rematch")["id"]
        return following, get(client, f"/api/tables/{following}", seat=0)["legal"]

    first, every = companion(client).id, [f"draw {card}" for card in range(1, 19)]
    steps = play_out(windfall.start("orchard"), 2, windfall.bot("orchard", "greedy", 2)).history
    enter(client, first, steps)
    second, offered = again(first)
    assert (len(offered), offered) == (9, [draw for draw in every if draw not in steps])
    body = {"version": 0, "step": steps[0]}
    refused = client.post(f"/api/tables/{second}/steps?seat=0", json=body, headers=HOST)
    assert "used in the first game" in refused.text
    enter(client, second, offered[:-4:-1])  # The box is not shuffled as the dealer would.
    play_on(client, second)
    file = get(client, f"/api/tables/{second}/record")
    assert post(client, "/api/records", file)["outcome"] == "same"
    assert again(second)[1] == every
    endings = [get(client, f"/api/tables/{game}")["debrief"] for game in (first, second)]
    assert [each["second_game"] for each in endings] == [True, False]


def test_an_undo_after_the_end_changes_no_season(client):
    season = new_season(client, CARDS, "9 8 7 6 5 4 3 2 1")
    game = post(client, f"{season}/games", viewer="Ada")["id"]
    version = play_on(client, game)["version"]
    before = get(client, season, viewer="Ada")

    client.post(f"/api/tables/{game}/undo", json={"version": version}, headers=HOST)
    assert get(client, season, viewer="Ada") == before


def test_past_games_shows_no_racers_score_until_the_race_ends(client):
    first, second = Room(client, "orchard").start()
    first.finish()
    second.step_on()
    lines = past_games(client).values()
    assert [(line["scores"], line["winners"]) for line in lines] == [([], [])] * 2
    second.finish()
    for table in (first, second):
        assert past_games(client)[table.id]["scores"] == table.look()["view"]["scores"]


def another_players(client, code):
    return finished(client, "Ada", code).id


def a_friends(client, code):
    return post(client, "/api/records", friends_files(client, code)[1])["id"]


def a_bots(client, code):
    return Api(client, "orchard", [{"bot": "greedy"}], deal=code).id


def look_at(client, game, way, viewer):
    url, query = f"/api/tables/{game}", {} if viewer is None else {"viewer": viewer}
    if way == "live":
        with client.websocket_connect(f"ws://127.0.0.1{url}/live") as line:
            line.send_json({"token": KEY, **query})
            return line.receive_json()
    if way in ("retry", "rematch"):
        return post(client, f"{url}/{way}", {"steps": 3} if way == "retry" else None, **query)
    return get(client, url if way == "look" else f"{url}/{way}", **query)


WAYS = ["look", "live", "record", "review", "solution", "retry", "rematch"]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("whose", [another_players, a_friends, a_bots])
def test_seeing_someone_elses_game_marks_the_viewers_games_on_its_deal(client, whose, way):
    code = code_of(client, SHORT)
    game = whose(client, code)
    begun, bystander, elsewhere = (
        orchard(client, "Ben", code),
        orchard(client, "Cy", code),
        orchard(client, "Ben"),
    )
    look_at(client, game, way, "BEN")
    assert (known(begun), known(orchard(client, "Ben", code))) == (True, True)
    assert (known(bystander), known(elsewhere)) == (False, False)
    begun.finish()
    assert "Ben" not in names(board(client, code)["ranked"])


@pytest.mark.parametrize("way", ["look", "live", "record"])
def test_seeing_someone_elses_unfinished_game_marks_the_viewer_too(client, way):
    code = code_of(client)
    ahead = orchard(client, "Ada", code)
    ahead.step_on()
    look_at(client, ahead.id, way, "Ben")
    assert known(orchard(client, "Ben", code))


@pytest.mark.parametrize("way", WAYS)
def test_an_imported_game_that_anyone_may_have_seen_marks_everyone(client, way):
    code = code_of(client, SHORT)
    game, begun = a_friends(client, code), orchard(client, "Ben", code)
    look_at(client, game, way, None)
    assert (known(begun), known(orchard(client, "Cy", code))) == (True, True)


@pytest.mark.parametrize("viewer", [None, "Ada", "ADA"])
@pytest.mark.parametrize("way", ["look", "live"])
def test_seeing_your_own_game_marks_nothing(client, way, viewer):
    code = code_of(client)
    own, other = orchard(client, "Ada", code), orchard(client, "Ben", code)
    look_at(client, own.id, way, viewer)
    own.finish()
    look_at(client, own.id, way, viewer)
    other.finish()
    assert names(board(client, code)["ranked"]) == ["Ada", "Ben"]


def test_seeing_another_game_after_your_own_leaves_your_result_ranked(client):
    code = code_of(client)
    other = finished(client, "Ada", code)
    finished(client, "Ben", code)
    look_at(client, other.id, "look", "Ben")
    assert names(board(client, code)["ranked"]) == ["Ada", "Ben"]


@pytest.mark.parametrize("way", ["retry", "rematch"])
@pytest.mark.parametrize(
    ("whose", "viewer", "name"),
    [
        (a_friends, "Ben", "Ben"),
        (a_friends, None, ""),
        (another_players, "Ben", "Ben"),
        (another_players, None, "Ada"),
    ],
)
def test_playing_on_from_a_game_is_stored_under_whoever_plays(client, whose, viewer, name, way):
    game = look_at(client, whose(client, code_of(client)), way, viewer)["id"]
    assert [seat["name"] for seat in play_on(client, game)["seats"]] == [name]
    assert "Fay" not in players(client)


def test_a_rematch_on_an_imported_games_leftover_cards_does_not_rank(client):
    game = look_at(client, a_friends(client, code_of(client)), "rematch", "Ben")["id"]
    seen = play_on(client, game)
    assert seen["marks"]["known"]
    assert board(client, seen["debrief"]["code"])["ranked"] == []


@pytest.mark.parametrize("route", ["deals", "tables"])
def test_typing_all_eighteen_cards_makes_both_deals_known(client, route):
    cards = " ".join(map(str, range(1, 19)))
    codes = post(client, "/api/deals", {"deal": cards}, viewer="Typist")["codes"]
    if route == "deals":
        post(client, "/api/deals", {"deal": cards}, viewer="Ada")
    else:
        orchard(client, "Ada", cards)
    assert [known(orchard(client, "Ada", code)) for code in codes] == [True, True]
    assert [known(orchard(client, "Ben", code)) for code in codes] == [False, False]
