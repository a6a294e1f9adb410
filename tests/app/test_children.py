"""Remembered children: their seats, levels, helps, gardens and remembering."""

import json
import random

import pytest

from tests.api import Api
from tests.app.users import ask, get, past_games, play_on, post, undo
from tests.support import HOST
from windfall.app.children.remembering import Tally, change, spells, standing


def add(client, name):
    return post(client, "/api/children", {"name": name, "character": "emily"})["id"]


def sit(client, *children, **more):
    seats = [{} for _ in children]
    return Api(client, "little-orchard", seats, children=children, options={"path": 3}, **more)


def things(client, child):
    return get(client, f"/api/children/{child}/garden")["things"]


def test_namesakes_keep_their_own_seats_and_helps_through_a_rematch(client):
    small, big = add(client, "Sam"), add(client, "Sam")
    table = sit(client, big, small)
    ask(client, "PUT", f"/api/children/{small}", {"helps": ["helper"]})
    children = {child["id"]: child for child in get(client, "/api/children")["children"]}
    seated = [
        {"seat": seat, "id": child, "helps": helps, "label": label}
        | {"character": children[child]["character"]}
        for seat, (child, helps, label) in enumerate(
            [(big, [], "Sam (2)"), (small, ["helper"], "Sam")]
        )
    ]
    assert table.finish()["children"] == seated
    again = post(client, f"{table.url}/rematch")["id"]
    assert get(client, f"/api/tables/{again}")["children"] == seated
    reports = [get(client, f"/api/children/{child}/remembering") for child in (big, small)]
    assert [(each["total"]["games"], each["helped"]) for each in reports] == [(1, 0), (0, 1)]


def test_a_level_changes_only_when_it_is_chosen(client):
    def levels():
        (listed,) = get(client, "/api/children")["children"]
        return listed["levels"]

    child = add(client, "Sam")
    table = sit(client, child, settings={"guided": True})
    table.finish()
    post(client, f"{table.url}/rematch")
    assert levels() == {}
    post(client, f"{table.url}/rematch", {"options": {"path": 10}})
    sit(client, child).finish()
    assert levels() == {"little-orchard": {"path": 10, "head_start": 0}}


def test_the_lowest_saver_of_these_players_starts_however_their_next_game_is_opened(client):
    mia, ben, zoe = (add(client, name) for name in ("Mia", "Ben", "Zoë"))

    def opened(*children, game="acorns", **more):
        seats = [{} if child else {"bot": "random"} for child in children]
        table = Api(client, game, seats, children=children, **more)
        return table, children[get(client, table.url)["view"]["options"]["first"]]

    table, starter = opened(mia, ben, youngest=1)
    assert starter == ben
    table.finish()
    rematch = get(client, f"/api/tables/{post(client, f'{table.url}/rematch')['id']}")
    lowest, other = (mia, ben) if rematch["view"]["options"]["first"] == 0 else (ben, mia)
    assert opened(other, lowest)[1] == opened(lowest, other, youngest=1)[1] == lowest
    assert opened(other, lowest, options={"first": 0})[1] == other
    assert opened(other, lowest, zoe)[1] == opened(other, lowest, None)[1] == other
    opened(mia, ben, game="little-orchard", options={"path": 3, "first": 1})[0].finish()
    assert opened(mia, ben, game="little-orchard")[1] == mia
    counts = [child["finished"] for child in get(client, "/api/children")["children"]]
    assert counts == [{"acorns": 1, "little-orchard": 1}] * 2 + [{}]


def test_a_bot_that_saved_least_starts_too(client):
    mia = add(client, "Mia")
    table = Api(client, "acorns", [{}, {"bot": "random"}], children=[mia, None])
    table.finish()
    rematch = post(client, f"{table.url}/rematch")["id"]
    swapped = Api(client, "acorns", [{"bot": "tips"}, {}], children=[None, mia]).id
    firsts = (get(client, f"/api/tables/{each}")["view"]["options"] for each in (rematch, swapped))
    assert {options["first"] for options in firsts} == {0, 1}


def test_a_guest_who_saved_least_starts_too_if_the_youngest_would_have(client):
    def first(table_id):
        return get(client, f"/api/tables/{table_id}")["view"]["options"]["first"]

    guests = [{"name": "Gran"}, {"name": "Pop"}]
    table = Api(client, "acorns", guests)
    table.finish()
    lowest = first(post(client, f"{table.url}/rematch")["id"])
    assert [first(Api(client, "acorns", guests, youngest=n).id) for n in (0, 1)] == [lowest] * 2
    assert [first(Api(client, "acorns", each).id) for each in (guests, guests[::-1])] == [0, 0]


def paths(client):
    children = get(client, "/api/children")["children"]
    return [child["levels"]["little-orchard"]["path"] for child in children]


def test_harder_or_easier_leaves_a_child_who_joined_in_at_another_level(client):
    older, younger = add(client, "Mia"), add(client, "Ben")
    ask(client, "PUT", f"/api/children/{older}", {"levels": {"little-orchard": {"path": 6}}})
    table = sit(client, older, younger)
    table.finish()
    post(client, f"{table.url}/rematch", {"options": {"path": 10}})
    assert paths(client) == [6, 10]


def test_a_namesake_gets_a_number_that_fits(client):
    for name in ("Mia", "MIA", "Mia", "x" * 60, "x" * 60, "", ""):
        last = add(client, name)
    ask(client, "PUT", f"/api/children/{last}", {"name": "mia"})
    names = [child["name"] for child in get(client, "/api/children")["children"]]
    assert names == ["Mia", "MIA (2)", "Mia (3)", "x" * 60, "x" * 54 + " (2)", "", "mia (4)"]


def test_unnamed_children_with_one_squirrel_are_told_apart_and_give_way_to_a_name(client):
    def labels():
        return [child["label"] for child in get(client, "/api/children")["children"]]

    _, second = add(client, ""), add(client, "")
    assert labels() == ["", "Emily (2)"]
    assert sit(client, second).look()["seats"][0]["label"] == "Emily (2)"
    add(client, "emily")
    assert labels() == ["Emily (3)", "Emily (2)", "emily"]


def test_an_empty_name_or_a_wrong_level_is_refused_with_its_cause(client):
    url = f"/api/children/{add(client, 'Sam')}"
    for cause, body in [
        ("not left empty", {"name": " "}),
        ("path must be", {"levels": {"little-orchard": {"path": 99}}}),
        ("no level", {"levels": {"orchard": {}}}),
    ]:
        assert cause in client.put(url, json=body, headers=HOST).json()["detail"]


def test_a_garden_names_the_game_to_go_on_with(client):
    child = add(client, "Sam")
    table, url = sit(client, child), f"/api/children/{child}/garden"
    assert get(client, url)["unfinished"] == {"little-orchard": table.id}
    table.finish()
    assert get(client, url)["unfinished"] == {}


def test_a_game_grows_one_thing_however_often_it_ends_and_a_file_grows_none(client):
    child = add(client, "Sam")
    table = sit(client, child)
    assert things(client, child) == 0
    table.finish()
    undo(client, table.id)
    assert play_on(client, table.id)["over"]
    record = get(client, f"{table.url}/record")
    assert record["version"] == 1
    assert child not in json.dumps(record)
    ask(client, "DELETE", table.url)
    assert post(client, "/api/records", record)["id"] == table.id
    assert get(client, table.url)["children"] == []
    assert things(client, child) == 1


def test_a_new_name_goes_into_past_games_and_leaves_them_in_order(client, database):
    child = add(client, "Wilhelmina")
    table = sit(client, child, None)
    before = past_games(client)[table.id]
    ask(client, "PUT", f"/api/children/{child}", {"name": "Billie"})
    after = past_games(client)[table.id]
    assert [seat["name"] for seat in after["seats"]] == ["Billie", ""]
    assert after["updated"] == before["updated"]
    assert b"Wilhelmina" not in database.path.read_bytes()


def test_a_deleted_child_leaves_no_trace_and_a_sibling_keeps_their_garden(client, database):
    gone, sibling = add(client, "Wilhelmina"), add(client, "Sam")
    sit(client, gone, sibling).finish()
    sit(client, gone)
    kept = sit(client, sibling)
    games = get(client, f"/api/children/{gone}/games")
    assert (games["games"], games["shared"], games["shared_with"][0]["name"]) == (2, 1, "Sam")
    ask(client, "DELETE", f"/api/children/{gone}")
    assert list(past_games(client)) == [kept.id]
    assert things(client, sibling) == 1
    for file in database.path.parent.glob("windfall.sqlite3*"):
        assert b"wilhelmina" not in file.read_bytes().lower()


def test_a_backup_carries_children_with_their_seats_and_gardens(client):
    child = add(client, "Sam")
    table = sit(client, child)
    table.finish()
    before, backup = get(client, "/api/children"), client.get("/api/backup", headers=HOST).content
    ask(client, "DELETE", f"/api/children/{child}")
    add(client, "Later")
    assert client.put("/api/backup", content=backup, headers=HOST).is_success
    assert (get(client, "/api/children"), things(client, child)) == (before, 1)
    assert get(client, table.url)["children"][0]["id"] == child


def test_a_wrong_seating_or_help_is_refused_with_its_cause(client):
    child = add(client, "Sam")
    for cause, game, seats, children in [
        ("only one seat", "acorns", [{}, {}], [child, child]),
        ("this game has 2 seats", "acorns", [{}, {}], [child]),
        ("not both", "acorns", [{}, {"bot": "tips"}], [None, child]),
        ("not remembered", "acorns", [{}, {}], ["nobody", None]),
        ("seats no children", "orchard", [{}], [child]),
    ]:
        body = {"game": game, "seats": seats, "children": children}
        assert cause in client.post("/api/tables", json=body, headers=HOST).json()["detail"]
    refusal = client.put(f"/api/children/{child}", json={"helps": ["wings"]}, headers=HOST)
    assert "no help" in refusal.json()["detail"]
    assert past_games(client) == {}


@pytest.mark.parametrize(
    ("passed", "expected"),
    [
        ([5] * 3, ("too_few", "too_few")),
        ([5] * 4, ("above_luck", "too_few")),
        ([2] * 10, ("like_luck", "unclear")),
        ([2] * 5 + [5] * 5, ("above_luck", "better")),
        ([5] * 5 + [2] * 5, ("above_luck", "worse")),
    ],
)
def test_remembering_is_judged_only_on_enough_tests(passed, expected):
    games = [Tally(1, 5, each, 2.0) for each in passed]
    assert (standing(sum(games, Tally())), change(games)) == expected
    assert all(spell.tests >= 20 for spell in spells(games))


def test_random_taps_are_seldom_called_better_than_luck_or_improving():
    luck = random.Random(1)
    children = [
        [Tally(1, 5, sum(luck.random() < 0.4 for _ in range(5)), 2.0) for _ in range(12)]
        for _ in range(500)
    ]
    assert sum(standing(sum(games, Tally())) == "above_luck" for games in children) < 25
    assert sum(change(games) == "better" for games in children) < 25


def test_a_new_child_is_remembered_with_their_first_game_or_not_at_all(client):
    mia, seats = add(client, "Mia"), [{"name": "mia", "character": "jack"}, {}]
    body = {"game": "little-orchard", "seats": seats, "children": ["new", "0" * 16]}
    assert client.post("/api/tables", json=body, headers=HOST).status_code == 404
    assert len(get(client, "/api/children")["children"]) == 1
    table = Api(client, "little-orchard", seats, children=["new", mia]).look()
    _, new = get(client, "/api/children")["children"]
    assert (new["label"], new["character"]) == ("mia (2)", "jack")
    assert [each["id"] for each in table["children"]] == [new["id"], mia]


def test_a_typed_name_finds_its_child_and_their_namesakes(client):
    mia, _, namesake = (add(client, name) for name in ("Mia", "Miatta", "Mia"))
    for typed, found in ((" MIA", [mia, namesake]), ("Mia (2)", [namesake]), ("Mi", [])):
        children = get(client, f"/api/children?called={typed}")["children"]
        assert [child["id"] for child in children] == found
