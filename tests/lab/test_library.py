import csv
import json
import random
import subprocess
import sys
import threading
from functools import partial
from types import SimpleNamespace

import pytest

import windfall
from tests.support import ROOT, run
from windfall.lab import progress

simulate = partial(windfall.simulate, seed=1, workers=1)


def test_a_run_has_the_commands_summary_and_rows_and_each_row_replays(tmp_path):
    line = "acorns --games 6 --bots tips,random --rotate --seed 1 --json --workers 1 --rows r.csv"
    grid = "--sweep players=2,3 --sweep ones=14,20"
    printed = run("simulate", *f"{line} {grid}".split(), cwd=tmp_path).stdout
    sweep = {"players": [2, 3], "ones": "14,20"}
    mine = simulate("acorns", 6, ["tips", "random"], rotate=True, sweep=sweep, workers=2)
    assert mine.summary == json.loads(printed)
    points = [tuple(each["point"].values()) for each in mine.summary["results"]]
    assert points == [(2, 14), (2, 20), (3, 14), (3, 20)]
    written = list(csv.DictReader((tmp_path / "r.csv").read_text("utf-8").splitlines()))
    assert len(written) == len(mine.games) == 24
    for row, text in zip(mine.games, written, strict=True):
        state = windfall.replay(row)
        assert state == windfall.replay(text)
        assert (state.turn, state.options.ones) == (None, row["ones"])
        assert [*state.scores, None][:3] == [row[f"score_{seat}"] for seat in range(3)]
    first = [row["score_0"] for row in mine.games[::4]]
    assert mine.summary["seats"][0]["score"] == pytest.approx(sum(first) / 6)
    assert "Bot random" in repr(mine)


def test_every_kind_of_bot_that_no_worker_could_import_plays_alike():
    class Nth:
        def __init__(self, setting="0"):
            self.place, self.scores = int(setting), 0

        def choose(self, view):
            assert self.scores <= len(view.history), "it remembers an earlier game"
            self.scores = len(view.history)
            return view.legal()[self.place]

    pair = [[Nth()], [lambda view: view.legal()[0]], [partial(Nth, "-1")]]
    played = simulate("little-orchard", 1, Nth, pair=pair, sweep={"Nth": [0, -1]}, path=2)
    names = [row["lineup"] for row in played.games]
    assert names[:5] == ["Nth=0", "Nth 2", "lambda", "Nth 3", "Nth=-1"]
    first, instance, function, last, swept = (row["steps"] for row in played.games[:5])
    assert first == instance == function != last == swept
    assert simulate("orchard", 5, Nth(), cards=3).summary["games"] == 5


def test_given_deals_are_played_in_turn_with_a_designers_pieces():
    deals = [[4, 7, 8], "15 18 17"]
    rows = simulate("orchard", 3, deals=deals, sweep={"dice": [5, 1]}, tokens=0).games
    states = list(map(windfall.replay, rows))
    assert [state.view(0).scene.drawn for state in states[::2]] == [
        (4, 7, 8),
        (15, 18, 17),
        (4, 7, 8),
    ]
    assert [(state.options.dice, state.options.tokens) for state in states[:2]] == [(5, 0), (1, 0)]
    assert list(rows[0]) == list(rows[1])


def test_a_crash_names_the_users_line_and_keeps_the_position():
    def careless(view):
        return random.choice([])

    line = careless.__code__.co_firstlineno + 1
    with pytest.raises(windfall.BotFailed, match=rf"\(test_library.py, line {line}, in") as caught:
        simulate("orchard", 1, careless)
    assert caught.value.state.turn == 0
    assert "random.py" in caught.value.__notes__[0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "games must be from 1"),
        ({"seed": "1"}, "seed must be a whole number"),
        ({"bots": []}, "at least one bot"),
        ({"bots": [3]}, "no method choose"),
        ({"bots": [SimpleNamespace(choose=threading.Lock())]}, "cannot be sent to a worker"),
        ({"deals": []}, "is empty"),
        ({"deals": [4, 7, 8]}, "a list of deals"),
        ({"deals": ["1 2 3", "1 2 33"]}, "deal 2: there is no card '33'"),
        ({"deals": ["1 2 3", "1 2 3 4"]}, "differ in size"),
        ({"deals": ["1 2 3"], "cards": 4}, "have cards=3"),
        ({"sweep": {"dice": 3}}, "needs a list"),
        ({"sweep": "dice=3,4"}, "a sweep is a dict"),
        ({"worker": 1}, "no option 'worker'"),
    ],
)
def test_a_bad_call_is_refused_before_any_game(arguments, message):
    with pytest.raises(windfall.BadOption, match=message):
        simulate("orchard", **arguments)


def test_odds_sweep_as_a_grid_in_python_and_in_the_command():
    rows = windfall.odds("little-orchard", sweep={"path": "2..3", "memory": ["none", "perfect"]})
    line = "little-orchard --sweep path=2..3 --sweep memory=none,perfect --json"
    printed = json.loads(run("odds", *line.split()).stdout)["results"]
    assert len(rows) == 4
    for row, each in zip(rows, printed, strict=True):
        alone = windfall.odds("little-orchard", row["memory"], path=row["path"])
        assert alone == (row["win"], row["turns"]) == (each["win"], each["turns"])
    with pytest.raises(windfall.BadOption, match="both set and swept"):
        windfall.odds("little-orchard", "none", sweep={"memory": [1]})


def test_a_notebook_gets_a_bar_that_is_cleared_at_the_end(monkeypatch):
    shown = []
    handle = SimpleNamespace(update=shown.append)
    display = SimpleNamespace(HTML=str, display=lambda html, display_id: handle)
    monkeypatch.setitem(sys.modules, "IPython.display", display)
    monkeypatch.setattr(progress, "Console", lambda stderr: SimpleNamespace(is_jupyter=True))
    with progress.progress_bar(9) as advance:
        advance(4)
    assert ('<progress value="4" max="9">' in shown[0], shown[-1]) == (True, "")


def test_the_example_compares_its_bot_and_shows_the_worst_game():
    example = [sys.executable, ROOT / "examples" / "orchard_bot.py", "2"]
    printed = subprocess.run(example, capture_output=True, text=True, check=True).stdout
    assert printed.count("Change greedy to Thrifty") == 1  # No worker ran the script again.
    assert len(printed.partition("Its worst game")[2].splitlines()) > 5
