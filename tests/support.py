"""Helpers that several test modules share."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import windfall
from windfall import CHANCE, Dealer

DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parent.parent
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


def run(*arguments, typed="", cwd=None, **environment):
    return subprocess.run(
        command(*arguments),
        input=typed,
        capture_output=True,
        text=True,
        cwd=cwd,
        env=os.environ | environment,
        timeout=200,
    )


def refusal(result):
    """The message of a command that must have refused its input."""
    assert result.returncode == 2, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    return result.stderr


class Server:
    """A real `windfall serve` on loopback."""

    def __init__(self, folder, *arguments, port=0, program=None):
        start = [program] if program else command()
        self.process = subprocess.Popen(
            [*start, "serve", "--no-browser", "--port", str(port), "--data", folder, *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            cwd=folder,
            env=os.environ | {"WINDFALL_HOST_KEY": KEY},
        )
        greeting = self.process.stdout.readline()
        assert "ready at" in greeting, self.process.stderr.read()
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
