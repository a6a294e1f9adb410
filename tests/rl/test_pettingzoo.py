import copy
import pickle
import re
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from tests.support import ROOT
from windfall import BadOption
from windfall.rl import pettingzoo_env

GAMES = [
    ("little-orchard", {}),
    ("little-orchard", {"players": 4, "first": 2, "max_steps": 5}),
    ("acorns", {"players": 3, "fair_start": True}),
    ("acorns", {"players": 4, "advanced": True, "ending": "play-out"}),
]


# PettingZoo warns about a dictionary for a mask, though that is its own convention.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.filterwarnings("ignore:reset ignores the option")
@pytest.mark.parametrize(("game", "options"), GAMES)
def test_pettingzoos_own_suites_pass(game, options):
    def make(**more):
        return pettingzoo_env(game, **options, **more)

    api_test(make(), num_cycles=200)
    seed_test(make)
    if "max_steps" in options:  # Frames are dear, and `test_frames.py` looks at every game's.
        render_test(make)


def finish(env, pick=min):
    earned = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last()
        earned[agent] += reward
        env.step(None if terminated or truncated else pick(env.legal_steps()))
    return earned, truncated


def test_a_team_that_only_turns_sleepers_is_cut_off():
    env = pettingzoo_env("little-orchard", path=20, max_steps=200)
    env.reset(seed=1)

    def sleeper(legal):
        backs = env.observe("player_0")["observation"][:45].reshape(15, 3)
        return max(legal, key=lambda card: backs[card, 2] - backs[card, 1])

    assert finish(env, sleeper) == ({"player_0": 0, "player_1": 0}, True)


def test_a_copy_goes_on_identically_and_the_rewards_are_one_win():
    env = pettingzoo_env("acorns", players=3)
    env.reset(seed=1)
    ends = [finish(twin) for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env)]
    assert ends == [ends[0]] * 3
    assert sum(ends[0][0].values()) == 1


def test_an_agent_is_shown_nothing_that_its_seat_has_not_seen():
    env, rng, differed = pettingzoo_env("acorns", "ansi", players=3, advanced=True), Random(1), 0
    env.reset(seed=2)
    while env.legal_steps():
        for seat, agent in enumerate(env.agents):
            twin = copy.deepcopy(env)
            twin._episodes._arrive(env._episodes.state.view(seat).sample(rng))
            twin._look(illegal=None)
            differed += twin._episodes.state != env._episodes.state
            np.testing.assert_equal(
                *((e.observe(agent), e.infos, e.agent_selection, e.render()) for e in (env, twin))
            )
        env.step(rng.choice(list(env.legal_steps())))
    assert differed > 50


def test_bad_arguments_are_named():
    for arguments in ({"render_mode": "rgb"}, {"max_steps": 0}, {"players": 9}, {"planes": 1}):
        with pytest.raises(BadOption, match=next(iter(arguments))):
            pettingzoo_env("acorns", **arguments)


@pytest.mark.slow
def test_the_example_learns_to_beat_random():
    example = [sys.executable, ROOT / "examples" / "train_acorns.py"]
    printed = subprocess.run(example, capture_output=True, text=True, check=True).stdout
    assert float(re.search(r"^Bot PolicyBot +([\d.]+)%", printed, re.M)[1]) > 70
