"""The library's speed, against OpenSpiel's games in the same run."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

import open_spiel.python.games  # noqa: F401  Importing registers the Python games.
import pyspiel

import windfall
from benchmarks.report import report, seconds

Playout = Callable[[Random], int]


def acorns(rng: Random) -> int:
    state, steps = windfall.start("acorns", players=3, advanced=True), 0
    while (turn := state.turn) is not None:
        if turn == windfall.CHANCE:
            outcomes, odds = zip(*state.chances(), strict=True)
            state = state.after(rng.choices(outcomes, odds)[0])
        else:
            state = state.after(rng.choice(state.legal()))
        steps += 1
    return steps


def open_spiel_game(game: pyspiel.Game, rng: Random) -> int:
    state, steps = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(outcomes, odds)[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
        steps += 1
    return steps


def steps_a_second(playout: Playout, rng: Random) -> float:
    start, steps = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < 1:
        steps += playout(rng)
    return steps / elapsed


def orchard_placements() -> list[float]:
    """The time to list the legal steps with five cards laid, in 200 greedy games."""
    times = []
    for seed in range(200):
        state, dealer = windfall.start("orchard"), windfall.Dealer(seed)
        bot = windfall.bot("orchard", "greedy", seed)
        while state.turn == windfall.CHANCE or len(state.scene(0).laid) < 5:
            chance = state.turn == windfall.CHANCE
            state = state.after(dealer.step(state) if chance else bot.choose(state.view(0)))
        times.append(min(seconds(state.legal) for _ in range(3)))
    return times


def main() -> None:
    playouts: dict[str, Playout] = {"acorns": acorns}
    for name in ("python_block_dominoes", "crazy_eights"):
        playouts[name] = partial(open_spiel_game, pyspiel.load_game(name))
    rng = Random(1)
    # The games take turns, so that a change in the machine's load falls on all alike.
    rounds = [[steps_a_second(playout, rng) for playout in playouts.values()] for _ in range(5)]
    ours, dominoes, eights = map(median, zip(*rounds, strict=True))
    for name, rate in zip(playouts, (ours, dominoes, eights), strict=True):
        report(f"Random steps a second: {name}", f"{rate:,.0f}")
    report("Acorns / python_block_dominoes", f"{ours / dominoes:.2f}", "3 or more")
    report("Acorns / crazy_eights", f"{ours / eights:.2f}")
    times = orchard_placements()
    figure = f"{median(times) * 1000:.2f} / {max(times) * 1000:.2f} ms"
    report("Orchard's legal steps in mid-game, median / worst", figure, "2 ms")


if __name__ == "__main__":
    main()
