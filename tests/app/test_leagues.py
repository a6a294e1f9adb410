"""Leagues: making and sharing one, pasting its thread, and deleting it."""

import json
from datetime import date

import pytest

from tests.api import Room
from tests.app.test_friends import outcomes, paste, shared_code
from tests.app.users import (
    ask,
    board,
    get,
    names,
    new_season,
    orchard,
    past_games,
    play_on,
    post,
    sql,
    undo,
)
from tests.games.orchard.test_leagues import ONE, THREE, TWO, code, forum, game_on, score
from tests.support import HOST
from windfall.app.orchard.solutions import keep_solution
from windfall.games.orchard.deals import code_of, daily_deal, written
from windfall.games.orchard.leagues import league_code, league_of
from windfall.games.orchard.posts import Claim
from windfall.games.orchard.verdicts import Solution
from windfall.tables.folder import open_database
from windfall.tables.store import Replays, Store


def make(client, *deals, **choices):
    body = choices or {"deals": " ".join(map(code_of, deals))}
    return f"/api/leagues/{post(client, '/api/leagues', body, viewer='Ann')['id']}"


def rows(client, league):
    return [(each["name"], each["scores"]) for each in get(client, league)["standings"]]


def played(client, name, deal, rank=0):
    table = orchard(client, name, code_of(deal))
    for step in game_on(deal, rank).history[3:]:
        table.send(step).raise_for_status()
    return table


def test_a_thread_with_a_leagues_post_sets_it_up_once_and_is_known_again_with_no_replay(
    client, monkeypatch
):
    thread = f"{league_code(league_of('Family', [ONE, TWO]))}\n{forum()}"
    added = paste(client, thread)
    assert [(each["line"], each["fault"]) for each in added["unread"]] == [(10, "slip")]
    league = f"/api/leagues/{added['league']}"
    seen = get(client, league)
    assert added["outside"] == 1
    assert get(client, "/api/leagues", code=code_of(THREE)) == {"leagues": []}
    assert dict(rows(client, league)) == {
        "Ann": [score(ONE), None],
        "Zoë": [score(ONE, 9), score(TWO, 20)],
    }
    assert sorted(each["reason"] for each in seen["apart"]) == ["marked", "nameless", "second"]
    monkeypatch.delattr(Claim, "harvest")
    again = paste(client, thread.encode("utf-16"))
    assert {outcome for _, outcome in outcomes(again)} == {"same"}
    assert (make(client, TWO, ONE), get(client, league)) == (league, seen)
    assert paste(client, seen["code"])["league"] == added["league"]
    assert [each["name"] for each in get(client, "/api/leagues")["leagues"]] == ["Family"]


def test_the_whole_thread_gives_the_same_standings_after_its_end_was_pasted_first(client):
    league = make(client, ONE, TWO)
    early, late = f"{code(ONE, 20)} (by Bo) {code(TWO)} (by Bo)", f"{code(ONE)} (by bo) {code(TWO)}"
    paste(client, late)
    assert rows(client, league) == [("bo", [score(ONE), None])]
    paste(client, f"{early}\n{late}")
    paste(client, late)
    assert rows(client, league) == [("Bo", [score(ONE, 20), score(TWO)])]


def test_a_scoreboard_ranks_the_first_attempts_that_a_league_counts(client):
    league = make(client, ONE)
    paste(client, f"{code(ONE, 20)} (by Bo) {code(ONE)} (by bo) {code(ONE, 9)} (by Ann)")
    played(client, "Ann", ONE, 20)
    seen = board(client, code_of(ONE))
    assert [(line["name"], [line["score"]]) for line in seen["ranked"]] == [
        (name, [score(ONE, 20)]) for name in ("Bo", "Ann")
    ]
    assert rows(client, league) == [(name, [score(ONE, 20)]) for name in ("Ann", "Bo")]
    assert {(line["name"], line["second"]) for line in seen["others"]} == {
        ("bo", True),
        ("Ann", True),
    }


@pytest.mark.parametrize("forgotten", [False, True])
def test_two_people_of_one_name_who_played_here_both_rank(client, tmp_path, forgotten):
    for racer in Room(client, "orchard", options={"cards": 3}).start():
        deal = racer.finish()["debrief"]["code"]
    if forgotten:  # As an upgrade leaves those of a room that was closed.
        sql(tmp_path, "UPDATE results SET player = ''")
    own = play_on(client, orchard(client, "Guest 0", deal).id)["view"]["scores"]
    guests = ["Guest 0", "Guest 0", "Guest 1"]
    assert names(board(client, deal)["ranked"]) == guests
    lines = get(client, make(client, deals=deal), viewer="Guest 0")["standings"]
    assert names(lines) == guests
    assert [line["scores"] for line in lines if line["mine"]] == [own]


def test_ones_own_result_counts_once_even_after_a_new_name(client):
    league = make(client, ONE, TWO)
    thread = f"{shared_code(client, played(client, 'Ann', ONE))} (by Ann) {code(TWO)} (by ann)"
    paste(client, thread)
    (line,) = get(client, league, viewer="Ann")["standings"]
    assert (line["name"], line["mine"], line["games"]) == ("Ann", True, 2)
    ann = get(client, "/api/players", viewer="Ann")["current"]["id"]
    ask(client, "PUT", f"/api/players/{ann}", {"name": "Annie"})
    assert outcomes(paste(client, thread))[0] == ("Annie", "same")
    post(client, f"{league}/removals", {"name": "ANN"})
    post(client, f"{league}/removals", {"name": "Annie"})
    assert rows(client, league) == [("Annie", [score(ONE), None])]


@pytest.mark.parametrize("signed", ["Ann", "Annie", "Nan"])
def test_ones_own_result_is_known_by_every_name_that_it_was_shared_under(client, signed):
    league, own = make(client, ONE), shared_code(client, played(client, "Ann", ONE))
    ann = get(client, "/api/players", viewer="Ann")["current"]["id"]
    for name in ("Annie", "Nan"):
        ask(client, "PUT", f"/api/players/{ann}", {"name": name})
    for bo in ("added", "same"):
        added = paste(client, f"{own} (by Bo) {own} (by {signed})")
        assert outcomes(added) == [("Bo", bo), ("Nan", "same")]
    assert rows(client, league) == [("Bo", [score(ONE)]), ("Nan", [score(ONE)])]


def test_a_former_name_follows_its_result_through_an_undo_and_a_restore_and_goes_with_it(
    client, tmp_path
):
    own = shared_code(client, table := played(client, "Ann", ONE))
    ann = get(client, "/api/players", viewer="Ann")["current"]["id"]
    for name in ("Annie", "Ann", "Annie"):
        ask(client, "PUT", f"/api/players/{ann}", {"name": name})
    undo(client, table.id)
    backup = client.get("/api/backup", headers=HOST).content
    (kept,) = set(past_games(client)) - {table.id}
    ask(client, "DELETE", f"/api/tables/{kept}")
    assert sql(tmp_path, "SELECT * FROM former_names") == []
    client.put("/api/backup", content=backup, headers=HOST)
    assert outcomes(paste(client, f"{own} (by Ann)")) == [("Annie", "same")]
    assert sorted(sql(tmp_path, "SELECT * FROM former_names")) == [(kept, "Ann"), (kept, "Annie")]


def test_a_month_opens_its_deals_day_by_day(client):
    deals = get(client, make(client, month="2028-02"), clock="2028-02-02T23:00")["deals"]
    codes = [code_of(daily_deal(date(2028, 2, day))) for day in (1, 2)]
    assert [each["code"] for each in deals] == codes + [None] * 27
    assert deals[-1]["day"] == "2028-02-29"


def test_a_league_is_made_of_fresh_deals_a_season_or_cards_which_are_known_unless_unseen(client):
    def known(league):
        return [each["mine"]["known"] for each in get(client, league, viewer="Ann")["deals"]]

    assert known(make(client, fresh=3)) == [False] * 3
    assert known(make(client, season_id=new_season(client).split("/")[-1])) == [False]
    assert known(make(client, deals="1 2 3 4 5 6 7 8 9", unseen=True)) == [False]
    typed = make(client, deals=f"{written(ONE)}\n{code_of(TWO)}")
    ask(client, "PUT", f"{typed}/name", {"name": "Club"})
    assert (known(typed), get(client, typed)["name"]) == ([True, False], "Club")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({}, "one of month"),
        ({"month": "2027-13"}, "a month must look like"),
        ({"fresh": 0}, "from 1 to 100"),
        ({"deals": " "}, "from 1 to 100 deals"),
        ({"deals": "1 2 3 4 5 6 7 8 9\n1 2 3 4", "unseen": True}, "not understood: 2"),
    ],
)
def test_a_league_that_cannot_be_made_says_why(client, body, said):
    assert said in client.post("/api/leagues", json=body, headers=HOST).json()["detail"]


def test_the_optimum_and_the_leaders_game_wait_until_the_deal_is_played(client, tmp_path):
    league, parting = make(client, ONE), f"/api/deals/{code_of(ONE)}/parting"
    with open_database(tmp_path) as database, database.transaction():
        best = Solution(score(ONE), True, game_on(ONE).history)
        keep_solution(Store(database, Replays(), 0), ONE, best)
    played(client, "Bo", ONE)
    assert get(client, parting, viewer="Bo") == {"parting": None}
    paste(client, f"{code(ONE)} (by Cy)")
    assert "finish it first" in client.get(f"{parting}?viewer=Ann", headers=HOST).text
    assert get(client, league, viewer="Ann")["deals"][0]["optimum"] is None
    played(client, "Ann", ONE, 20)
    assert get(client, league, viewer="Ann")["deals"][0]["optimum"] == score(ONE)
    found = get(client, parting, viewer="Ann")["parting"]
    assert (found["turn"], found["leading"], found["theirs"]["name"]) == (2, False, "Bo")
    assert [found[side]["scene"]["score"] for side in ("mine", "theirs")] == [
        score(ONE, 20),
        score(ONE),
    ]
    found = get(client, parting, viewer="Bo")["parting"]
    assert (found["turn"], found["leading"], found["theirs"]["name"]) == (None, True, "Cy")
    assert len(board(client, code_of(ONE))["ranked"]) == 3
    written_out = get(client, f"{league}/standings")
    assert written_out["text"].startswith(f"1. Bo: {score(ONE)} (1/1)\n1. Cy")
    assert len(get(client, f"{league}/standings.csv").splitlines()) == 4


def test_pasted_results_swamp_no_list_and_go_with_the_last_league_that_used_them(client):
    first, second = make(client, ONE, TWO), make(client, TWO)
    own = [played(client, "Ann", ONE, 9).id, orchard(client, "Ann").id]
    paste(client, " ".join(f"{code(deal)} (by Bo)" for deal in (ONE, TWO, THREE)))
    *listed, outside = past_games(client)
    assert (listed, get(client, first)["pasted"]) == (own[::-1], 1)
    backup = client.get("/api/backup", headers=HOST).content
    ask(client, "DELETE", first, pasted=True)
    assert [len(board(client, code_of(deal))["ranked"]) for deal in (ONE, TWO, THREE)] == [1] * 3
    ask(client, "DELETE", second)
    assert (len(past_games(client)), get(client, "/api/leagues")) == (4, {"leagues": []})
    undo(client, outside)
    assert outside in list(past_games(client))[:2]
    checked = client.post("/api/backup/check", content=backup, headers=HOST).json()
    assert (checked["backup"]["leagues"], checked["here"]["leagues"]) == (2, 0)
    assert (checked["backup"]["games"], checked["here"]["games"]) == (3, len(past_games(client)))
    restored = client.put("/api/backup", content=backup, headers=HOST).json()
    assert restored["games"] == len(past_games(client)) == 3
    assert dict(rows(client, first))["Bo"] == [score(ONE), score(TWO)]


def test_a_long_paste_tells_how_far_it_has_got(client, monkeypatch):
    monkeypatch.setattr("windfall.app.orchard.friends.BATCH", 2)
    thread = " ".join(f"{code(ONE)} (by P{n})" for n in range(3))
    lines = client.post(
        "/api/results", content=thread, headers={**HOST, "Accept": "application/x-ndjson"}
    ).text.splitlines()
    *reports, last = map(json.loads, lines)
    assert [each["progress"] for each in reports] == [{"done": n, "total": 3} for n in (0, 2)]
    assert outcomes(last["answer"]) == [(f"P{n}", "added") for n in range(3)]


def test_a_paste_does_not_push_a_game_in_play_out_of_memory(client, monkeypatch):
    monkeypatch.setattr("windfall.tables.store.TABLES_IN_MEMORY", 2)
    table = orchard(client, "Ann")
    seen = table.look()
    paste(client, " ".join(f"{code(ONE)} (by P{n})" for n in range(3)))
    monkeypatch.delattr("windfall.tables.store._replayed")
    assert table.look() == seen


def test_a_damaged_league_is_listed_and_can_be_deleted(client, tmp_path):
    league = make(client, ONE)
    sql(tmp_path, "UPDATE leagues SET code = x'ff00'")
    assert "damaged" in client.get(league, headers=HOST).text
    assert [each["deals"] for each in get(client, "/api/leagues")["leagues"]] == [0]
    ask(client, "DELETE", league, pasted=True)
    assert client.get(league, headers=HOST).status_code == 404
