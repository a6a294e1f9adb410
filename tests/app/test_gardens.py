"""A child's gifts, jar and wishes, and where their things stand."""

import json
from statistics import mean

import pytest

import windfall
from tests.api import Api
from tests.app.users import ask, everything, get, play_on, post, sql, undo
from tests.released.pins import unpack
from tests.support import DATA, HOST
from windfall.app.children.things import GIFTS, PRICES, TREATS, WISHES
from windfall.server.words import catalogue


class Gardener:
    def __init__(self, client, folder):
        self.client, self.folder = client, folder
        self.id = post(client, "/api/children", {"name": "Sam"})["id"]
        self.url = f"/api/children/{self.id}/garden"

    def look(self):
        return get(self.client, self.url)

    def has_played(self, games, acorns=0):
        for game in range(games):
            query = "INSERT INTO finishes VALUES (?, ?, 'acorns', 0, '{}', ?)"
            sql(self.folder, query, self.id, game, acorns)

    def take(self, kind, **more):
        body = {"number": len(self.look()["placed"]), "kind": kind, "stretch": 0, "x": 30, "y": 60}
        return self.client.post(f"{self.url}/things", json=body | more, headers=HOST)

    def wish(self, kind):
        return self.client.put(f"{self.url}/wish", json={"kind": kind}, headers=HOST)


@pytest.fixture
def sam(client, tmp_path):
    return Gardener(client, tmp_path)


def test_a_gift_waits_until_it_is_picked_and_stands_where_it_is_put(client, sam):
    assert sam.look()["gifts"] == []
    Api(client, "little-orchard", [{}], children=[sam.id], options={"path": 2}).finish()
    gifts = sam.look()["gifts"]
    assert (len(gifts), sam.look()["gifts"], sam.look()["jar"]["acorns"]) == (3, gifts, 0)
    assert sam.take(gifts[1]["kind"]).status_code == 204
    assert "not on offer" in sam.take(gifts[0]["kind"]).json()["detail"]
    ask(client, "PUT", f"{sam.url}/things", {"number": 0, "stretch": 0, "x": 80, "y": 90})
    garden = sam.look()
    assert (garden["things"], garden["gifts"]) == (1, [])
    looks = {"kind": gifts[1]["kind"], "colour": gifts[1]["colour"]}
    assert garden["placed"] == [looks | {"paid": 0, "stretch": 0, "x": 80, "y": 90}]


def test_a_game_pays_once_and_nothing_takes_it_back(client, sam, tmp_path):
    other, box = Gardener(client, tmp_path), {"ones": 0, "twos": 0, "fives": 16}
    table = Api(client, "acorns", children=[other.id, sam.id], options=box)
    saved = table.finish()["view"]["scores"][1]
    assert (sam.look()["jar"]["acorns"], sam.look()["jar"]["fresh"]) == (saved, saved)
    assert sam.take("ball").is_success
    assert sam.take(sam.look()["gifts"][0]["kind"]).is_success
    kept = sam.look()
    assert (kept["jar"]["acorns"], kept["jar"]["fresh"]) == (saved - TREATS["ball"], 0)
    undo(client, table.id)
    assert sam.look() | {"unfinished": {}} == kept
    assert play_on(client, table.id)["over"]
    assert sam.look() == kept
    ask(client, "DELETE", f"/api/children/{other.id}")
    assert sam.look() == kept


def test_a_treat_now_puts_a_wish_off_and_a_change_of_mind_costs_nothing(sam):
    sam.has_played(5, acorns=30)
    assert sam.wish("carousel").is_success
    assert sam.wish("treehouse").is_success
    assert sam.take("kite").is_success
    jar = sam.look()["jar"]
    assert (jar["acorns"], jar["wish"]) == (130, "treehouse")
    assert "costs 150 acorns, and the jar holds 130" in sam.take("treehouse").json()["detail"]
    sam.wish("fountain")
    assert sam.take("fountain").is_success
    jar = sam.look()["jar"]
    assert (jar["acorns"], jar["wish"]) == (10, None)


def test_a_repeated_request_or_a_second_device_spends_nothing_more(sam):
    sam.has_played(1, acorns=100)
    answers = [sam.take(kind, number=0) for kind in ("ball", "ball", "kite")]
    assert [each.status_code for each in answers] == [204, 409, 409]
    assert answers[-1].json()["code"] == "garden.stale"
    assert sam.look()["jar"]["acorns"] == 90


def test_every_gift_comes_before_any_comes_again_and_the_garden_grows_to_hold_them(sam):
    sam.has_played(len(GIFTS))
    for number in range(len(GIFTS)):
        kind = sam.look()["gifts"][0]["kind"]
        if number == 17:
            assert "stretch must be from 0 to 0" in sam.take(kind, stretch=1).json()["detail"]
        assert sam.take(kind, stretch=number // 18).is_success
    assert sorted(thing["kind"] for thing in sam.look()["placed"]) == sorted(GIFTS)


def test_a_wrong_thing_place_or_wish_is_refused_with_its_cause(client, sam):
    sam.has_played(1, acorns=10)
    before, place = sam.look(), {"number": 0, "stretch": 0, "x": 1, "y": 1}
    for cause, answer in [
        ("not on offer", sam.take("dragon")),
        ("x must be from 0 to 100", sam.take("ball", x=101)),
        ("y must be from 0 to 100", sam.take("ball", y=-1)),
        ("cannot be saved for", sam.wish("ball")),
        ("no thing number", client.put(f"{sam.url}/things", json=place, headers=HOST)),
    ]:
        assert cause in answer.json()["detail"]
    assert sam.look() == before


def test_a_garden_goes_with_its_child_and_comes_back_with_a_backup(client, sam, tmp_path):
    sam.has_played(1, acorns=40)
    sam.take("drum")
    sam.wish("train")
    before, backup = sam.look(), client.get("/api/backup", headers=HOST).content
    ask(client, "DELETE", f"/api/children/{sam.id}")
    assert sam.id not in json.dumps(everything(tmp_path))
    assert client.put("/api/backup", content=backup, headers=HOST).is_success
    assert sam.look() == before


def test_a_released_garden_keeps_every_thing_where_it_stood(tmp_path, request):
    mia = unpack(DATA / "released-eb9b8ac", tmp_path)["child mia"]
    for game in range(100):
        sql(tmp_path, "INSERT INTO finishes VALUES (?, ?, 'acorns', 0, '', '{}')", mia, game)
    garden = get(request.getfixturevalue("client"), f"/api/children/{mia}/garden")
    assert (garden["things"], garden["gifts"]) == (len(garden["placed"]), [])
    drawn = (DATA / "released-eb9b8ac" / "garden.txt").read_text().splitlines()[1:]
    assert [
        "{kind} {colour} {stretch} {x} {y}".format(**each) for each in garden["placed"]
    ] == drawn


@pytest.mark.slow
def test_a_wish_takes_some_four_to_eight_games():
    run = windfall.simulate("acorns", games=40, bots=["tips", "tips"], seed=1, workers=1)
    saved = mean(row["score_0"] for row in run.games)
    assert [price for price in WISHES.values() if not 4 <= round(price / saved) <= 8] == []


def test_every_kind_has_a_name():
    names = {key.split(".")[-1] for key in catalogue("en") if key.startswith("garden.thing.")}
    assert names == set(PRICES)
