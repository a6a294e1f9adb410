"""An import says what it did, adds a game once, and takes only what it can open again."""

import json

import pytest

from tests.api import Api, Room
from tests.app.processes import Process
from tests.app.test_games_that_come_back import finish
from tests.app.users import (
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
    post,
    sql,
    stored,
)
from tests.support import HOST, record, refusal, run
from windfall.app import Caller
from windfall.tables.folder import make_folder

MOST_STEPS, MOST_UNFINISHED = 20_000, 10_000


def imported(client, file):
    answer = client.post("/api/records", json=file, headers=HOST)
    assert answer.status_code == 201, answer.text
    return answer.json()


def without_id(file):
    return {key: value for key, value in file.items() if key != "id"}


def test_a_new_game_is_added_and_then_found_to_be_the_same(client):
    code = code_of(client)
    _, file = friends_files(client, code)
    answer = {"id": file["id"], "over": True, "deal": code}
    assert imported(client, file).items() >= (answer | {"outcome": "added"}).items()
    assert imported(client, file).items() >= (answer | {"outcome": "same"}).items()


@pytest.mark.parametrize(("game", "seats"), [("orchard", 1), ("acorns", 2), ("little-orchard", 2)])
def test_an_earlier_file_of_a_stored_game_adds_nothing(client, tmp_path, game, seats):
    table = Api(client, game, [{}] * seats)
    file = export(client, table)
    table.step_on()
    before = stored(tmp_path)
    answers = [imported(client, file) for _ in range(3)]
    assert stored(tmp_path) == before
    assert [(each["id"], each["outcome"]) for each in answers] == [(table.id, "earlier")] * 3


def test_a_friends_unfinished_file_names_its_deal(client):
    code = code_of(client)
    early, _ = friends_files(client, code)
    assert imported(client, early)["deal"] == code


def test_a_friends_finished_file_brings_their_unfinished_game_up_to_date(client):
    code = code_of(client)
    early, whole = friends_files(client, code)
    answers = [imported(client, file) for file in (early, whole, whole, early)]
    lines = board(client, code)
    assert names(lines["ranked"] + lines["others"]) == ["Fay"]
    assert [each["outcome"] for each in answers] == ["added", "updated", "same", "earlier"]
    assert {each["id"] for each in answers} == set(past_games(client)) == {whole["id"]}
    assert get(client, f"/api/tables/{whole['id']}")["view"]["history"] == whole["steps"]


def test_an_update_erases_no_mark(client):
    early, whole = friends_files(client, code_of(client))
    imported(client, early | {"marks": {"assisted": True, "undos": 2}})
    marks = get(client, f"/api/tables/{imported(client, whole)['id']}")["marks"]
    assert (marks["assisted"], marks["undos"], marks["claimed"]) == (True, 2, True)


@pytest.mark.parametrize("renamed", [False, True])
def test_a_game_that_is_finished_elsewhere_comes_back_as_the_players_own(client, tmp_path, renamed):
    table = orchard(client, "Ada")
    with Process(make_folder(tmp_path / "other")) as other:
        game = other.call("import_record", data=json.dumps(export(client, table)).encode())["id"]
        finish(other, game, [Caller(host=True)])
        file = json.loads(other.call("export_record", table_id=game)["data"])
    player = get(client, "/api/players", viewer="Ada")["current"]["id"]
    ask(client, "PUT", f"/api/players/{player}", {"name": "Adele" if renamed else "Ada"})
    assert [imported(client, file)["outcome"] for _ in range(2)] == ["updated", "same"]
    (line,) = past_games(client).values()
    assert (line["over"], line["marks"]["known"], line["marks"]["claimed"]) == (True, True, False)
    assert get(client, "/api/statistics", viewer=player)["games"] == 1


def test_a_record_with_a_great_many_parts_is_refused_before_they_are_read(client):
    for seats, cause in ((1001, "1,001 seats"), (900_000, "more than 100,000")):
        text = json.dumps(record(seats=[{}] * seats))
        assert cause in client.post("/api/records", content=text, headers=HOST).text


def test_every_season_is_listed_and_a_sheet_is_one_season(client):
    paths = [new_season(client, "1 2 3 4 5 6 7 8 9", target=n) for n in range(150)]
    paths += [new_season(client, target=n % 57) for n in range(60)]
    assert len(set(paths)) == len(get(client, "/api/seasons")["seasons"]) == 207


def test_another_games_file_never_overwrites_a_game_played_here(client, tmp_path):
    code = code_of(client)
    _, whole = friends_files(client, code)
    table = orchard(client, "Fay", code)
    before = stored(tmp_path)[table.id]["steps"]
    for _ in range(3):
        imported(client, whole | {"id": table.id})
    assert stored(tmp_path)[table.id]["steps"] == before
    assert len(past_games(client)) == 2


@pytest.mark.parametrize("given", [None, "", "Fay's game", "ABCDEF0123456789"])
def test_a_finished_file_is_added_once_whatever_its_id(client, given):
    _, whole = friends_files(client, code_of(client))
    file = without_id(whole) if given is None else whole | {"id": given}
    assert len({imported(client, file)["id"] for _ in range(3)}) == len(past_games(client)) == 1


def test_a_bare_finished_record_is_added_once(client):
    _, whole = friends_files(client, code_of(client))
    answers = [imported(client, record(steps=whole["steps"])) for _ in range(3)]
    assert len(past_games(client)) == 1
    assert [each["outcome"] for each in answers] == ["added", "same", "same"]


@pytest.mark.parametrize("given", ["0123456789abcdef", "Fay's game"])
def test_an_unfinished_file_with_an_id_is_added_once_even_if_it_is_played_on(client, given):
    file = record(steps=["draw 6"], id=given)
    for _ in range(3):
        play_on(client, imported(client, file)["id"], steps=1)
    assert len(past_games(client)) == 1


def test_a_file_that_took_another_line_is_added_beside_the_stored_game_once(client, tmp_path):
    table = orchard(client, "Ada")
    file, other = export(client, table), table.look()["legal"][-1]
    table.step_on()
    before = stored(tmp_path)[table.id]
    for _ in range(3):
        imported(client, file | {"steps": [*file["steps"], other]})
    assert (len(past_games(client)), stored(tmp_path)[table.id]) == (2, before)


def test_the_file_of_a_damaged_game_is_added_once(client, tmp_path):
    file = export(client, finished(client, "Ada"))
    sql(tmp_path, "UPDATE games SET record = '{'")
    (game,) = {imported(client, file)["id"] for _ in range(3)}
    assert get(client, f"/api/tables/{game}")["view"]["history"] == file["steps"]


def test_an_unfinished_file_with_no_id_is_a_new_game_each_time(client):
    answers = [imported(client, record()) for _ in range(2)]
    assert [each["outcome"] for each in answers] == ["added", "added"]
    assert len(past_games(client)) == 2


def test_resuming_an_earlier_file_again_and_again_adds_no_more_copies(client, tmp_path):
    table, file = Api(client, "little-orchard"), tmp_path / "game.json"
    file.write_text(json.dumps(export(client, table)))
    table.step_on()
    for _ in range(3):
        result = run("play", "little-orchard", "--resume", file, "--data", tmp_path, typed="quit\n")
        assert result.returncode == 0, result.stderr
    assert len(past_games(client)) <= 2


@pytest.mark.parametrize("seats", [[{}, {}], [{}, {"bot": "perfect"}], [{"bot": "perfect"}] * 2])
def test_the_longest_record_imports_opens_exports_and_imports_again(client, seats):
    steps = (["roll red", "flip red 1", "show sleeper"] * MOST_STEPS)[:MOST_STEPS]
    assert steps[-1] == "flip red 1"
    url = f"/api/tables/{imported(client, record('little-orchard', steps, seats=seats))['id']}"
    assert get(client, url)["view"]["history"][:MOST_STEPS] == steps
    file = get(client, f"{url}/record")
    ask(client, "DELETE", url)
    url = f"/api/tables/{imported(client, file)['id']}"
    assert get(client, url)["view"]["history"][:MOST_STEPS] == steps


@pytest.mark.parametrize("brackets", [("[", "]"), ('{"":', "}")], ids=["lists", "objects"])
@pytest.mark.parametrize("path", ["tables", "rooms", "records"])
def test_a_deeply_nested_option_is_refused(client, path, brackets):
    body = {"tables": {"seats": [{}]}, "rooms": {}, "records": record()}[path]
    text = json.dumps(body | {"game": "orchard", "options": {"cards": "DEEP"}})
    headers = HOST | {"Content-Type": "application/json"}
    # Which depth overflows depends on how deep the stack is already, so try all near the limit.
    for depth in (30, *range(900, 1001), 2500):
        deep = text.replace('"DEEP"', f"{brackets[0] * depth}1{brackets[1] * depth}")
        answer = client.post(f"/api/{path}", content=deep, headers=headers)
        assert answer.status_code in ((422,) if depth <= 950 else (400, 422)), depth
        assert isinstance(answer.json()["detail"], str)


@pytest.mark.parametrize(
    "number", ["9" * 4300, "9" * 30, "-1"], ids=["longest", "huge", "negative"]
)
@pytest.mark.parametrize("mark", ["undos", "attempt"])
def test_a_mark_that_no_game_could_have_is_refused(client, tmp_path, mark, number):
    text = json.dumps(record(marks={mark: "NUMBER"})).replace('"NUMBER"', number)
    answer = client.post("/api/records", content=text, headers=HOST)
    assert (answer.status_code, mark in answer.text) == (422, True)
    (file := tmp_path / "game.json").write_text(text)
    assert mark in refusal(run("play", "orchard", "--resume", file, "--data", tmp_path))
    assert not past_games(client)


def test_a_finished_game_imports_at_the_limit_of_unfinished_ones(client, tmp_path):
    _, whole = friends_files(client, code_of(client))
    Api(client, "acorns")
    columns = [name for (name,) in sql(tmp_path, "SELECT name FROM pragma_table_info('games')")]
    others = ", ".join(name for name in columns if name != "id")
    sql(
        tmp_path,
        "WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)"
        f" INSERT INTO games (id, {others}) SELECT printf('%016x', n), {others} FROM games, copies",
        MOST_UNFINISHED,
    )
    refused = client.post("/api/records", json=record(), headers=HOST)
    assert (refused.status_code, "unfinished" in refused.text) == (422, True)
    assert post(client, "/api/records", whole)["over"]


def test_an_import_confirms_no_guess_at_a_game_in_play(client, database):
    (table,) = Room(client, "acorns").start()
    right_guess = stored(database.path.parent)[table.id] | {"id": table.id}
    answer = imported(client, right_guess)
    assert (answer["outcome"], answer["id"] == table.id) == ("added", False)
