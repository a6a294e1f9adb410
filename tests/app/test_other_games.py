"""A game that the application has never heard of is played, seated and filed as its own."""

import io

import pytest

from tests.api import Room
from tests.app.processes import DEALS, Process
from tests.support import HOST
from tests.toys import HighestGame, PatienceGame
from windfall.app import Caller
from windfall.cli.backup import restore as restore_in_the_terminal
from windfall.cli.play import play as play_in_the_terminal
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.refusals import explanation
from windfall.games import CATALOGUE
from windfall.games.orchard.deals import code_of, written
from windfall.tables import results
from windfall.tables.errors import NotInstalled

CARDS = written(DEALS[0])
SAM = Caller(host=True, viewer="Sam")
CODES = {"orchard": code_of(DEALS[0]), "patience": f"code {CARDS}"}
EACH_WAY = pytest.mark.parametrize(("one", "other"), [tuple(CODES), tuple(CODES)[::-1]])


@pytest.fixture(autouse=True)
def toys(monkeypatch):
    for game in (HighestGame(), PatienceGame()):
        monkeypatch.setitem(CATALOGUE, game.name, game)


@pytest.fixture
def app(tmp_path):
    with Process(tmp_path) as process:
        yield process


def begin(app, game, name="Sam", deal=None):
    opened = app.call("open_table", game=game, seats=[{"name": name}], deal=deal or CODES[game])
    return app.call("look", table_id=opened["id"], seat=0)


def finish(app, table):
    while not table["over"]:
        at = {"table_id": table["id"], "version": table["version"], "seat": 0}
        table = app.call("take_step", step=table["legal"][0], **at)
    return table


def orchards_pages(app):
    pages = [app.call(page, SAM) for page in ("statistics", "export_statistics")]
    board = app.call("scoreboard", SAM, code=CODES["orchard"])
    return [*pages, board]


@pytest.mark.parametrize("played_orchard", [False, True])
def test_a_second_solitaire_enters_none_of_orchards_pages(app, played_orchard):
    if played_orchard:
        finish(app, begin(app, "orchard"))
    before = orchards_pages(app)
    assert before[0]["games"] == played_orchard
    for name in ("Sam", "Ada"):
        finish(app, begin(app, "patience", name))
    assert orchards_pages(app) == before


def test_each_solitaire_has_its_own_board_for_a_deal_that_is_written_alike(app):
    played = {game: finish(app, begin(app, game))["id"] for game in CODES}
    for game, table_id in played.items():
        read = app.app.read(results.on_deals, game, [CARDS])
        assert [line.table_id for line in app.loop.run_until_complete(read)] == [table_id]


def test_a_second_solitaire_does_not_unlock_orchards_optimum_or_coach(app):
    table = finish(app, begin(app, "patience"))
    with pytest.raises(IllegalStep, match="once you have played"):
        app.call("optimum", SAM, code=CODES["orchard"])
    with pytest.raises(BadOption, match="games of orchard"):
        app.call("review", table_id=table["id"])


@EACH_WAY
def test_an_attempt_at_one_solitaire_is_no_attempt_at_the_other(app, one, other):
    waiting = begin(app, other)
    attempts = [finish(app, begin(app, one))["marks"]["attempt"] for _ in range(2)]
    assert attempts == [1, 2]
    assert finish(app, waiting)["marks"] == waiting["marks"]
    assert begin(app, other)["marks"]["attempt"] == 2


@EACH_WAY
def test_typing_one_solitaires_cards_makes_none_of_the_others_known(app, one, other):
    waiting = begin(app, other)
    assert begin(app, one, deal=CARDS)["marks"]["known"]
    assert not finish(app, waiting)["marks"]["known"]
    assert not begin(app, other)["marks"]["known"]


def test_a_second_solitaire_is_raced_in_a_room(app):
    room = app.call("open_room", game="patience")["id"]
    guests = [app.join(room, name=name) for name in ("Sam", "Ada")]
    tables = app.call("start_game", lobby_id=room)["tables"]
    for guest, table_id, step in zip(guests, tables, ("pick 3", "pick 7"), strict=True):
        app.call("take_step", guest, table_id=table_id, version=0, step=step)
    lines = app.call("look_in", lobby_id=room)["results"]
    assert [(line["seat"]["name"], line["score"]) for line in lines] == [("Ada", 7), ("Sam", 3)]
    assert [player["name"] for player in app.call("list_players")["players"]] == [""]


def test_five_seats_open_by_route_and_six_do_not(client):
    assert client.get("/api/games").json()["highest"]["seats"] == {"least": 2, "most": 5}
    five, six = (
        client.post("/api/tables", json={"game": "highest", "seats": [{}] * seats}, headers=HOST)
        for seats in (5, 6)
    )
    assert (five.status_code, six.status_code) == (201, 422)
    for version, seat in enumerate(five.json()["seats"]):
        table = client.post(
            f"/api/tables/{five.json()['id']}/steps",
            json={"version": version, "step": "pick 9"},
            headers={"Authorization": f"Bearer {seat['token']}"},
        ).json()
    assert table["view"]["winners"] == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("first", range(5))
def test_a_room_of_five_plays_with_any_seat_first(app, first):
    room = app.call("open_room", game="highest")["id"]
    guests = [app.join(room) for _ in range(5)]
    with pytest.raises(IllegalStep, match="it has 5 places"):
        app.join(room)
    (table_id,) = app.call("start_game", lobby_id=room, first=first)["tables"]
    for version, guest in enumerate(guests[first:] + guests[:first]):
        step = f"pick {9 - version}"
        table = app.call("take_step", guest, table_id=table_id, version=version, step=step)
    assert table["view"]["winners"] == [first]


def test_five_people_play_in_the_terminal(app, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("pick 1\n" * 4 + "pick 2\n"))
    play_in_the_terminal("highest", bots=",".join(["human"] * 5), data=tmp_path)
    assert "pick 2" in capsys.readouterr().out
    (line,) = app.call("list_tables")["tables"]
    assert (line["scores"], line["winners"]) == ([1, 1, 1, 1, 2], [4])


def test_a_five_way_tie_sums_to_one():
    game = HighestGame()
    shares = game.wins(game.start({}).after_all(["pick 4"] * 5))
    assert shares == (0.2,) * 5
    assert sum(shares) == 1


def test_a_game_whose_package_is_gone_is_named_and_kept_whole(
    client, tmp_path, monkeypatch, capsys
):
    opened = client.post("/api/tables", json={"game": "highest", "seats": [{}] * 2}, headers=HOST)
    table = f"/api/tables/{opened.json()['id']}"
    whole = client.get(f"{table}/record", headers=HOST).json()
    backup = client.get("/api/backup", headers=HOST).content
    with monkeypatch.context() as without:
        without.delitem(CATALOGUE, "highest")
        client.put("/api/backup", content=backup, headers=HOST).raise_for_status()
        (line,) = client.get("/api/tables", headers=HOST).json()["tables"]
        assert (line["uninstalled"], "damaged" in line) == (True, False)
        assert client.get(f"{table}/record", headers=HOST).json() == whole
        (tmp_path / "backup").write_bytes(backup)
        restore_in_the_terminal(tmp_path / "backup", tmp_path / "other")
        assert "Games of highest are kept whole" in capsys.readouterr().out
        with Process(tmp_path / "other") as other, pytest.raises(NotInstalled) as refused:
            other.call("look", table_id=line["id"])
        told = explanation(refused.value)
        assert (told["code"], told["values"]) == ("game.uninstalled", {"name": "highest"})
        assert "damaged" not in told["detail"]
    with Process(tmp_path / "other") as other:
        assert not other.call("look", table_id=line["id"])["over"]


def test_a_room_whose_package_is_gone_is_named_and_closing_it_keeps_its_games(
    client, tmp_path, monkeypatch
):
    room = Room(client, "highest", 2)
    room.start()[0].finish()
    with monkeypatch.context() as without, Process(tmp_path) as other:
        without.delitem(CATALOGUE, "highest")
        assert other.call("list_lobbies")["lobbies"][0]["uninstalled"] == "highest"
        with pytest.raises(NotInstalled):
            other.call("look_in", lobby_id=room.id)
        other.call("close_lobby", lobby_id=room.id, keep_games=True)
    (line,) = client.get("/api/tables", headers=HOST).json()["tables"]
    assert (line["over"], line["lobby"]) == (True, "")
