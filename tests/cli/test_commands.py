import json
import os
import pty
import signal
import socket
import subprocess
import sys

import pytest

import windfall
from tests.support import KEY, Server, command, record, refusal, run
from windfall.server.addresses import LOOPBACK
from windfall.server.listening import listen


def saved_game(folder):
    (path,) = (folder / "saves").iterdir()
    return path


@pytest.mark.parametrize(
    ("game", "ending"),
    [("little-orchard", "cherries picked"), ("orchard", "Final score"), ("acorns", "win")],
)
def test_each_game_is_played_to_its_end_from_piped_input(tmp_path, game, ending):
    result = run("play", game, "--seed", 3, "--data", tmp_path, typed="help\n" + "1\n" * 400)
    assert (result.returncode, ending in result.stdout.splitlines()[-1]) == (0, True)
    assert "undo" in result.stdout
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_told_otherwise(tmp_path, environment, coloured):
    ours, theirs = pty.openpty()
    arguments = command("play", "orchard", "--data", tmp_path)
    plain = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    environment = plain | {"TERM": "xterm"} | environment
    subprocess.run(arguments, stdin=subprocess.DEVNULL, stdout=theirs, env=environment, check=True)
    assert (b"\x1b[31m" in os.read(ours, 9000)) == coloured


def test_an_illegal_step_is_explained_and_undo_and_save_work(tmp_path):
    typed = "place 9 0,0 0\nplace 14 1,1 270\n1\nundo\nsave my game.json\nquit\n"
    deal = ("--deal", "6 14 16 18")
    result = run("play", "orchard", *deal, "--data", tmp_path, typed=typed, cwd=tmp_path)
    assert "card 9 is not in the hand" in result.stdout
    assert windfall.load(tmp_path / "my game.json").scores == (2,)


def test_ctrl_c_loses_nothing_and_the_game_resumes_with_the_same_cards(tmp_path):
    arguments = ("play", "acorns", "--seed", 1, "--data", tmp_path)
    pipe = subprocess.PIPE
    with subprocess.Popen(command(*arguments), stdin=pipe, stdout=pipe, text=True) as process:
        print("save 5", file=process.stdin, flush=True)
        next(line for line in process.stdout if "1) eat" in line)
        process.send_signal(signal.SIGINT)
        assert "--resume" in process.stdout.read()
    path = saved_game(tmp_path)
    assert windfall.load(path).history[-1] == "save 5"
    resumed = run("play", "acorns", "--resume", path, "--data", tmp_path, typed="1\n" * 200)
    unbroken = run(*arguments, typed="save 5\n" + "1\n" * 200)
    assert resumed.stdout.splitlines()[-6:] == unbroken.stdout.splitlines()[-6:]


def test_a_users_own_bot_takes_a_seat(tmp_path):
    source = "class Last:\n    def choose(self, view):\n        return view.legal()[-1]\n"
    (tmp_path / "mine.py").write_text(source)
    result = run("play", "acorns", "--bots", "mine:Last,tips", "--data", tmp_path, cwd=tmp_path)
    assert (result.returncode, "mine:Last saves" in result.stdout) == (0, True)


def test_replay_shows_the_game_or_prints_json(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record(seats=[{"name": "[red]Ann"}])), encoding="utf-16")
    assert "[red]Ann lays card 14" in run("replay", path).stdout
    answer = json.loads(run("replay", path, "--json").stdout)
    assert (answer["over"], answer["scores"], answer["winners"]) == (False, [6], [])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "missing.json"], "cannot read missing.json"),
        (["replay", "/dev/zero"], "too large"),
        (["play", "chess"], "no game 'chess'"),
        (["play", "acorns", "--set", "players"], "KEY=VALUE"),
        (["play", "acorns", "--bots", "human,clever"], "no bot 'clever'"),
        (["play", "acorns", "--bots", "human,nowhere:Bot"], "cannot load the bot"),
        (["play", "acorns", "--deal", "1 2 3"], "not played from a given deal"),
        (["play", "orchard", "--deal", "1 2 2"], "card 2"),
        (["play", "orchard", "--data", "/dev/null/x"], "cannot make the data folder"),
    ],
)
def test_bad_input_exits_2_with_one_plain_message(arguments, message):
    (line,) = refusal(run(*arguments)).splitlines()
    assert message in line


def test_the_printed_link_carries_the_host_key(tmp_path):
    with Server(tmp_path) as server:
        assert server.link == f"http://127.0.0.1:{server.port}/#host={KEY}"


def test_a_busy_port_is_named_if_it_was_asked_for_and_skipped_if_not(tmp_path, monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is in use" in refusal(run("--port", port, "--data", tmp_path))
        monkeypatch.setattr("windfall.server.listening.USUAL_PORTS", [port, 0])
        with listen(None) as listener:
            assert listener.getsockname()[1] != port


def test_help_loads_no_server():
    check = "import sys, windfall.cli; print({'fastapi', 'numba', 'sqlite3'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


def test_the_expert_says_that_it_was_fitted_to_the_box():
    short = ("orchard", "--bots", "expert", "--set", "cards=3", "--seed", 1)
    once = ("--games", 1, "--workers", 1)
    assert "fitted to the box" in run("play", *short, "--set", "dice=6").stdout
    assert "fitted to the box" in run("simulate", *short, *once, "--set", "dice=6").stderr
    assert "fitted" not in run("play", *short).stdout
