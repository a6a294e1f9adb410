"""What a crash leaves in the data folder never spoils a restore or a start."""

import os
import subprocess
import sys

import pytest

from tests.app.users import DATABASE, Terminal, sql, stored
from tests.support import KEY, Server, command, refusal, run

pytestmark = pytest.mark.slow

DIE_MID_COMMIT = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.execute("PRAGMA cache_size = 1")
database.execute("UPDATE games SET record = zeroblob(100000), summary = ''")
os._exit(0)
"""


def add_games(folder, count):
    for _ in range(count):
        assert run("play", "acorns", "--bots", "tips,tips", "--data", folder).returncode == 0


def backed_up(tmp_path):
    folder, backup = tmp_path / "data", tmp_path / "backup"
    add_games(folder, 1)
    assert run("backup", backup, "--data", folder).returncode == 0
    return folder, backup


def crash(folder):
    """Leave a journal as a killed server does. Returns its bytes."""
    subprocess.run([sys.executable, "-c", DIE_MID_COMMIT, folder / DATABASE], check=True)
    journal = (folder / f"{DATABASE}-journal").read_bytes()
    assert any(journal[:8])
    return journal


def is_kept(journal, folder):
    return any(file.is_file() and file.read_bytes() == journal for file in folder.rglob("*"))


def serve_and_stop(folder):
    with subprocess.Popen(
        command("serve", "--no-browser", "--port", 0, "--data", folder),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"WINDFALL_HOST_KEY": KEY},
    ) as server:
        if greeting := server.stdout.readline():
            server.terminate()
        errors = server.communicate(timeout=60)[1]
    return subprocess.CompletedProcess(server.args, server.returncode, greeting, errors)


@pytest.mark.parametrize("moved", [False, True], ids=["database in place", "database moved"])
def test_a_restore_moves_a_leftover_journal_aside(tmp_path, moved):
    folder, backup = backed_up(tmp_path)
    games = stored(folder)
    add_games(folder, 3)
    journal = crash(folder)
    if moved:
        (folder / DATABASE).rename(tmp_path / "aside")
    assert "restored: 1" in run("restore", backup, "--data", folder).stdout
    assert (sql(folder, "PRAGMA integrity_check"), stored(folder)) == ([("ok",)], games)
    assert is_kept(journal, folder)
    if not moved:  # The kept database is whole only with its journal.
        (kept,) = folder.glob(f"before-restore-*/{DATABASE}")
        assert run("restore", kept, "--data", folder).stdout.startswith("Games restored: 4\nThe")


def test_starting_beside_a_journal_with_no_database_destroys_nothing(tmp_path):
    folder, _ = backed_up(tmp_path)
    journal = crash(folder)
    (folder / DATABASE).rename(tmp_path / "aside")
    result = serve_and_stop(folder)
    if result.stdout:
        assert (sql(folder, "PRAGMA integrity_check"), stored(folder)) == ([("ok",)], {})
    else:
        assert "journal" in refusal(result)
    assert is_kept(journal, folder)  # The database that was moved cannot be mended without it.


def test_a_restore_waits_until_no_terminal_game_runs(tmp_path):
    folder, backup = backed_up(tmp_path)
    with Terminal(folder, "acorns"):
        with Terminal(folder, "little-orchard"):
            refusal(run("restore", backup, "--data", folder))
        refusal(run("restore", backup, "--data", folder))
        assert len(stored(folder)) == 3
    assert "restored: 1" in run("restore", backup, "--data", folder).stdout


def test_a_server_starts_and_a_backup_is_made_while_a_terminal_game_runs(tmp_path):
    with Terminal(tmp_path, "acorns"), Server(tmp_path):
        assert run("backup", tmp_path / "backup", "--data", tmp_path).stdout.endswith(": 1\n")


@pytest.mark.parametrize("use", ["serve", "play", "backup"])
def test_an_empty_database_file_is_refused_until_it_is_restored(tmp_path, use):
    folder, backup = backed_up(tmp_path)
    (folder / DATABASE).write_bytes(b"")
    if use == "serve":
        result = serve_and_stop(folder)
    else:
        result = run(use, "acorns" if use == "play" else tmp_path / "new", "--data", folder)
    assert "empty" in refusal(result).replace(str(tmp_path), "")
    assert (folder / DATABASE).read_bytes() == b""
    assert "restored: 1" in run("restore", backup, "--data", folder).stdout


@pytest.mark.parametrize(
    "junk", [b"12345\n", b"\xff" * 5000, b"SQLite format 3\0" + b"\xff" * 200], ids=len
)
def test_junk_in_the_lock_file_blocks_nothing_and_the_lock_still_holds(tmp_path, junk):
    folder, backup = backed_up(tmp_path)
    (folder / "server.lock").write_bytes(junk)
    with Server(folder):
        assert "already using" in refusal(serve_and_stop(folder))
    (folder / "server.lock").write_bytes(junk)
    assert "restored: 1" in run("restore", backup, "--data", folder).stdout
