import json
import lzma
import os
import shlex
import sqlite3
from contextlib import closing

import pytest

from tests.api import Room
from tests.app.users import (
    DATABASE,
    NEW_DEVICE,
    begin_today,
    everything,
    finished,
    get,
    orchard,
    past_games,
    play_on,
    post,
    sql,
)
from tests.support import DATA, EXAMPLE, HOST, record, refusal, run
from windfall.app.backups import restore_folder
from windfall.tables.errors import BadBackup

NOTHING = dict.fromkeys(
    ("games", "children", "players", "seasons", "leagues", "rooms", "classes", "lessons"), 0
)
NOTHING |= {"last_played": None}
RELEASED = lzma.decompress((DATA / "released-eb9b8ac" / "backup.sqlite3.xz").read_bytes())


def backup_of(script):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(script)
        return database.serialize()


def edited(backup, statement):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.deserialize(backup)
        database.execute(statement)
        return database.serialize()


def in_released(query):
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(RELEASED)
        return database.execute(query).fetchone()[0]


def back_up(client):
    return client.get("/api/backup", headers=HOST).content


def check(client, backup):
    return client.post("/api/backup/check", content=backup, headers=HOST)


def restore(client, backup):
    return client.put("/api/backup", content=backup, headers=HOST)


def kept(client):
    return get(client, "/api/backup/kept")["kept"]


def test_an_earlier_releases_backup_is_brought_up_to_date(client):
    backup = backup_of((DATA / "store-v1.sql").read_text())
    assert client.put("/api/backup", content=backup, headers=HOST).json() == {"games": 1}
    (line,) = client.get("/api/tables", headers=HOST).json()["tables"]
    assert line["seats"][0]["name"] == "Zoë"


def test_what_is_no_sound_backup_is_refused_with_its_cause_and_changes_nothing(client, tmp_path):
    finished(client, "Zuleika")
    backup, before = back_up(client), everything(tmp_path)
    foreign = "CREATE TABLE games (x); PRAGMA user_version = {}"
    indexed = in_released("SELECT id || name FROM seasons").encode()
    (tmp_path / "other").mkdir()
    for file, cause in [
        *((backup[:-cut], "cut off") for cut in (1, 1024, 4096, len(backup) - 40)),
        (RELEASED[:-1], "cut off"),
        (backup + b"\n", "damaged"),
        (backup.replace(b"Zuleika", b"Zuleike"), "damaged"),
        (RELEASED.replace(indexed, b"-" + indexed[1:]), "damaged"),
        (RELEASED.replace(b"CREATE TABLE verdicts", b"CREATE T\xffBLE verdicts"), "damaged"),
        (edited(backup, "DROP TABLE lobbies"), "damaged"),
        (edited(backup, "PRAGMA user_version = 99"), "newer"),
        *((backup_of(foreign.format(version)), "not Windfall's") for version in (0, 2, 3, 99)),
        (b"", "not a Windfall backup"),
    ]:
        (tmp_path / "file").write_bytes(file)
        with pytest.raises(BadBackup, match=cause):
            restore_folder(tmp_path / "other", tmp_path / "file")
        for answer in (check(client, file), restore(client, file)):
            detail = answer.json()["detail"]
            assert (answer.status_code, cause in detail, "restore" in detail) == (422, True, False)
    assert (everything(tmp_path), kept(client)) == (before, [])
    assert not (tmp_path / "other" / DATABASE).exists()


def test_a_backup_with_a_damaged_game_and_the_remains_of_another_is_restored(client, tmp_path):
    damaged, gone, sound = (orchard(client, name) for name in ("Ann", "Bo", "Cy"))
    sql(tmp_path, "UPDATE games SET record = '{' WHERE id = ?", damaged.id)
    sql(tmp_path, "DELETE FROM games WHERE id = ?", gone.id)
    backup = back_up(client)
    assert check(client, backup).json()["damaged"] == 1
    assert restore(client, backup).json() == {"games": 2}
    found = {game: "damaged" in line for game, line in past_games(client).items()}
    assert found == {damaged.id: True, sound.id: False}


def test_a_check_counts_what_a_backup_holds_and_what_is_here_and_changes_nothing(client, tmp_path):
    get(client, "/api/players", viewer=NEW_DEVICE)
    empty = back_up(client)
    post(client, "/api/puzzles", {"puzzle": "easy/1", "event": "solved"}, viewer=NEW_DEVICE)
    orchard(client, "Ann")
    post(client, "/api/children", {"name": "Zoë", "character": "emily"})
    Room(client, "acorns", 1)
    for _ in "12":
        post(client, "/api/classes", {})
    before, (line,) = everything(tmp_path), past_games(client).values()
    here = {"games": 1, "children": 1, "players": 2, "seasons": 0, "rooms": 1, "classes": 2}
    here |= {"lessons": 0, "leagues": 0, "last_played": line["updated"]}
    for backup, held in [(empty, NOTHING), (back_up(client), here)]:
        assert check(client, backup).json() == {"backup": held, "here": here, "damaged": 0}
    assert (everything(tmp_path), kept(client)) == (before, [])


def test_a_restore_is_undone_and_so_is_the_undoing(client, tmp_path):
    empty = back_up(client)
    restore(client, RELEASED)
    before = everything(tmp_path)
    restore(client, empty)
    orchard(client, "Since")
    since, latest = everything(tmp_path), kept(client)[0]
    checked = post(client, "/api/backup/kept/check", {"path": latest["path"]})
    assert (checked["backup"]["games"], checked["here"]["games"]) == (len(before["games"]), 1)
    for wanted in (before, since):
        post(client, "/api/backup/kept/restore", {"path": kept(client)[0]["path"]})
        assert everything(tmp_path) == wanted
    assert [each["before"] for each in kept(client)] == ["undo", "undo", "restore", "restore"]
    post(client, "/api/safety-copies/delete", {"copies": [latest["path"]]})
    for copy in (latest["path"], DATABASE):
        answer = client.post("/api/backup/kept/restore", json={"path": copy}, headers=HOST)
        assert answer.status_code == 404


def test_nothing_is_replaced_if_its_copy_cannot_be_kept(client, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    empty = back_up(client)
    orchard(client, "Ann")
    before = everything(tmp_path)
    monkeypatch.setattr(os, "fsync", full)
    answer = restore(client, empty)
    assert (answer.status_code, answer.json()["code"]) == (503, "copy.unkept")
    assert "No space left" in answer.json()["detail"]
    assert (everything(tmp_path), list(tmp_path.glob("before-*"))) == (before, [])


def test_a_restore_over_damaged_games_blames_them_and_names_a_way_that_works(client, tmp_path):
    orchard(client, "Ann")
    backup, query = back_up(client), "SELECT rootpage FROM sqlite_master WHERE name = 'games'"
    ((page,),), ((size,),) = sql(tmp_path, query), sql(tmp_path, "PRAGMA page_size")
    sql(tmp_path, "UPDATE games SET updated = 0")  # So that the server trusts no cached page.
    with (tmp_path / DATABASE).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    assert restore(client, backup).json()["code"] == "storage.damaged"
    folder = tmp_path / "stopped"
    folder.mkdir()
    (folder / DATABASE).write_bytes((tmp_path / DATABASE).read_bytes())
    (folder / "file").write_bytes(backup)
    assert restore_folder(folder, folder / "file").games == 1


def test_a_restore_that_fails_again_and_again_keeps_one_copy(client, database, tmp_path):
    orchard(client, "Ann")
    before = everything(tmp_path)
    database.rows("PRAGMA max_page_count = 1")
    assert [restore(client, RELEASED).status_code for _ in "12"] == [503, 503]
    assert (everything(tmp_path), len(kept(client))) == (before, 1)


def test_the_terminal_counts_what_it_replaces_and_says_how_to_undo_it(tmp_path):
    folder, old, small = tmp_path / "my games", tmp_path / "old", tmp_path / "small"
    old.write_bytes(RELEASED)
    small.write_bytes(backup_of((DATA / "store-v1.sql").read_text()))
    games, classes = (in_released(f"SELECT count(*) FROM {what}") for what in ("games", "classes"))
    assert run("restore", old, "--data", folder).stdout == f"Games restored: {games}\n"
    before, said = everything(folder), run("restore", small, "--data", folder).stdout
    assert (f"holds games: {games}," in said, f"classes: {classes}," in said) == (True, True)
    _, *undo = shlex.split(said.splitlines()[-1])
    assert "Safety copies in the data folder: 2" in run(*undo).stdout
    assert everything(folder) == before


@pytest.mark.parametrize("name", ["", "Ada"])
def test_a_device_with_a_player_of_its_own_becomes_the_backups_player(client, name):
    def own_things(viewer):
        paths = ("statistics", "puzzles", "today", "tables")
        return [get(client, f"/api/{path}", viewer=viewer) for path in paths]

    empty = back_up(client)
    get(client, "/api/players", viewer=NEW_DEVICE)
    player = post(client, "/api/players", {"name": name})["id"] if name else NEW_DEVICE
    play_on(client, begin_today(client, viewer=player)["id"])
    post(client, "/api/puzzles", {"puzzle": "easy/1", "event": "solved"}, viewer=player)
    orchard(client, name)
    before, backup = own_things(player), back_up(client)
    assert (before[0]["streak"], before[1]["progress"]) == (1, {"easy/1": "first"})
    restore(client, empty)
    device = get(client, "/api/players", viewer=NEW_DEVICE)["current"]["id"]
    restore(client, backup)
    assert own_things(device) == before


def test_with_an_earlier_releases_backup_a_device_becomes_whoever_played_last(client):
    device = get(client, "/api/players", viewer=NEW_DEVICE)["current"]["id"]
    played = "SELECT id FROM games WHERE record LIKE '%\"Ben\"%' AND over"
    restore(
        client, edited(RELEASED, f"UPDATE games SET updated = updated + 1e5 WHERE id IN ({played})")
    )
    assert get(client, "/api/players", viewer=device)["current"]["name"] == "Ben"
    assert len(get(client, "/api/statistics", viewer=device)["recent"]) == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_in_the_wrong_place_is_named_and_sent_to_the_right_one(client, encoding):
    game = json.dumps(record(steps=EXAMPLE)).encode(encoding)
    backup = client.get("/api/backup", headers=HOST).content
    as_game, as_backup = "one game's file. Open it with Import", "everything. Open it with Restore"
    for method, route, file, advice in [
        ("POST", "backup/check", game, as_game),
        ("PUT", "backup", game, as_game),
        ("POST", "seasons/import", game, as_game),
        ("POST", "records", backup, as_backup),
        ("POST", "seasons/import", backup, as_backup),
    ]:
        answer = client.request(method, f"/api/{route}", content=file, headers=HOST)
        assert advice in answer.json()["detail"]


def test_the_commands_also_say_where_a_file_goes(tmp_path):
    game, backup = tmp_path / "game.json", tmp_path / "backup"
    game.write_text(json.dumps(record(steps=EXAMPLE)))
    backup.write_bytes(backup_of((DATA / "store-v1.sql").read_text()))
    assert "windfall replay" in refusal(run("restore", game, "--data", tmp_path / "data"))
    assert "windfall restore" in refusal(run("replay", backup))
