"""Who is blamed when a game goes wrong, and how a debugger gets there."""

import io
import random
import signal
import sys
import threading
import traceback

import pytest

import windfall
from tests.support import refusal, run
from tests.toys import Highest, HighestGame
from windfall import cli
from windfall.games import CATALOGUE


def first(view):
    return view.legal()[0]


def ahead(view):
    return max(view.legal(), key=lambda step: view.sample(random).after(step).scores)


@pytest.fixture
def plant(monkeypatch):
    """Makes one method of a toy's rules fail once two numbers are picked."""
    monkeypatch.setitem(CATALOGUE, "highest", HighestGame())

    def plant(method, error):
        sound = getattr(Highest, method)

        def faulty(self, *arguments):
            if len(self._at) == 2:
                raise error
            return sound(self, *arguments)

        monkeypatch.setattr(Highest, method, faulty)

    return plant


@pytest.mark.parametrize(
    ("method", "error", "bot", "step"),
    [
        ("_advance", KeyError(1), first, " on the step 'pick 1',"),
        ("_advance", KeyError(1), ahead, " on the step 'pick 1',"),
        ("_advance", windfall.IllegalStep("no"), first, " on the step 'pick 1',"),
        ("scene", ValueError(1), first, ""),
        ("legal", SystemExit(1), first, ""),
    ],
)
def test_a_crash_in_the_rules_is_theirs_and_comes_with_its_steps(plant, method, error, bot, step):
    plant(method, error)
    with pytest.raises(windfall.RulesFailed) as caught:
        windfall.simulate("highest", 1, [bot] * 3, workers=0)
    message, steps = str(caught.value), caught.value.state.history
    assert f"the rules of 'highest' raised {type(error).__name__} (test_failures.py" in message
    assert (len(steps), message.endswith(f"'{step} after {'; '.join(steps)}")) == (2, True)


@pytest.mark.parametrize("bots", ["human,human,human", f"human,human,{__name__}:first"])
def test_the_terminal_blames_the_rules_too(plant, bots, tmp_path, monkeypatch, capsys):
    plant("_advance", KeyError(1))
    line = ["windfall", "play", "highest", "--bots", bots, "--data", str(tmp_path)]
    monkeypatch.setattr(sys, "argv", line)
    monkeypatch.setattr(sys, "stdin", io.StringIO("pick 4\npick 5\npick 1\n"))
    with pytest.raises(SystemExit, match="2"):
        cli.main()
    told = capsys.readouterr().err
    assert told.startswith("windfall: the rules of 'highest' raised KeyError")
    assert told.endswith("on the step 'pick 1', after pick 4; pick 5\n")


def test_no_workers_give_the_same_results_and_leave_the_callers_luck_alone():
    class Loose:
        turns = 0

        def choose(self, view):
            self.turns += 1
            return random.choice(view.legal()[: self.turns])

    luck = random.getstate()
    here = windfall.simulate("acorns", 9, ["tips", Loose()], seed=1, rotate=True, workers=0)
    assert random.getstate() == luck
    assert here == windfall.simulate("acorns", 9, ["tips", Loose()], seed=1, rotate=True, workers=1)


def test_no_workers_pack_no_bot_and_leave_a_debugger_in_its_frame():
    class Locked:
        def __init__(self):
            self.lock = threading.Lock()

        def choose(self, view):
            raise KeyError

    bot = Locked()
    with pytest.raises(windfall.BotFailed) as caught:
        windfall.simulate("orchard", 1, bot, workers=0)
    *_, (frame, _) = traceback.walk_tb(caught.value.__traceback__)
    assert (frame.f_locals["self"], type(caught.value.__cause__)) == (bot, KeyError)


def test_ctrl_c_stops_a_stuck_bot_in_this_process_and_keeps_the_games_so_far():
    games = set()

    def stuck(view):
        games.add(view.history[:3])
        while len(games) > 1:
            signal.raise_signal(signal.SIGINT)
        return first(view)

    summary = windfall.simulate("orchard", 9, stuck, seed=1, workers=0, cards=3).summary
    assert (summary["games"], summary["interrupted"]) == (1, True)


def test_the_command_with_no_workers_prints_the_traceback(tmp_path):
    (tmp_path / "mine.py").write_text("def bot(view):\n    return 1 / 0\n")
    told = run("simulate", "orchard", "--bots", "mine:bot", "--workers", 0, cwd=tmp_path)
    assert (told.returncode, "    return 1 / 0\n" in told.stderr) == (2, True)
    assert "not both" in refusal(run("simulate", "orchard", "--workers", 0, "--scheduler", "x"))
