"""The environments' steps a second of CPU time, with observations and masks.

Give it the folder of another checkout, such as a release, to measure that in the same run.
Each checkout compiles afresh, as on a new machine.
Resets are timed. So is the random choice of actions, except for a batch.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import gymnasium
import numpy as np

import windfall.rl
from benchmarks.report import report

ROOT = Path(__file__).parent.parent
GAMES, LAP, ROUNDS, SPELL = 256, 50, 9, 0.1
FIRST = "The first step of a batch, in seconds"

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


CASES: dict[str, tuple[Callable[[], Laps], str]] = {
    f"Orchard, {GAMES} at once": (batches, "50,000"),
    "Filling arrays of that size": (arrays, ""),
    "Orchard, single": (single, "2,500"),
    "Acorns, PettingZoo": (partial(turns, partial(windfall.rl.pettingzoo_env, "acorns")), "12,000"),
    "tictactoe_v3": (partial(_tictactoe, "env"), ""),
    "tictactoe_v3 with no wrappers": (partial(_tictactoe, "raw_env"), ""),
}


def first_step() -> float:
    """The seconds that it takes to import Numba, compile, and take a batch's first step."""
    start = process_time()
    envs = gymnasium.make_vec("windfall/Orchard-v0", GAMES)
    envs.step(envs.reset(seed=1)[1]["action_mask"].argmax(axis=1))
    return process_time() - start


def serve() -> None:
    """Answer each line that names a case with its rate over one spell."""
    running: dict[str, Laps] = {}
    for name in map(str.strip, sys.stdin):
        if name == FIRST:
            print(first_step(), flush=True)
            continue
        if name not in running:
            running[name] = CASES[name][0]()
        steps, spent = 0, 0.0
        while spent < SPELL:
            more, seconds = next(running[name])
            steps, spent = steps + more, spent + seconds
        print(steps / spent, flush=True)


def _worker(checkout: Path, cache: str) -> "subprocess.Popen[str]":
    paths = os.pathsep.join([str(checkout.resolve() / "src"), str(ROOT), *sys.path])
    settings = {"PYTHONPATH": paths, "PYGAME_HIDE_SUPPORT_PROMPT": "1", "NUMBA_CACHE_DIR": cache}
    return subprocess.Popen(
        [sys.executable, "-c", "from benchmarks.training import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | settings,
    )


def _ask(worker: "subprocess.Popen[str]", name: str) -> float:
    assert worker.stdin
    assert worker.stdout
    print(name, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="another checkout's folder")
    other = parser.parse_args().other
    if other and not (other / "src" / "windfall").is_dir():
        parser.error(f"{other} has no src/windfall")
    names = [name for name in CASES if find_spec("pygame") or "tictactoe" not in name]
    if len(names) < len(CASES):
        print("tictactoe_v3 is left out: it needs pip install pygame-ce")
    with ExitStack() as stack:
        caches = {each: stack.enter_context(TemporaryDirectory()) for each in (ROOT, other) if each}
        workers = [stack.enter_context(_worker(*each)) for each in caches.items()]
        ours, *theirs = (_ask(worker, FIRST) for worker in workers)
        report(FIRST, f"{ours:.1f}", "")
        for seconds in theirs:
            report("  the other checkout", f"{seconds:.1f} ({ours / seconds:.2f} of it)")
        for name in names:
            # The checkouts take turns, so that a change in the machine's speed falls on both.
            asked = workers if CASES[name][1] else workers[:1]
            rounds = [[_ask(worker, name) for worker in asked] for _ in range(ROUNDS)]
            ours, *theirs = map(median, zip(*rounds, strict=True))
            report(name, f"{ours:,.0f}", CASES[name][1])
            for rate in theirs:
                report("  the other checkout", f"{rate:,.0f} ({ours / rate:.1f} times)")


if __name__ == "__main__":
    main()
