"""Statistics count a player's own whole games, and a streak counts days."""

import csv
from datetime import date, datetime, time, timedelta

import pytest

from tests.app.users import SHORT, code_of, export, finished, get, orchard, play_on, post, sql, undo
from windfall.games.orchard import deals


def rows(client, player):
    text = get(client, "/api/statistics.csv", viewer=player)
    return list(csv.DictReader(text.lstrip("\ufeff").splitlines()))


def a_retry(client, table):
    play_on(client, post(client, f"{table.url}/retry", {"steps": 3})["id"])


def an_undo_past_a_draw(client, table):
    other = orchard(client, "Ada")
    while len([step for step in other.step_on()["view"]["history"] if "draw" in step]) < 4:
        pass
    assert undo(client, other.id)["marks"]["practice"]
    other.finish()


def another_ending(client, table):
    undo(client, table.id)
    table.finish()


def a_short_game(client, table):
    finished(client, "Ada", SHORT)


def an_imported_game(client, table):
    post(client, "/api/records", export(client, table) | {"id": "f" * 16})


def another_players_game(client, table):
    finished(client, "Ben")


@pytest.mark.parametrize(
    "extra",
    [
        a_retry,
        an_undo_past_a_draw,
        another_ending,
        a_short_game,
        an_imported_game,
        another_players_game,
    ],
)
def test_only_your_own_whole_games_count_in_the_page_and_in_the_csv(client, extra):
    table = finished(client, "Ada", code_of(client))
    before = get(client, "/api/statistics", viewer="Ada"), rows(client, "Ada")
    assert (before[0]["games"], len(before[1])) == (1, 1)
    extra(client, table)
    assert (get(client, "/api/statistics", viewer="Ada"), rows(client, "Ada")) == before


def test_second_attempts_and_known_deals_count_in_both(client):
    code = code_of(client)
    tables = [finished(client, "Ada", deal) for deal in (code, code, "9 8 7 6 5 4 3 2 1")]
    scores = [table.look()["view"]["scores"][0] for table in tables]
    assert get(client, "/api/statistics", viewer="Ada")["recent"] == scores
    assert [int(row["score"]) for row in rows(client, "Ada")] == scores


def daily(days_ago):
    return deals.code_of(deals.daily_deal(date.today() - timedelta(days_ago)))


@pytest.mark.parametrize(
    ("finished_ago", "streak"),
    [
        ({0: 0}, 1),
        ({0: 0, 1: 0}, 1),
        ({1: 0}, 0),
        ({0: 0, 1: 1, 2: 2}, 3),
        ({1: 1, 2: 2}, 2),
        ({0: 0, 1: 1, 2: 1}, 2),
        ({0: 0, 1: 2}, 2),
        ({0: 0, 2: 2}, 1),
    ],
    ids=str,
)
def test_a_day_joins_the_streak_only_if_its_deal_was_finished_by_its_end(
    client, tmp_path, finished_ago, streak
):
    for deal_ago, days_ago in finished_ago.items():
        game = finished(client, "Ada", daily(deal_ago)).id
        noon = datetime.combine(date.today() - timedelta(days_ago), time(12))
        sql(tmp_path, "UPDATE results SET finished = ? WHERE game_id = ?", noon.timestamp(), game)
    assert get(client, "/api/statistics", viewer="Ada")["streak"] == streak


def test_practice_on_todays_deal_starts_no_streak(client):
    table = orchard(client, "Ada", daily(0))
    for _ in range(3):
        table.step_on()
    for _ in range(3):
        undo(client, table.id)
    assert table.finish()["marks"]["practice"]
    assert get(client, "/api/statistics", viewer="Ada")["streak"] == 0
