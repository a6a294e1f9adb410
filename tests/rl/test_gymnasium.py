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


class Lowest:
    def choose(self, view):
        return min(view.legal())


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


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("Acorns", {}),
        ("Acorns", {"players": 3, "advanced": True, "seat": 2, "bot": ["random", Lowest]}),
        ("LittleOrchard", {"bot": "child=0.3", "seat": 1}),
        ("LittleOrchard", {"players": 1}),
    ],
)
def test_a_seat_among_bots_earns_its_share_and_the_episode_is_saved(name, options, tmp_path):
    def play(seed):
        _, info = env.reset(seed=seed)
        total, terminated = 0, False
        while not terminated:
            assert env.unwrapped.windfall_state.turn == seat
            action = rng.choice(np.flatnonzero(info["action_mask"]))
            _, reward, terminated, _, info = env.step(action)
            total += reward
        return total, env.unwrapped.windfall_state

    env, seat = gymnasium.make(f"windfall/{name}-v0", **options), options.get("seat", 0)
    with warnings.catch_warnings(action="error"):
        check_env(env.unwrapped, skip_render_check=True)
    states = []
    for seed in (1, 2, 3, 1):
        rng = np.random.default_rng(0)
        total, state = play(seed)
        assert total == find(state.game).wins(state)[seat]
        states.append(state)
    assert states[0] == states[3] != states[1]
    windfall.save(state, tmp_path / "episode.json")
    assert windfall.load(tmp_path / "episode.json") == state


def test_a_game_that_ends_before_the_agents_turn_is_paid_at_the_first_step():
    env = gymnasium.make("windfall/Acorns-v0", players=4, seat=3, ones=0, twos=0, fives=17)
    _, info = env.reset(seed=1)
    state = env.unwrapped.windfall_state
    assert (state.turn, info["action_mask"].any()) == (None, False)
    assert env.step(0)[1:3] == (find("acorns").wins(state)[3], True)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("Acorns", {"bot": "clever"}, "no bot"),
        ("Acorns", {"bot": ["tips", "tips"]}, "must list 1"),
        ("Acorns", {"bot": 3}, "choose"),
        ("Acorns", {"seat": 2}, "seat must be"),
        ("Orchard", {"bot": "greedy"}, "one seat"),
    ],
)
def test_a_bad_bot_or_seat_is_named(name, options, message):
    with pytest.raises(windfall.BadOption, match=message):
        gymnasium.make(f"windfall/{name}-v0", **options)


def test_a_deal_is_read_in_any_form_by_both_libraries_and_keeps_the_other_options():
    solo = gymnasium.make("windfall/Orchard-v0", dice=2).unwrapped
    for env in (solo, windfall.rl.pettingzoo_env("orchard", dice=2)):
        for deal in ("4 7 8", [4, 7, 8], ["4", "#7", "8"], [[4, 7, 8]], np.array([4, 7, 8])):
            env.reset(options={"deal": deal})
            expected = windfall.start("orchard", cards=3, dice=2)
            assert env.windfall_state == expected.after_all(["draw 4", "draw 7", "draw 8"])
        with pytest.raises(windfall.BadOption, match="no card"):
            env.reset(options={"deal": [4, 7, 19]})
        with pytest.raises(windfall.BadOption, match=r"lists 2 deals, .* has 1 game:"):
            env.reset(options={"deal": ["4 7 8", "1 2 3"]})
        with pytest.warns(UserWarning, match="ignores the option .dael"):
            env.reset(options={"dael": "4 7 8"})
    with pytest.raises(windfall.BadOption, match="not played from a given deal"):
        windfall.rl.pettingzoo_env("acorns").reset(options={"deal": "4 7 8"})


def test_a_generator_that_is_put_in_np_random_deals_the_cards(env):
    def deals(seed):
        env.unwrapped.np_random = np.random.default_rng(seed)
        return [env.reset()[0].tobytes() for _ in range(3)]

    env.reset(seed=np.int64(9))
    assert deals(1) == deals(1) != deals(2)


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
