"""Results from far away, the player's own today, and what a game is played for."""

import json
from datetime import date, datetime, timedelta

import pytest

import windfall
from tests.api import Room
from tests.app.users import (
    ask,
    begin_today,
    board,
    export,
    finished,
    get,
    names,
    new_season,
    orchard,
    play_on,
    post,
    sql,
)
from tests.games.orchard.test_result_codes import PAIR, PINNED, RANKED, RETRY
from tests.support import HOST, record, refusal, run
from windfall.core.files import MEGABYTE
from windfall.games.orchard.deals import code_of, daily_deal, written
from windfall.games.orchard.posts import LARGEST_THREAD

RESULT, OTHER, *_ = PINNED
DEAL = code_of(PINNED[RESULT][1])


def paste(client, text, viewer="Ann"):
    return client.post(f"/api/results?viewer={viewer}", content=text, headers=HOST).json()


def shared_code(client, table):
    return get(client, f"{table.url}/stakes")["result_code"]


def outcomes(answer):
    return [(each["name"], each["outcome"]) for each in answer["results"]]


def test_a_thread_fills_the_boards_once_and_costs_its_reader_nothing(client):
    thread = f"{RESULT} (by Ann)\n> {RESULT}\n{OTHER}+A (by Bo) HRV1-ABC"
    answer = paste(client, thread)
    assert outcomes(answer) == [("Ann", "added"), ("Bo", "added")]
    slip = {"line": 3, "code": "HRV1-ABC", "fault": "slip"}
    assert (answer["unread"], answer["results"][0]["deal"]) == ([slip], DEAL)
    assert outcomes(paste(client, thread))[:2] == [("Ann", "same"), ("Bo", "same")]
    seen = board(client, DEAL, "Ann")
    (line,) = seen["ranked"]
    assert (line["marks"]["claimed"], line["id"], seen["cards"]) == (True, None, None)
    assert board(client, answer["results"][1]["deal"])["others"][0]["marks"]["assisted"]
    assert get(client, "/api/statistics", viewer="Ann")["games"] == 0
    finished(client, "Ann", DEAL)
    assert [line["marks"]["claimed"] for line in board(client, DEAL, "Ann")["ranked"]] == [False]


def test_ones_own_code_does_not_join_the_board_twice(client):
    for _ in range(2):
        code = shared_code(client, finished(client, "Ann", DEAL))
        for text in (code, f"{code} (by ann)"):
            assert outcomes(paste(client, text)) == [("Ann", "same")]
    seen = board(client, DEAL)
    assert (len(seen["ranked"]), len(seen["others"])) == (1, 1)


def test_two_people_who_play_the_same_moves_are_two_results(client):
    own = shared_code(client, finished(client, "", DEAL))
    thread = f"{RANKED} (by Ann) {RANKED} (by Bo) {RETRY} (by Bo) {own} (by Cy)"
    for outcome in ("added", "same"):
        assert outcomes(paste(client, thread)) == [(n, outcome) for n in ("Ann", "Bo", "Bo", "Cy")]
    seen = board(client, DEAL)
    assert (names(seen["ranked"]), names(seen["others"])) == (["", "Ann", "Bo", "Cy"], ["Bo"])


def test_a_version_1_code_with_a_changed_tail_is_unranked_or_named(client):
    (unread,) = paste(client, f"{RESULT} A2")["unread"]
    assert (unread["code"], unread["fault"]) == ("HRV1-" + RESULT[5:].replace("-", ""), "mangled")
    assert outcomes(paste(client, f"{RESULT}%2BA2")) == [("", "added")]
    assert board(client, DEAL)["ranked"] == []


def test_a_later_paste_adds_the_name_and_marks_that_the_first_lacked(client):
    assert outcomes(paste(client, RESULT)) == [("", "added")]
    assert outcomes(paste(client, f"{RESULT} (by Zoë)")) == [("Zoë", "same")]
    assert [line["name"] for line in board(client, DEAL)["ranked"]] == ["Zoë"]
    paste(client, f"{RESULT}+A")
    paste(client, RESULT)
    seen = board(client, DEAL, "Zoë")
    ((name, marks),) = [(line["name"], line["marks"]) for line in seen["others"]]
    assert (name, marks["assisted"], marks["claimed"], marks["known"]) == ("Zoë", True, True, False)
    assert (seen["ranked"], seen["cards"]) == ([], None)


def test_a_thread_past_the_limit_is_refused_and_one_at_it_is_read(client, monkeypatch):
    assert "large" in paste(client, "x" * (LARGEST_THREAD + 1))["detail"]
    monkeypatch.setattr("windfall.games.orchard.posts.LARGEST_THREAD", MEGABYTE)
    filler = "[b h r > " * (MEGABYTE // 9 - 10)
    assert outcomes(paste(client, filler + RESULT)) == [("", "added")]
    assert "at most 1 MB" in paste(client, "x" * (MEGABYTE + 1))["detail"]


def test_a_racer_gets_no_result_code_until_the_race_is_over(client):
    first, second = Room(client, "orchard", options={"cards": 3}).start()
    assert first.finish()["debrief"]["code"] is None
    assert client.get(f"{first.url}/stakes", headers=HOST).status_code == 403
    second.finish()
    assert shared_code(client, first).startswith("HRV2-")


def test_replay_gives_a_files_code_and_puts_a_code_on_the_board(client, tmp_path):
    table = finished(client, "Ann", DEAL)
    (tmp_path / "game.json").write_text(json.dumps(export(client, table)))
    filed = json.loads(run("replay", tmp_path / "game.json", "--json").stdout)
    assert filed["result_code"] == shared_code(client, table)
    again = run("replay", filed["result_code"].lower(), "--json", "--data", tmp_path)
    assert (json.loads(again.stdout), "already on the board" in again.stderr) == (filed, True)
    assert "Final score" in run("replay", RESULT, "--data", tmp_path).stdout
    assert len(board(client, DEAL)["ranked"]) == 2
    assert "has a slip" in refusal(run("replay", RESULT[:-1], "--data", tmp_path))


def test_a_record_with_no_dealer_has_the_same_code(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(record(steps=PINNED[RESULT][2].split("; "))))
    summary = json.loads(run("replay", tmp_path / "game.json", "--json").stdout)
    assert summary["result_code"] == RANKED


@pytest.mark.parametrize("unseen", [True, False])
def test_a_pair_is_played_in_its_order_and_ranks_only_if_it_was_pasted_unseen(client, unseen):
    body = {"deal": written(PAIR[0] + PAIR[1]), "unseen": unseen}
    found = post(client, "/api/deals", body, viewer="Ann")
    assert found == {"codes": [code_of(deal) for deal in PAIR], "pair": True, "unread": []}
    first = finished(client, "Ann", " ".join(found["codes"]))
    second = play_on(client, post(client, f"{first.url}/rematch", viewer="Ann")["id"])
    assert second["debrief"]["code"] == found["codes"][1]
    assert [len(board(client, code)["ranked"]) for code in found["codes"]] == [unseen] * 2


def test_a_board_says_what_another_game_would_cost(client):
    assert board(client, DEAL, "Ann")["mine"]["attempts"] == 0
    first, second = orchard(client, "Ann", DEAL), orchard(client, "Ann", DEAL)
    mine = {"playing": first.id, "attempts": 2, "known": False, "played": False}
    assert board(client, DEAL, "ann")["mine"] == mine
    assert board(client, DEAL, "Bo")["mine"]["playing"] is None
    at_risk = [get(client, f"{each.url}/stakes")["first_attempt"] for each in (first, second)]
    assert at_risk == [None, first.id]


def test_today_and_the_streak_follow_the_players_clock(client):
    clock = datetime.now() + timedelta(days=1)
    mine = {"clock": clock.isoformat(), "viewer": "Ann"}
    code = code_of(daily_deal(clock.date()))
    game = begin_today(client, **mine)
    assert (game["code"], get(client, "/api/today", **mine)["playing"]) == (code, True)
    play_on(client, game["id"])
    today = {"code": code, "streak": 1, "playing": False, "played": True}
    assert get(client, "/api/today", **mine).items() >= today.items()
    assert get(client, "/api/statistics", **mine)["streak"] == 1
    stakes = get(client, f"/api/tables/{game['id']}/stakes", clock=mine["clock"])
    assert stakes["daily"] == {"day": str(clock.date()), "code": code, "streak": 1, "late": False}
    assert get(client, "/api/today", viewer="Ann")["code"] == code_of(daily_deal(date.today()))


@pytest.mark.parametrize("clock", ["noon", "0001-01-01", "9999-12-31T23:59"])
def test_a_clock_that_cannot_be_right_is_refused(client, clock):
    assert "the clock must" in client.get(f"/api/today?clock={clock}", headers=HOST).text


@pytest.mark.needs_numba
def test_par_is_the_experts_score_and_marks_nobody(client):
    deal, expert = (6, 14, 16, 18), windfall.bot("orchard", "expert")
    state, cards = windfall.start("orchard", cards=4), iter(deal)
    while state.turn is not None:
        state = state.after(
            expert.choose(state.view(0)) if state.turn == 0 else f"draw {next(cards)}"
        )
    assert get(client, f"/api/deals/{code_of(deal)}/par") == {"score": state.scores[0]}
    assert not orchard(client, "", code_of(deal)).look()["marks"]["known"]


def test_a_seasons_game_knows_its_own_season_and_what_it_won_or_lost(client):
    def stakes(game):
        return get(client, f"/api/tables/{game}/stakes")["season"]

    hard = new_season(client, target=99)
    games = []
    for _ in range(2):
        games.append(post(client, f"{hard}/games")["id"])
        assert stakes(games[-1])["outcome"] is None
        play_on(client, games[-1])
    missed = {"reached": False, "record": False, "barrows": 4, "season": "goes_on"}
    about = {"id": hard.split("/")[-1], "number": 1, "target": 99, "highest": None}
    assert stakes(games[0]) == {**about, "barrows": 5, "outcome": missed}
    assert (stakes(games[1])["barrows"], stakes(games[1])["outcome"]["barrows"]) == (4, 3)
    ask(client, "DELETE", hard)
    assert stakes(games[0]) is None


def test_an_attempt_past_the_last_that_a_code_can_count_is_known_by_its_code(client, tmp_path):
    orchard(client, "Ann", DEAL)
    sql(tmp_path, "UPDATE attempts SET attempts = 69")
    table = finished(client, "Ann", DEAL)
    assert table.look()["marks"]["attempt"] == 70
    answer = paste(client, shared_code(client, table))
    assert [each["outcome"] for each in answer["results"]] == ["same"]
