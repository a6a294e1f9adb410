"""The environments' steps a second of CPU time, with observations and masks.

Resets are timed. So is the random choice of actions, except for a batch.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from time import process_time
from typing import Any

import gymnasium
import numpy as np

import windfall.rl
from benchmarks.checkouts import Checkout, Checkouts, Peer

GAMES, LAP, ROUNDS, SPELL = 256, 50, 9, 0.1

Laps = Iterator[tuple[int, float]]
"""Steps taken and the seconds that they took, without end."""

_RNG = np.random.default_rng(1)


def _any_legal(mask: Any) -> int:
    legal = mask.view(np.bool_).nonzero()[0]
    return int(legal[int(_RNG.random() * len(legal))]) if len(legal) else 0


def batches() -> Laps:
    """Autoresets are timed, but do not count as steps."""
    # With no native environment Gymnasium loops, at a rate that a few games are enough to show.
    games = GAMES if gymnasium.spec("windfall/Orchard-v0").vector_entry_point else 8
    envs = gymnasium.make_vec("windfall/Orchard-v0", games)
    info, playing = envs.reset(seed=1)[1], games
    while True:
        # A game lasts nine steps, so each lap takes in one whole round of resets.
        steps, spent = 0, 0.0
        for _ in range(9):
            actions = np.array([_any_legal(mask) for mask in info["action_mask"]])
            start = process_time()
            _, _, terminated, truncated, info = envs.step(actions)
            steps, spent = steps + playing, spent + process_time() - start
            playing = games - int((terminated | truncated).sum())
        yield steps, spent


def arrays() -> Laps:
    """The floor for `batches`: filling new arrays of the same sizes."""
    env: Any = gymnasium.make("windfall/Orchard-v0")
    shapes = ((env.observation_space.shape[0], np.float32), (env.action_space.n, np.int8))
    held: list[object] = []
    while True:
        start = process_time()
        for _ in range(LAP):
            held[:] = [np.full((GAMES, size), 0, kind) for size, kind in shapes]
        yield GAMES * LAP, process_time() - start


def single() -> Laps:
    env = gymnasium.make("windfall/Orchard-v0")
    info = env.reset(seed=1)[1]
    while True:
        start = process_time()
        for _ in range(LAP):
            _, _, terminated, truncated, info = env.step(_any_legal(info["action_mask"]))
            if terminated or truncated:
                info = env.reset()[1]
        yield LAP, process_time() - start


def turns(make: Callable[[], Any]) -> Laps:
    env = make()
    env.reset(seed=1)
    while True:
        start, steps = process_time(), 0
        while steps < LAP:
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.reset()
            else:
                env.step(_any_legal(seen["action_mask"]))
                steps += 1
        yield steps, process_time() - start


def _tictactoe(maker: str) -> Laps:
    return turns(getattr(import_module("pettingzoo.classic.tictactoe_v3"), maker))


CASES: dict[str, Callable[[], Laps]] = {
    "batch": batches,
    "arrays": arrays,
    "single": single,
    "acorns": partial(turns, partial(windfall.rl.pettingzoo_env, "acorns")),
    "tictactoe_v3": partial(_tictactoe, "env"),
    "tictactoe_v3 unwrapped": partial(_tictactoe, "raw_env"),
}


@cache
def _running(case: str) -> Laps:
    return CASES[case]()


def rate(case: str) -> float:
    """Over one spell."""
    steps, spent = 0, 0.0
    while spent < SPELL:
        more, seconds = next(_running(case))
        steps, spent = steps + more, spent + seconds
    return steps / spent


def _rate_in(case: str, checkout: Checkout) -> float:
    return checkout.ask(rate, case)


def main() -> None:
    floor = (Peer("only filling its arrays", partial(rate, "arrays")),)
    classics = tuple(Peer(case, partial(rate, case)) for case in CASES if "tictactoe" in case)
    if not find_spec("pygame"):
        print("tictactoe_v3 is left out: it needs pip install pygame-ce")
        classics = ()
    with Checkouts.named(__doc__) as both:
        for what, case, target, ratio_target, peers in (
            (f"Steps of Orchard, {GAMES} at once", "batch", "50,000", "2", floor),
            ("Steps of Orchard, single", "single", "2,500", "", ()),
            ("Steps of Acorns in PettingZoo", "acorns", "12,000", "", classics),
        ):
            measure = partial(_rate_in, case)
            both.compare(what, measure, "a second", ROUNDS, target, ratio_target, peers)


if __name__ == "__main__":
    main()
