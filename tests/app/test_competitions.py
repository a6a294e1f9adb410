import csv
import io
from datetime import date, datetime, timedelta

import pytest

import windfall
from tests.api import Api
from tests.support import EXAMPLE, HOST, record
from windfall.core.abilities import Result, places
from windfall.games.orchard.deals import code_of, daily_deal, written

DEAL = (6, 14, 16)
CODE = code_of(DEAL)


@pytest.fixture
def host(client):
    client.headers.update(HOST)
    return client


def start(host, name, deal=CODE, **body):
    return Api(host, "orchard", [{"name": name}], deal=deal, **body)


def board(host, name):
    return host.get(f"/api/deals/{CODE}", params={"viewer": name}).json()


def names(lines):
    return sorted(line["name"] for line in lines)


@pytest.mark.needs_numba
def test_first_unassisted_attempts_rank_apart_from_every_other_kind(host):
    start(host, "Clean").finish()
    start(host, "clean").finish()
    start(host, "Typed", written(DEAL)).finish()
    host.delete(start(host, "Deleted").url)
    start(host, "Deleted").finish()
    host.post("/api/deals", json={"deal": written(DEAL)}, params={"viewer": "Pasted"})
    start(host, "Pasted").finish()
    games = {name: start(host, name) for name in ("Undone", "Hinted", "Solved", "Exported")}
    games["Undone"].step_on()
    host.post(f"{games['Undone'].url}/undo", json={"version": 1})
    host.post(f"{games['Hinted'].url}/hints", json={"version": 0})
    host.post("/api/solve", json={"deal": CODE}, params={"viewer": "solved"})
    host.get(f"{games['Exported'].url}/record")
    for game in games.values():
        game.finish()
    lines = board(host, "Clean")
    assert names(lines["ranked"]) == ["Clean"]
    assert names(lines["others"]) == sorted([*games, "clean", "Typed", "Deleted", "Pasted"])


def test_ties_go_to_fewest_tokens_then_most_dice_and_then_share_a_place():
    results = [(40, 1, 9), (40, 0, 8), (41, 2, 5), (40, 0, 9), (40, 0, 8)]
    assert places([Result(*result) for result in results]) == [5, 3, 1, 2, 3]


def test_a_friends_score_comes_from_its_steps_and_its_orchard_waits_until_you_have_played(host):
    solved = windfall.solve(DEAL)
    friend = record(steps=solved.steps, options={"cards": 3}, seats=[{"name": "Bo"}], score=99)
    for _ in range(2):
        host.post("/api/records", json=friend | {"id": "0123456789abcdef"})
    before = board(host, "Ann")
    (line,) = before["ranked"]
    assert (line["score"], line["marks"]["claimed"]) == (solved.score, True)
    assert (line["id"], before["cards"]) == (None, None)
    assert host.get(f"/api/deals/{CODE}/optimum?viewer=Ann").status_code == 422
    start(host, "Ann").finish()
    assert board(host, "Ann")["ranked"][0]["id"] == "0123456789abcdef"
    assert host.get(f"/api/deals/{CODE}/optimum?viewer=Ann").json()["score"] == solved.score
    host.get("/api/tables/0123456789abcdef?viewer=Cy")
    assert start(host, "Cy").look()["marks"]["known"]


def test_a_season_game_has_no_undo_hints_or_early_export_and_deleting_it_is_a_miss(host):
    sheet = b"GAME 1 4 7 8 3 14 18 2 10 9 36 45"
    season = f"/api/seasons/{host.post('/api/seasons/import', content=sheet).json()['id']}"
    game = host.post(f"{season}/games").json()
    assert host.post(f"{season}/games").json() == game
    url = f"/api/tables/{game['id']}"
    step = host.get(f"{url}?seat=0").json()["legal"][0]
    host.post(f"{url}/steps?seat=0", json={"version": 0, "step": step})
    for refused in (
        *(host.post(f"{url}/{t}", json={"version": 1}) for t in ("undo", "hints")),
        host.get(f"{url}/record"),
    ):
        assert refused.status_code == 422
    host.delete(url)
    assert host.get(season).json()["barrows"] == 4
    assert host.get(f"{season}?viewer=Other").json()["barrows"] == 5


def test_only_a_table_with_real_cards_lets_the_client_name_a_draw(host):
    api = Api(host, "orchard", [{}], options={"cards": 3}, settings={"real_cards": True})
    assert len(api.look()["legal"]) == 18
    assert "card that you drew" in host.post(f"{api.url}/hints", json={"version": 0}).text
    assert [api.send(step).status_code for step in (*EXAMPLE[:1], *EXAMPLE[:3])] == [
        200,
        422,
        200,
        200,
    ]
    assert api.finish()["debrief"]["code"] == CODE
    assert board(host, "")["others"][0]["marks"]["known"]


def test_statistics_count_a_players_own_games_and_export_safely(host, database, monkeypatch):
    name, today = "=1+1;@x", date.today()
    scores = []
    for days in (0, 1, 3):
        day = today - timedelta(days)
        game = start(host, name, code_of(daily_deal(day)))
        scores.append(game.finish()["view"]["scores"][0])
        noon = datetime(day.year, day.month, day.day, 12).timestamp()
        database.rows("UPDATE results SET finished = ? WHERE game_id = ?", noon, game.id)
    start(host, "Someone else", code_of(daily_deal(today))).finish()
    figures = host.post("/api/statistics", params={"viewer": name}).json()
    optima = sum(windfall.solve(daily_deal(today - timedelta(days))).score for days in (0, 1, 3))
    assert (figures["games"], figures["streak"], figures["recent"]) == (3, 2, scores[::-1])
    assert (figures["share"], sum(figures["grades"])) == (pytest.approx(sum(scores) / optima), 3)
    for days, streak in ((1, 2), (2, 0)):
        monkeypatch.setattr(host.app.state.app, "today", lambda days=days: today + timedelta(days))
        assert host.get("/api/statistics", params={"viewer": name}).json()["streak"] == streak
    text = host.get("/api/statistics.csv", params={"viewer": name}).content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["player"], int(row["score"])) for row in rows] == [
        ("'=1+1,@x", s) for s in scores[::-1]
    ]
