import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import windfall
import windfall.rl
from tests.support import json_lines
from windfall.games.orchard.deals import code_of

GAMES = 6
STRIPES = " ".join(["AA/PP/UU", "AP/AP/UU", "PP/UU/AA"] * 6)


def native(games=GAMES, **options):
    mode = "vector_entry_point"
    return gymnasium.make_vec("windfall/Orchard-v0", games, vectorization_mode=mode, **options)


def pair(autoreset_mode=AutoresetMode.NEXT_STEP, **options):
    mode = {"autoreset_mode": autoreset_mode}
    plain = gymnasium.make_vec("windfall/Orchard-v0", GAMES, "sync", mode, **options)
    return native(**mode, **options), plain


def alike(ours, theirs):
    if isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        alike([ours[key] for key in theirs], list(theirs.values()))
    elif isinstance(theirs, tuple | list) or getattr(theirs, "dtype", None) == np.object_:
        for each in zip(ours, theirs, strict=True):
            alike(*each)
    else:
        np.testing.assert_array_equal(ours, theirs, strict=True)


def choose(plain, rng):
    """Two games reach as far as they can, two play to score, and two at random or illegally."""
    actions = []
    for game, env in enumerate(plain.envs):
        legal, state = env.unwrapped.legal_steps(), env.unwrapped.windfall_state
        if not legal or (game > 3 and rng.random() < 0.1):
            actions.append(rng.choice([-5, 0, 3528, 3969, 3970, 2**40]))
        elif game < 2:
            actions.append((min, max)[game](legal, key=lambda action: action % 441))
        elif game < 4:
            step = windfall.bot("orchard", "greedy", len(legal)).choose(state.view(0))
            actions.append(next(action for action in legal if legal[action] == step))
        else:
            actions.append(rng.choice(list(legal)))
    return np.array(actions)


@pytest.mark.parametrize(
    ("mode", "options", "verbs"),
    [
        (AutoresetMode.NEXT_STEP, {}, {"place", "die"}),
        (AutoresetMode.NEXT_STEP, {"deck": STRIPES, "dice": 1, "tokens": 1}, {"die"}),
        (AutoresetMode.NEXT_STEP, {"max_steps": 4, "dice": 9}, {"place"}),
        (
            AutoresetMode.SAME_STEP,
            {"deck": STRIPES, "tokens": 0, "dice": 1, "max_steps": 9},
            {"die"},
        ),
        (AutoresetMode.DISABLED, {"cards": 4}, {"place"}),
        (AutoresetMode.SAME_STEP, {"cards": 3, "planes": True}, {"place"}),
    ],
)
def test_it_answers_as_gymnasiums_own_loop_over_the_single_environment(mode, options, verbs):
    (ours, plain), rng, taken = pair(mode, **options), np.random.default_rng(1), set()
    assert (ours.observation_space, ours.action_space) == (
        plain.observation_space,
        plain.action_space,
    )
    alike(ours.reset(seed=7), plain.reset(seed=7))
    for _ in range(28):
        actions = choose(plain, rng)
        alike(result := ours.step(actions), plain.step(actions))
        states = [env.unwrapped.windfall_state for env in plain.envs]
        taken |= {step.verb for state in states for step in state.history}
        if (ended := result[2] | result[3]).any():
            assert ours.windfall_state_of(ended.argmax()) == states[ended.argmax()]
            if mode == AutoresetMode.DISABLED:
                alike(*(env.reset(options={"reset_mask": ended}) for env in (ours, plain)))
    assert verbs <= taken


def test_the_known_games_that_end_by_choice_end_alike():
    games = [known for known in json_lines("games.jsonl") if known["steps"][-1] == "stop"]
    assert games
    for known in games[:3]:
        ours, plain = pair(**known["options"])
        cards = [int(step.split()[1]) for step in known["steps"] if step.startswith("draw")]
        cards += [card for card in range(1, 19) if card not in cards]
        deal = {"deal": cards[: known["options"].get("cards", 9)]}
        alike(ours.reset(seed=1, options=deal), plain.reset(seed=1, options=deal))
        for step in (step for step in known["steps"] if not step.startswith("draw")):
            legal = plain.envs[0].unwrapped.legal_steps()
            actions = [action for action in legal if legal[action] == step] * GAMES
            alike(result := ours.step(actions), plain.step(np.array(actions)))
        assert result[2].all()
        assert ours.windfall_state_of(0).history == tuple(known["steps"])


def test_lists_of_seeds_and_deals_and_rendering_are_alike_too():
    ours, plain = pair(render_mode="ansi", dice=3)
    for arguments in ({"seed": [5, 5, 1, 2, 3, 2**70]}, {}, {"options": {"deal": [17, 18, 1, 2]}}):
        alike(ours.reset(**arguments), plain.reset(**arguments))
        assert ours.render() == plain.render()
        alike(ours.get_wrapper_attr("action_masks")(), np.array(plain.call("action_masks")))
    alike(ours.call("action_masks"), plain.call("action_masks"))
    for name in ("legal_steps", "windfall_state", "render", "render_mode", "observation_space"):
        assert ours.call(name) == ours.get_attr(name) == plain.call(name)
    with pytest.raises(AttributeError, match="no 'mask'; try action_masks"):
        ours.get_attr("mask")


def test_each_game_takes_its_own_deal_for_one_episode():
    ours, plain = pair()
    deals = [[4, 7, 8], "1 2 3 4", code_of((9, 8, 7)), None, np.arange(1, 10), range(18, 0, -1)]
    ours.reset(seed=1, options={"deal": deals})
    plain.reset(seed=1)
    for game, env in enumerate(plain.envs):
        env.reset(seed=1 + game, options={"deal": deals[game]})
    with pytest.raises(windfall.BadOption, match=r"lists 2 deals, .* has 6 games"):
        ours.reset(seed=2, options={"deal": deals[:2]})
    with pytest.raises(windfall.BadOption, match="no card"):
        ours.reset(seed=2, options={"deal": [*deals[1:], [1, 2, 19]]})
    for _ in range(10):
        actions = ours.action_masks().argmax(axis=1)
        alike(ours.step(actions), plain.step(actions))


def test_answers_are_the_callers_own_and_a_copy_goes_on_identically():
    def play(env):
        return [env.step(env.action_masks().argmax(axis=1)) for _ in range(12)]

    env = native()
    first, info = env.reset(seed=1)
    kept = first.copy()
    info["action_mask"][:] = 0
    twins = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    results = play(env)
    assert not results[0][4]["illegal_action"].any()
    alike(first, kept)
    for twin in twins:
        alike(play(twin), results)


def test_a_wrapper_counts_an_episode_as_its_score_and_np_random_deals():
    env = RecordEpisodeStatistics(native(cards=3))
    _, info = env.reset(seed=np.int64(1))
    for _ in range(2):
        *_, info = env.step(info["action_mask"].argmax(axis=1))
    assert info["episode"]["r"].tolist() == info["score"].tolist()
    looks = []
    for seed in (1, 1, 2):
        env.unwrapped.np_random = np.random.default_rng(seed)
        looks.append(env.reset()[0].tobytes())
    assert looks[0] == looks[1] != looks[2]


def test_misuse_is_named():
    env = native(2, autoreset_mode="Disabled", max_steps=1)
    for early in (
        lambda: env.step([0, 0]),
        lambda: env.reset(options={"reset_mask": [False, True]}),
    ):
        with pytest.raises(windfall.IllegalStep, match="call reset"):
            early()
    with pytest.raises(windfall.BadOption, match="seed must list 2"):
        env.reset(seed=[1])
    env.reset()
    for actions in ([0], [0.5, 1], [[0, 0]]):
        with pytest.raises(windfall.BadOption, match="actions must be 2 whole numbers"):
            env.step(actions)
    env.step([0, 0])
    with pytest.raises(windfall.IllegalStep, match="game 0 has ended"):
        env.step([0, 0])
    with pytest.raises(windfall.BadOption, match="num_envs"):
        native(0)
