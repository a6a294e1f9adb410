"""The library's speed, against OpenSpiel's games in the same run.

With `--against`, another checkout plays Acorns in turns with this one.
"""

import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import open_spiel.python.games  # noqa: F401  Importing registers the Python games.
import pyspiel

import windfall
from benchmarks.checkouts import asking, in_turns, pythons, ratio
from benchmarks.report import report, seconds

Playout = Callable[[Random], int]

ROUNDS, SPELL = 11, 0.25
_RNG = Random(1)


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


def steps_a_second(playout: Playout = acorns) -> float:
    """Of CPU time."""
    start, steps = time.process_time(), 0
    while (elapsed := time.process_time() - start) < SPELL:
        steps += playout(_RNG)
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


def random_steps(checkouts: list[Path]) -> None:
    names = "python_block_dominoes", "crazy_eights"
    games = [partial(steps_a_second, partial(open_spiel_game, pyspiel.load_game(n))) for n in names]
    with ExitStack() as stack:
        asked = [asking(each, "benchmarks.engine", "steps_a_second") for each in checkouts]
        measures: list[Callable[[], float]] = [*games, *map(stack.enter_context, asked)]
        dominoes, eights, ours, *others = in_turns(measures, ROUNDS)
    for name, rates in zip(("acorns", *names), (ours, dominoes, eights), strict=True):
        report(f"Random steps a second: {name}", f"{median(rates):,.0f}")
    report("Acorns / python_block_dominoes", ratio(ours, dominoes), "3 or more")
    report("Acorns / crazy_eights", ratio(ours, eights), "0.7")
    for theirs in others:
        report("  the other checkout", ratio(theirs, eights))
        report("  Acorns / the other checkout's", ratio(ours, theirs))


def main() -> None:
    random_steps(pythons(__doc__))
    times = orchard_placements()
    figure = f"{median(times) * 1000:.2f} / {max(times) * 1000:.2f} ms"
    report("Orchard's legal steps in mid-game, median / worst", figure, "2 ms")


if __name__ == "__main__":
    main()
