"""The rules' speed through the library, beside OpenSpiel's games."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

import open_spiel.python.games  # noqa: F401  Importing registers the Python games.
import pyspiel

import windfall
from benchmarks.checkouts import Checkouts, Peer
from benchmarks.report import seconds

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


def listing_placements() -> float:
    """The median time to list the legal steps with five cards laid, in 40 greedy games."""
    times = []
    for seed in range(40):
        state, dealer = windfall.start("orchard"), windfall.Dealer(seed)
        bot = windfall.bot("orchard", "greedy", seed)
        while state.turn == windfall.CHANCE or len(state.scene(0).laid) < 5:
            chance = state.turn == windfall.CHANCE
            state = state.after(dealer.step(state) if chance else bot.choose(state.view(0)))
        times.append(min(seconds(state.legal) for _ in range(3)))
    return median(times)


def peer(name: str, target: str) -> Peer:
    playout = partial(open_spiel_game, pyspiel.load_game(name))
    return Peer(name, partial(steps_a_second, playout), target)


def main() -> None:
    with Checkouts.named(__doc__) as both:
        both.compare(
            "Random steps of Acorns",
            lambda each: each.ask(steps_a_second),
            "a second",
            ROUNDS,
            peers=(peer("python_block_dominoes", "3"), peer("crazy_eights", "0.7")),
        )
        what = "Listing Orchard's legal steps in mid-game"
        both.compare(what, lambda each: each.ask(listing_placements), "ms", ROUNDS, "2 ms")


if __name__ == "__main__":
    main()
