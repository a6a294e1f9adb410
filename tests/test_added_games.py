import json
import os
import subprocess
import sys

import pytest

from tests.added_games import install
from tests.support import refusal, run

pytestmark = pytest.mark.slow

AGENTS = """
import warnings, windfall, windfall.rl
from pettingzoo.test import api_test
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    import pyspiel, windfall.rl.openspiel
assert any("'crash' cannot be loaded" in str(each.message) for each in caught)
pyspiel.random_sim_test(pyspiel.load_game("windfall_pig(goal=10)"), 2, False, False)
api_test(windfall.rl.pettingzoo_env("pig", goal=10), num_cycles=20)
import gymnasium
bot = windfall.rl.PolicyBot(lambda seen, mask: mask.argmax())
env = gymnasium.make("windfall/Pig-v0", render_mode="rgb_array", bot=bot, goal=10)
seen, info = env.reset(seed=1)
ours = windfall.rl.observe(env.unwrapped.windfall_state.view(0))
assert [each.tolist() for each in ours] == [seen.tolist(), info["action_mask"].tolist()]
assert env.render().shape == (480, 640, 3)
print(windfall.start("pig").after("roll 4"))
print(windfall.start("orchard").game)
"""


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    return {"PYTHONPATH": install(tmp_path_factory.mktemp("packages"))}


def test_an_added_game_is_played_saved_and_replayed(tmp_path, packages):
    arguments = ("play", "pig", "--seed", 1, "--set", "goal=20", "--data", tmp_path)
    played = run(*arguments, typed="2\nsave pig.json\n" + "1\n" * 200, cwd=tmp_path, **packages)
    assert played.stdout.endswith("wins!\n"), played.stderr
    replayed = json.loads(run("replay", tmp_path / "pig.json", "--json", **packages).stdout)
    assert (replayed["game"], replayed["over"]) == ("pig", False)
    assert "there is no game 'pig'" in refusal(run("replay", tmp_path / "pig.json"))


def test_an_added_game_is_simulated_on_several_workers(packages):
    arguments = ("--bots", "steady,steady=2", "--games", 100, "--seed", 1, "--workers", 2, "--json")
    result = run("simulate", "pig", *arguments, **packages)
    assert json.loads(result.stdout)["games"] == 100, result.stderr


def test_an_added_game_passes_the_agent_libraries_own_checks(packages):
    pytest.importorskip("pyspiel")
    program = [sys.executable, "-c", AGENTS]
    result = subprocess.run(program, env=os.environ | packages, capture_output=True, text=True)
    assert result.stdout.endswith("Seat 0 0, Seat 1 0\nPot: 4\norchard\n"), result.stderr


def test_help_lists_added_games_and_says_why_each_broken_one_is_broken(packages):
    words = " ".join(run("play", "--help", **packages).stdout.split())
    for expected in (
        "goal=50 10 to 100 bots random, steady",
        "bots random, greedy, expert",
        "ZeroDivisionError",
        "SystemExit: 3",
        "No module named 'nowhere'",
        "not a subclass",
        "its rules call it 'pig'",
    ):
        assert expected in words
    assert str(2**128) not in words
    assert "'crash' cannot be loaded" in refusal(run("simulate", "crash", **packages))


def test_the_check_command_passes_an_example_and_fails_a_game_that_cannot_load(packages):
    passed = run("check", "kuhn", "--games", 20, **packages)
    assert (passed.returncode, passed.stdout) == (
        0,
        "kuhn kept its contract in 20 games, seed 0.\n",
    )
    failed = run("check", "crash", "--json", **packages)
    assert (failed.returncode, json.loads(failed.stdout)["breach"]["law"]) == (1, "crash")
