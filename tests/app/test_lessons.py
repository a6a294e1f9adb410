"""A lesson whose tables share devices: from their codes comes a class's report."""

import csv
import io

import pytest

from tests.api import Api, bearer
from tests.support import HOST
from windfall.app.classes import lessons
from windfall.games.acorns.lesson import Sums
from windfall.games.acorns.table_codes import write_code

SMALL_BOX = {"ones": 6, "twos": 6, "fives": 6}
SUMS = Sums(began=9, saved=48, eaten=25, shared=41)


class Lesson:
    def __init__(self, client, **body):
        opened = client.post("/api/lessons", json=body, headers=HOST).json()
        self.client, self.id, self.url = client, opened["id"], f"/api/lessons/{opened['id']}"
        self.found = client.post("/api/join", json={"code": opened["code"]}).json()

    def ask(self, method, path="", **body):
        return self.client.request(method, self.url + path, json=body or None, headers=HOST)

    def add(self, code):
        return self.ask("POST", "/codes", code=code).json()

    def rounds(self):
        return self.ask("GET").json()["rounds"]

    def deal(self, pupils=2, token=None, **options):
        body = {"pupils": pupils, "options": SMALL_BOX | options, "lesson_id": self.id}
        headers = bearer(token or self.found["token"])
        return self.client.post("/api/lesson-tables", json=body, headers=headers)

    def table(self, pupils=2, **options):
        dealt = self.deal(pupils, **options).json()
        return Api.at(self.client, dealt["id"], [seat["token"] for seat in dealt["seats"]])


def code_of(client, table):
    return client.get(f"{table.url}/code", headers=bearer(table.tokens[0]))


@pytest.fixture
def lesson(client):
    return Lesson(client, name="=Owls", older=True)


def test_the_codes_of_a_classs_games_make_that_classs_report(client, lesson):
    url = "/api/classes/" + client.post("/api/classes", json={}, headers=HOST).json()["id"]
    tokens = [f"{n:022}" for n in range(6)]
    for token in tokens:
        client.post(f"{url}/pupils", json={"token": token}, headers=HOST)
    for number in (1, 2):
        options = SMALL_BOX | {"advanced": number == 2, "fair_start": number == 1}
        client.post(f"{url}/rounds", json={"number": number, "options": options}, headers=HOST)
        tables = {}
        for token in tokens:
            game = client.get(f"{url}/pupil", headers=bearer(token)).json()["game"]
            tables.setdefault(game["id"], {})[game["seat"]] = token
        for table in (Api.at(client, *each) for each in tables.items()):
            table.finish()
            assert lesson.add(code_of(client, table).json()["code"])["round"] == number
        theirs = client.get(f"{url}/report?round_number={number}", headers=HOST).json()
        for figures in ("figures", "figures_before"):
            theirs[figures]["savings"] = []
        assert lesson.rounds()[number - 1]["report"] == theirs | {"savings_before": [], "pupils": 0}
    assert (theirs["finished"], theirs["figures_before"]["began"]) == (2, 2)


def test_a_code_counts_once_in_its_own_round_until_it_is_removed(client, lesson, monkeypatch):
    one, twin = (write_code(game, False, SUMS) for game in "ab")
    assert lesson.add(one.lower().replace("-", " ")) == {"code": one, "round": 1, "new": True}
    assert [lesson.add(code)["new"] for code in (one, twin)] == [False, True]
    assert lesson.add(write_code("c", True, Sums(saved=9, lost=4)))["round"] == 2
    assert lesson.add(one[:-1] + "XY"[one[-1] == "X"])["code"] == "lesson.codeSlip"
    first, second = (each["report"] for each in lesson.rounds())
    assert (first["figures"]["saved"], first["figures"]["kept"]) == (96, 114)
    assert (second["figures_before"], second["figures"]["kept"]) == (first["figures"], 5)
    monkeypatch.setattr(lessons, "MOST_CODES", 2)
    assert lesson.add(write_code("d", False, SUMS))["code"] == "lesson.manyCodes"
    for _ in range(2):
        assert lesson.ask("DELETE", f"/codes/{one}").status_code == 204
    assert lesson.rounds()[0]["codes"] == [twin]
    assert Lesson(client).rounds()[0]["codes"] == []


def test_hands_and_sums_are_in_the_spreadsheet_and_come_back_from_a_backup(client, lesson):
    lesson.add(code := write_code("a", False, SUMS))
    for choice, hands, status in [
        ("eat", 3, 204),
        ("eat", 7, 204),
        ("eat", -1, 422),
        ("x", 1, 422),
    ]:
        answer = lesson.ask("PUT", "/hands", round_number=1, choice=choice, hands=hands)
        assert answer.status_code == status
    text = lesson.ask("GET", "/results.csv").content.decode("utf-8-sig")
    heads = ("class", "round", "table", "code", "score", "hands_eat")
    assert [[row[head] for head in heads] for row in csv.DictReader(io.StringIO(text))] == [
        ["'=Owls", "1", "1", code, "57", ""],
        ["'=Owls", "1", "all", "", "57", "7"],
        ["'=Owls", "2", "all", "", "0", ""],
    ]
    table, before = lesson.table(), lesson.ask("GET").json()
    assert (before["older"], before["rounds"][0]["report"]["pupils"]) == (True, 7)
    backup = client.get("/api/backup", headers=HOST).content
    client.delete(f"/api/lobbies/{lesson.id}", headers=HOST)
    gone = lesson.ask("GET"), lesson.deal(), client.get(table.url, headers=HOST)
    assert [answer.status_code for answer in gone] == [404] * 3
    held = client.post("/api/backup/check", content=backup, headers=HOST).json()["backup"]
    assert (held["lessons"], held["classes"], held["rooms"]) == (1, 0, 0)
    client.put("/api/backup", content=backup, headers=HOST)
    assert lesson.ask("GET").json() == before
    assert client.get("/api/classes", headers=HOST).json() == {"classes": [], "damaged": []}


def test_a_tables_device_has_its_own_games_and_nothing_else(client, lesson, monkeypatch):
    alone, other, key = lesson.table(1), lesson.table(4), lesson.found["token"]
    assert lesson.found["is_lesson"]
    assert [seat["bot"] for seat in alone.look()["seats"]] == ["", "tips", "tips"]
    assert code_of(client, alone).status_code == 422
    ended = alone.finish()
    assert code_of(client, alone).json() == code_of(client, alone).json()
    undo = client.post(f"{alone.url}/undo", json={"version": ended["version"]}, headers=HOST)
    assert undo.json()["code"] == "game.noUndo"
    for token in (key, alone.tokens[0]):
        for url in (other.url, f"{other.url}/code", lesson.url, "/api/tables", "/api/children"):
            assert client.get(url, headers=bearer(token)).status_code == 403
    refused = [
        lesson.deal(token=Lesson(client).found["token"]),
        client.post("/api/lesson-tables", json={"pupils": 2}, headers=bearer(key)),
        client.post(
            f"/api/lobbies/{lesson.id}/members", json={"token": "t" * 22}, headers=bearer(key)
        ),
    ]
    assert [answer.status_code for answer in refused] == [403] * 3
    assert [lesson.deal(pupils).status_code for pupils in (0, 5)] == [422] * 2
    monkeypatch.setattr(lessons, "MOST_GAMES", 2)
    assert lesson.deal().json()["code"] == "lesson.manyGames"
