"""A data folder from each release opens whole."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.api import bearer
from tests.released.corrections import corrected
from tests.released.pins import DATABASE, RELEASES, unpack
from tests.support import HOST, run

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def stored_steps(folder):
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        rows = database.execute("SELECT id, record FROM games").fetchall()
    return {game: json.loads(record)["steps"] for game, record in rows}


def finish(client, url, tokens):
    """Play on with each seat's old token, or as the host where the release gave none."""

    def look(seat):
        headers = bearer(tokens[seat]) if seat in tokens else HOST
        answer = client.get(url, params={"seat": seat}, headers=headers)
        assert answer.status_code == 200, answer.text
        return answer.json(), headers

    while not (seen := look(0)[0])["over"]:
        seen, headers = look(seat := seen["mover"])
        body = {"version": seen["version"], "step": seen["legal"][0]}
        answer = client.post(f"{url}/steps?seat={seat}", json=body, headers=headers)
        assert answer.status_code == 200, answer.text


def test_every_game_plays_to_its_end_and_keeps_its_steps(release, tmp_path, request):
    names = unpack(release, tmp_path)
    before, client = stored_steps(tmp_path), request.getfixturevalue("client")
    listed = client.get("/api/tables?limit=200", headers=HOST).json()["tables"]
    assert {line["id"] for line in listed if not line.get("damaged")} == set(before)
    games = {name[5:]: game for name, game in names.items() if name.startswith("game ")}
    assert set(games.values()) == set(before)
    for name in list(games):
        if corrected(release, f"GET /api/tables/<game {name}>/record", "status"):
            del games[name]  # The release had locked its host out of this one.
            continue
        tokens = {seat: names[key] for seat in range(4) if (key := f"token {name} {seat}") in names}
        finish(client, f"/api/tables/{games[name]}", tokens)
    for game in games.values():
        steps = client.get(f"/api/tables/{game}/record", headers=HOST).json()["steps"]
        assert steps[: len(before[game])] == before[game]


def test_a_terminal_game_resumes_from_its_saved_file(release, tmp_path):
    game = unpack(release, tmp_path)["game terminal"]
    before, (file,) = stored_steps(tmp_path), (tmp_path / "saves").iterdir()
    result = run("play", "acorns", "--resume", file, "--data", tmp_path, typed="1\nquit\n")
    assert result.returncode == 0, result.stderr
    after = stored_steps(tmp_path)
    assert set(after) == set(before)
    assert len(after[game]) > len(before[game])
    assert after[game][: len(before[game])] == before[game]


def test_its_database_restores_as_a_backup(release, tmp_path):
    unpack(release, tmp_path)
    result = run("restore", tmp_path / DATABASE, "--data", tmp_path / "new")
    assert result.returncode == 0, result.stderr
    assert stored_steps(tmp_path / "new") == stored_steps(tmp_path)
