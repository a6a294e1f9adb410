from random import Random

import gymnasium
import numpy as np
import pytest

import windfall.rl
from windfall.games import find
from windfall.rl.frames import frame_of


@pytest.mark.parametrize("name", ["Orchard", "Acorns", "LittleOrchard"])
def test_an_episodes_frames_have_one_size_and_show_it_go_on(name):
    env = gymnasium.make(f"windfall/{name}-v0", render_mode="rgb_array")
    _, info = env.reset(seed=1)
    first, terminated = env.render(), False
    while not terminated:
        _, _, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
    last = env.render()
    assert (first.shape, first.dtype) == (last.shape, last.dtype) == ((480, 640, 3), np.uint8)
    assert (first != last).any()


def test_every_kind_of_environment_gives_the_same_frame():
    single = gymnasium.make("windfall/Orchard-v0", render_mode="rgb_array")
    batch = gymnasium.make_vec("windfall/Orchard-v0", 1, render_mode="rgb_array")
    table = windfall.rl.pettingzoo_env("orchard", "rgb_array")
    for env in (single, batch, table):
        env.reset(seed=1)
        assert env.metadata["render_fps"]
    frame = single.render()
    np.testing.assert_equal((batch.render(), table.render()), ((frame,), frame))


def test_a_frame_shows_no_hand():
    env = windfall.rl.pettingzoo_env("acorns", "rgb_array")
    env.reset(seed=1)
    frame, state = env.render(), env.windfall_state
    other = state.view(None).sample(Random(1))
    assert other.scene(state.turn).hand != state.scene(state.turn).hand
    env._episodes._arrive(other)
    assert (env.render() == frame).all()


@pytest.mark.parametrize(
    "picture",
    [
        None,
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 40"><text y="20">{}</text></svg>',
    ],
)
def test_any_picture_or_else_the_text_is_lettered_with_no_system_typeface(picture, monkeypatch):
    game, opening = find("orchard"), windfall.start("orchard")
    monkeypatch.setattr(game, "picture", lambda view: picture and picture.format(len(view.history)))
    one, other = (frame_of(game, state.view(None)) for state in (opening, opening.after("draw 1")))
    assert one.shape == other.shape == (480, 640, 3)
    assert (one != other).any()
