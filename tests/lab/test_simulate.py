import csv
import json
import os
import signal
import statistics
import subprocess
import time

import pytest

import windfall
from tests.support import command, refusal, run
from tests.toys import HighestGame
from windfall.core.errors import BadOption
from windfall.games import CATALOGUE, find
from windfall.lab.jobs import run_batch
from windfall.lab.results import results
from windfall.lab.runs import Run
from windfall.lab.simulation import Simulation
from windfall.lab.sweeps import read_sweeps

OWN_BOTS = """
import os, random, sys

print("loading")

class Loose:
    def choose(self, view):
        print("thinking")
        return random.choice(view.legal())

class Sleepy:
    def choose(self, view):
        return min(view.legal(), key=lambda step: LIKED.index(view.scene.back(card(step))))

LIKED = ["sleeper", None, "raven"]

def card(step):
    return step.words[0], int(step.words[1])

class Raises:
    def choose(self, view):
        return view.legal()[0] if len(view.history) < 20 else 1 / 0

class Cheats:
    def choose(self, view):
        return "play monkey"

class Mute:
    def choose(self, view):
        return [1]

class Quits:
    def choose(self, view):
        sys.exit(3)

class Crashes:
    def choose(self, view):
        os._exit(3)
"""
# It can be made to play few games before the first checkpoint, since all are then played again.
DAWDLING = """
import os, random, time

def bot(view):
    if "DAWDLE" in os.environ:
        time.sleep(0.002)
    return random.choice(view.legal())
"""


@pytest.fixture
def simulate(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    return lambda line: run("simulate", *line.split(), cwd=tmp_path)


def here(game, lineups, games, values=None, **more):
    plan = Simulation.plan(find(game), lineups, values or {}, seed=1, **more)
    return results(plan, Run(games, run_batch(plan, 0, games).tally), games)


def test_a_seed_gives_the_same_result_on_any_number_of_workers(simulate):
    line = "acorns --games 120 --bots mine:Loose,tips,random --rotate --seed 5 --json"
    one, three = (json.loads(simulate(f"{line} --workers {n}").stdout) for n in (1, 3))
    assert one == three
    assert (one["games"], one["options"]["players"]) == (120, 3)
    assert sum(seat["win"] for seat in one["seats"]) == pytest.approx(1)


def test_a_tie_splits_a_win_unless_the_game_is_co_operative():
    tied = here("acorns", [["tips"] * 2], 5, {"ones": 0, "twos": 0, "fives": 10})
    assert [(seat["win"], seat["score"]) for seat in tied["seats"]] == [(0.5, 5), (0.5, 5)]
    assert [seat["win"] for seat in here("little-orchard", [["perfect"] * 2], 5)["seats"]] == [1, 1]


def test_rotation_follows_each_bot_from_seat_to_seat():
    result = here("acorns", [["random", "tips", "random"]], 150, rotate=True)
    wins = {bot["bot"]: bot["win"] for bot in result["bots"]}
    assert wins["tips"] > 0.6
    assert wins["tips"] + 2 * wins["random"] == pytest.approx(1)
    assert max(seat["win"] for seat in result["seats"]) < 0.5


def test_paired_line_ups_play_the_same_deals():
    first, same, other = here("orchard", [["greedy"], ["greedy"], ["random"]], 8)["results"]
    assert same["changes"][0]["score_interval"] == (0, 0)
    gap = other["seats"][0]["score"] - first["seats"][0]["score"]
    assert other["changes"][0]["score"] == pytest.approx(gap)
    assert other["changes"][0]["score_interval"][1] < 0


def test_a_sweeps_changes_are_those_of_its_rows_paired_by_deal(monkeypatch):
    monkeypatch.setitem(CATALOGUE, "highest", HighestGame())
    sweep, last = {"players": [3, 5, 3, 2]}, lambda view: view.legal()[-1]
    played = windfall.simulate(
        "highest", 40, ["random", last], seed=1, rotate=True, sweep=sweep, workers=0
    )
    first, five, same, two = (each["from_first"] for each in played.summary["results"])
    assert (first, same["seats"][0]["win_interval"], len(two["seats"])) == (None, [0, 0], 2)
    pairs = list(zip(played.games[::4], played.games[1::4], strict=True))
    for measure in ("win", "score"):
        gaps = [new[f"{measure}_2"] - old[f"{measure}_2"] for old, new in pairs]
        margin = 2.0227 * statistics.stdev(gaps) / 40**0.5
        ends = [statistics.mean(gaps) + side * margin for side in (-1, 1)]
        assert five["seats"][2][f"{measure}_interval"] == pytest.approx(ends, abs=1e-4)
    assert (five["length"], five["point"], five["bots"][1]["score"]) == (2, {"players": 3}, 0)
    for line in ("Change for seat 2", "Change for bot lambda", "from players=3"):
        assert line in repr(played)


def test_a_sweep_that_an_older_release_began_goes_on_without_changes():
    plan = Simulation.plan(find("acorns"), [None], {}, 1, sweep={"ones": [14, 20]})
    tally = run_batch(plan, 0, 2).tally
    for measure in [measure for measure in tally if "/swept/" in measure]:
        del tally[measure]
    assert plan.is_sound(2, tally)
    assert results(plan, Run(2, tally), 2)["results"][1]["from_first"] is None


def test_sweeping_players_repeats_the_line_up():
    swept = here("acorns", [["tips", "random"]], 2, sweep={"players": "2..4"})["results"]
    assert [",".join(each["lineup"]) for each in swept][1] == "tips,random,tips"
    assert [len(each["seats"]) for each in swept] == [2, 3, 4]


@pytest.mark.parametrize(
    ("lineups", "values", "sweep", "message"),
    [
        ([["tips", "tip"]], {}, None, "no bot 'tip'"),
        ([["tips", "human"]], {}, None, "no bot 'human'"),
        ([["tips", "absent:Bot"]], {}, None, "cannot load the bot"),
        ([["tips"] * 2, ["tips"]], {}, None, "as many bots"),
        ([["tips"] * 2], {"players": 3}, None, "set up for 3"),
        ([["tips"] * 2], {}, "ones", "KEY=A,B"),
        ([["tips"] * 2], {}, "ones=0..999999999", "at most 100"),
        ([["tips"] * 2], {}, "ones=39..41", "not 41"),
        ([["tips"] * 2], {"ones": 9}, "ones=1,2", "both set and swept"),
        ([["tips"] * 2], {}, "ones=14 ones=15", "swept twice"),
        ([["tips"] * 2], {}, "ones=14 ONES=15", "swept twice"),
        ([["tips"] * 2], {}, "ones=0..40 twos=0..40", "1,681 combinations"),
        ([["tips"] * 2], {}, "tips=1,2", "takes no setting"),
        ([["tips=1"] * 2], {}, "tips=1,2", "both set and swept"),
        ([["tips"] * 2], {}, "expert=1,2", "nor such a bot"),
    ],
)
def test_a_bad_plan_is_refused_before_any_game(lineups, values, sweep, message):
    with pytest.raises(BadOption, match=message):
        Simulation.plan(
            find("acorns"), lineups, values, 1, sweep=read_sweeps(sweep.split() if sweep else ())
        )


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raises", "raised ZeroDivisionError (mine.py, line"),
        ("Cheats", "played 'play monkey', which is not legal: it is time to Save"),
        ("Mute", "played [1], which is not legal: [1] is not a step"),
        ("Quits", "raised SystemExit"),
    ],
)
def test_a_failing_bot_is_reported_with_the_record_that_shows_it(simulate, tmp_path, bot, cause):
    message = refusal(simulate(f"acorns --games 9 --bots tips,mine:{bot} --seed 1"))
    assert f"'mine:{bot}' in seat 1 of game 1" in message
    assert cause in message
    state = windfall.load(tmp_path / message.split()[-1])
    assert state.turn == 1
    assert f"at step {len(state.history) + 1}," in message


def test_a_second_line_up_is_not_dropped_in_silence(simulate):
    assert "--pair" in refusal(simulate("acorns --bots tips,tips --bots random,random"))


def test_a_bot_that_kills_its_process_gets_a_message(simulate):
    assert "worker process died" in refusal(simulate("orchard --games 4 --bots mine:Crashes"))


def test_a_game_that_would_never_end_is_stopped_and_counted(simulate):
    line = "little-orchard --games 3 --bots mine:Sleepy --set path=20 --seed 1 --json"
    result = json.loads(simulate(line).stdout)
    assert result["unfinished"] == result["lengths"]["3000"] > 0


@pytest.mark.slow
def test_ctrl_c_gives_the_results_so_far_and_the_run_resumes(simulate, tmp_path):
    (tmp_path / "dawdling.py").write_text(DAWDLING)
    plan = "little-orchard --bots dawdling:bot --json"
    line = f"{plan} --resume run.json"
    process = subprocess.Popen(
        command("simulate", *line.split(), "--games", 10**9),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=tmp_path,
        env=os.environ | {"DAWDLE": "1"},
        start_new_session=True,
    )
    kept = tmp_path / "run.json"
    while process.poll() is None and not (kept.exists() and json.loads(kept.read_text())["done"]):
        time.sleep(0.05)
    os.killpg(process.pid, signal.SIGINT)  # As a terminal does: the workers get it too.
    printed, errors = process.communicate(timeout=30)
    partial = json.loads(printed)
    assert (partial["interrupted"], errors, process.returncode) == (True, "", 0)
    games = partial["games"] + 50
    resumed = json.loads(simulate(f"{line} --games {games}").stdout)
    whole = simulate(f"{plan} --games {games} --seed {partial['seed']}")
    assert resumed == json.loads(whole.stdout)


def test_the_reports_hold_the_same_figures_and_load_nothing_from_elsewhere(simulate, tmp_path):
    (tmp_path / "<b>.py").write_text(OWN_BOTS)
    line = "acorns --games 20 --bots tips,<b>:Loose --pair tips,tips --sweep advanced=false,true"
    printed = simulate(f"{line} --seed 1 --csv out.csv --html out.html").stdout
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    page = (tmp_path / "out.html").read_text()
    assert len(rows) == 2 * (4 + 3) + 2 * 2
    for row in rows:
        assert f"{float(row['win']):.1%}" in printed
        assert f"{float(row['score_low']):.2f} to" in page
    assert (page.count("<img"), "<b>" in page, "http" in page.split("base64")[0]) == (
        7,
        False,
        False,
    )


def test_a_report_that_cannot_be_written_is_refused_before_any_game(simulate):
    assert "folder is missing" in refusal(simulate("acorns --games 999999999 --csv no/out.csv"))
    assert "named twice" in refusal(simulate("acorns --csv a --resume a"))
