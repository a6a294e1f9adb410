"""Helpers that several test modules share."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import windfall
from windfall import CHANCE, Dealer

DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parent.parent
TESTS_PATH = os.pathsep.join(map(str, (ROOT / "tests" / "luck", ROOT)))
PROGRAM = Path(sys.executable).with_name("windfall")
"""For a `Server` that must really start, with nothing loaded beforehand."""
KEY = "test-host-key"
HOST = {"Authorization": f"Bearer {KEY}"}
EXAMPLE = ["draw 6", "draw 14", "draw 16", "place 14 1,1 270", "draw 18", "place 16 2,0 270"]


def json_lines(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def play(game, steps, **options):
    """The state after steps that are written in one string, with semicolons between."""
    return windfall.start(game, **options).after_all(filter(str.strip, steps.split(";")))


def play_out(state, seed, bot=None):
    dealer, rng = Dealer(seed), Random(seed)
    while state.turn is not None:
        if state.turn == CHANCE:
            state = state.after(dealer.step(state))
        elif bot:
            state = state.after(bot.choose(state.view(state.turn)))
        else:
            state = state.after(rng.choice(state.legal()))
    return state


def record(game="orchard", steps=EXAMPLE, **more):
    return {"format": "windfall-record", "version": 1, "game": game, "steps": list(steps), **more}


def command(*arguments):
    return [sys.executable, "-m", "windfall", *map(str, arguments)]


def start(arguments, typed="", cwd=None, environment=None, program=None):
    """Forked, in a test that has not changed where Python looks. Benchmarks get a real start."""
    arguments, environment = list(map(str, arguments)), os.environ | (environment or {})
    if environment.get("PYTHONPATH") == TESTS_PATH and not program:
        from tests.forking import Forked

        return Forked(arguments, typed, cwd, environment)
    with tempfile.TemporaryFile("w+") as keys:
        keys.write(typed)
        keys.seek(0)
        line = [program, *arguments] if program else command(*arguments)
        streams = {"stdin": keys, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(line, text=True, cwd=cwd, env=environment, **streams)


def run(*arguments, typed="", cwd=None, **environment):
    process = start(arguments, typed, cwd, environment)
    try:
        printed = process.communicate(timeout=200)
    finally:
        process.kill()
    return subprocess.CompletedProcess(arguments, process.poll(), *printed)


def refusal(result):
    """The message of a command that must have refused its input."""
    assert result.returncode == 2, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    return result.stderr


class Server:
    """A real `windfall serve` on loopback."""

    def __init__(self, folder, *arguments, port=0, program=None):
        line = ["serve", "--no-browser", "--port", port, "--data", folder, *arguments]
        self.process = start(line, "", folder, {"WINDFALL_HOST_KEY": KEY}, program)
        greeting = self.process.stdout.readline()
        assert "ready at" in greeting, self.stop(kill=True)
        self.link = greeting.split()[-1]
        self.url = self.link.split("/#")[0]
        self.port = int(self.url.rsplit(":", 1)[1])

    def stop(self, kill=False):
        """Stop it, and return what it logged."""
        self.process.kill() if kill else self.process.terminate()
        return "".join(self.process.communicate(timeout=20))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self.process.poll() is None:
            assert "Traceback" not in self.stop()
