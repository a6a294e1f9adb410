import copy
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import windfall
import windfall.rl
from windfall.games import find
from windfall.games.orchard.deck import Placement


@pytest.fixture
def env():
    return gymnasium.make("windfall/Orchard-v0", render_mode="ansi")


def test_gymnasiums_own_checks_pass_without_a_warning(env):
    with warnings.catch_warnings(action="error"):
        check_env(env.unwrapped)


def test_a_deal_is_played_to_its_optimum_and_the_rewards_add_up_to_the_score(env):
    solution, total = windfall.solve("4 7 8 3 14 18 2 10 9"), 0
    _, info = env.reset(options={"deal": "4 7 8 3 14 18 2 10 9"})
    for step in (step for step in solution.steps if step.verb != "draw"):
        actions = {step: action for action, step in env.unwrapped.legal_steps().items()}
        assert sorted(actions.values()) == np.flatnonzero(info["action_mask"]).tolist()
        _, reward, terminated, truncated, info = env.step(actions[step])
        total += reward
    assert (total, info["score"], terminated, truncated) == (solution.score,) * 2 + (True, False)
    assert str(solution.score) in env.render()


@pytest.mark.parametrize("toward", [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1)])
def test_the_longest_orchards_fit_and_every_step_has_its_own_action(toward):
    def reach(step):
        _, row, column, turn = Placement.read(step)
        return toward[0] * row + toward[1] * column + (turn % 180 == 90 * abs(toward[1]))

    encoding = find("orchard").encoding
    for seed in range(6):
        state, dealer = windfall.start("orchard"), windfall.Dealer(seed)
        while state.turn is not None:
            if state.turn == windfall.CHANCE:
                state = state.after(dealer.step(state))
                continue
            view = state.view(0)
            actions = encoding.number(view.scene, view.legal())
            assert len(actions) == len(view.legal())
            assert 0 <= min(actions) <= max(actions) < encoding.actions
            places = [step for step in view.legal() if step.verb == "place"]
            state = state.after(max(places, key=reach) if places else view.legal()[0])
            numbers = encoding.observe(state.view(0))
            assert sum(numbers[: 3 * 21 * 21]) == len(state.view(0).scene.trees)


def test_an_illegal_action_changes_nothing_until_the_episode_is_cut_off():
    env = gymnasium.make("windfall/Orchard-v0", cards=5, max_steps=2)
    before, info = env.reset(seed=1)
    for last in (False, True):
        after, *result, info = env.step(int(np.argmin(info["action_mask"])))
        assert (result, info["illegal_action"]) == ([0, False, last], True)
        assert np.array_equal(before, after)


def test_a_later_card_does_not_show(env):
    looks = [env.reset(options={"deal": f"1 2 3 {rest}"}) for rest in ("4 5 6", "18 9 7")]
    np.testing.assert_equal(*looks)


def test_a_copy_goes_on_identically_and_independently(env):
    def finish(env):
        results = []
        while env.unwrapped.legal_steps():
            results.append(env.step(min(env.unwrapped.legal_steps())))
        return results, env.reset()

    env.reset(seed=3)
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        np.testing.assert_equal(finish(twin), finish(copy.deepcopy(env)))
