import subprocess
import sys

import gymnasium
import numpy as np
import pytest

import windfall
from tests.support import play, run
from windfall.rl import PolicyBot, observe, pettingzoo_env

SCRIPT = """
import sys, windfall
assert not {"numpy", "gymnasium"} & set(sys.modules)
windfall.rl.observe
import gymnasium

def registered(view):
    gymnasium.spec("windfall/Acorns-v0")
    return view.legal()[0]

print(len(windfall.simulate("acorns", 2, [registered, "tips"], workers=1).games))
"""


def first_legal(observation, mask):
    return mask.argmax()


def acorns_state():
    env = pettingzoo_env("acorns")
    env.reset(seed=1)
    return env.windfall_state


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("Orchard", {}),
        ("Orchard", {"planes": True, "dice": 1, "tokens": 1, "cards": 7}),
        ("Acorns", {"fair_start": True}),
        ("Acorns", {"players": 4, "advanced": True, "ending": "play-out", "seat": 2, "first": 1}),
        ("LittleOrchard", {"players": 3, "seat": 1, "path": 9}),
    ],
)
def test_a_view_is_observed_as_the_environment_does_at_every_step(name, options):
    env = gymnasium.make(f"windfall/{name}-v0", **options)
    env.action_space.seed(1)
    seen, info = env.reset(seed=1)
    while True:
        state = env.unwrapped.windfall_state
        ours = observe(state.view(options.get("seat", 0)), options.get("planes", False))
        for each in zip(ours, (seen, info["action_mask"]), strict=True):
            np.testing.assert_array_equal(*each, strict=True)
        assert seen in env.observation_space
        if state.turn is None:
            break
        seen, *_, info = env.step(env.action_space.sample(info["action_mask"]))


def test_planes_hold_the_flat_observation_and_lie_under_the_actions():
    state = play("orchard", "draw 6; draw 14; draw 16")
    (flat, mask), (planes, _) = observe(state.view(0)), observe(state.view(0), planes=True)
    assert planes.shape == (65, 21, 21)
    assert (planes[:6].ravel() == flat[: 6 * 441]).all()
    assert (planes[6:] == flat[6 * 441 :, None, None]).all()
    trees, upright = planes[:3].sum(axis=0), mask[:441].reshape(21, 21)
    assert np.argwhere(trees).tolist() == [[row, column] for row in (2, 3, 4) for column in (2, 3)]
    assert upright.any()
    assert all(
        trees[row : row + 3, column : column + 2].any() for row, column in np.argwhere(upright)
    )


@pytest.mark.parametrize("form", [int, np.uint8, np.array, np.atleast_1d, np.atleast_2d])
def test_an_action_may_be_any_one_whole_number(form):
    state = acorns_state()
    view = state.view(state.turn)
    step = PolicyBot(lambda seen, mask: form(mask.argmax())).choose(view)
    assert step == PolicyBot(first_legal).choose(state)
    assert step in view.legal()


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (11, "chose action 11, which its mask forbids"),
        (12, "chose action 12, and actions go from 0 to 11"),
        (-1, "chose action -1, and"),
        *((bad, "must return one whole") for bad in (None, 1.0, True, np.arange(2), (0, None))),
    ],
)
def test_a_bad_action_is_blamed_on_the_policy(action, message):
    with pytest.raises(windfall.IllegalStep, match=f"the policy {message}"):
        PolicyBot(lambda seen, mask: action).choose(acorns_state())


def test_misuse_is_named():
    state, bot = windfall.start("acorns"), PolicyBot(first_legal)
    for misuse, message in (
        (lambda: bot.choose("acorns"), r"state\.view\("),
        (lambda: observe(state), r"state\.view\("),
        (lambda: bot.choose(state.view(0)), "not this seat's turn"),
        (lambda: observe(state.view(0), planes=True), "no planes"),
        (lambda: PolicyBot("model.zip"), "a policy is a function"),
    ):
        with pytest.raises(windfall.WindfallError, match=message):
            misuse()


def test_an_opponent_is_shown_what_an_agent_in_its_seat_would_be():
    shown, expected = [], []
    bot = PolicyBot(lambda *seen: shown.append(seen) or first_legal(*seen))
    solo, table = gymnasium.make("windfall/Acorns-v0", bot=bot), pettingzoo_env("acorns")
    (_, info), terminated = solo.reset(seed=1), False
    while not terminated:
        _, _, terminated, _, info = solo.step(info["action_mask"].argmax())
    table.reset(seed=1)
    while table.legal_steps():
        if table.agent_selection == "player_1":
            expected.append(tuple(table.observe("player_1").values()))
        table.step(min(table.legal_steps()))
    assert shown
    np.testing.assert_equal(shown, expected)


def test_a_closure_plays_on_a_worker_as_it_does_in_the_environment():
    weights = np.random.default_rng(1).random(3970)

    def policy(planes, mask):
        return (np.roll(weights, int(planes.sum(axis=(1, 2))[0])) * mask).argmax()

    bot, deal = PolicyBot(policy, planes=True), "4 7 8 3 14"
    [row] = windfall.simulate("orchard", bots=bot, deals=[deal], workers=1).games
    env = gymnasium.make("windfall/Orchard-v0", planes=True)
    (seen, info), terminated = env.reset(options={"deal": deal}), False
    while not terminated:
        seen, _, terminated, _, info = env.step(policy(seen, info["action_mask"]))
    assert windfall.replay(row) == env.unwrapped.windfall_state


@pytest.mark.slow
def test_a_policy_plays_in_the_terminal(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import windfall\nbot = windfall.rl.PolicyBot(lambda seen, mask: mask.argmax())"
    )
    played = run("play", "acorns", "--bots", "mine:bot,tips", "--data", tmp_path, cwd=tmp_path)
    assert (played.returncode, "mine:bot saves" in played.stdout) == (0, True), played


@pytest.mark.slow
def test_rl_is_imported_on_first_use_and_on_a_scripts_workers_too():
    result = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert result.stdout == "2\n", result.stderr
