"""Solving a deal: a quick look for a good line, then the proof on every core."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from windfall.core.dealer import Dealer
from windfall.core.processes import usable_cores
from windfall.core.steps import CHANCE, Step
from windfall.games.orchard.board import Board
from windfall.games.orchard.deck import DRAWS, FRUITS, Placement
from windfall.games.orchard.rules import STOP, Orchard
from windfall.games.orchard.search.ceilings import find_ceilings, with_token_costs
from windfall.games.orchard.search.ground import (
    IMPOSSIBLE,
    new_ground,
    new_record,
    placement_of,
    plant,
)
from windfall.games.orchard.search.tree import FINDING, FULL_TRUST, SHARED, explore
from windfall.games.orchard.verdicts import Solution

QUICK_TRUSTS = (50, 70)
REPORT_EVERY = 0.1


def solve(
    deal: Sequence[int],
    seconds: float | None = None,
    progress: Callable[[int, int], None] | None = None,
    threads: int | None = None,
) -> Solution:
    """The best line. Ctrl-C or running out of `seconds` gives the best so far, unproved."""
    deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
    first, *cards = deal
    shared = new_record(SHARED)
    shared.best, shared.ceilings[:] = IMPOSSIBLE, with_token_costs(find_ceilings(cards))
    findings = [new_record(FINDING) for _ in range(threads or usable_cores())]
    for finding in findings:
        finding.score = IMPOSSIBLE

    def search(finding: Any) -> None:
        ground = new_ground(cards)
        plant(ground, Board().place(Placement(first, 0, 0, 0)))
        explore(ground, shared, finding, 0, (1 << len(cards)) - 1)

    for shared.trust in QUICK_TRUSTS:
        search(findings[0])
        shared.seen[:] = 0
    shared.trust, shared.halt = FULL_TRUST, time.monotonic() >= deadline
    with ThreadPoolExecutor(len(findings)) as pool:
        try:
            jobs = [pool.submit(search, finding) for finding in findings]
            while wait(jobs, max(0, min(REPORT_EVERY, deadline - time.monotonic()))).not_done:
                shared.halt |= time.monotonic() >= deadline
                if progress:
                    progress(int(shared.best), sum(int(finding.nodes) for finding in findings))
            for job in jobs:
                job.result()
        except BaseException as error:
            shared.halt = True
            if not isinstance(error, KeyboardInterrupt):
                raise
    best = max(findings, key=lambda finding: finding.score)
    game = _play_out(deal, best.moves[: best.length].tolist())
    assert game.scores[0] == best.score, "the compiled moves must agree with the rules"
    return Solution(game.scores[0], not shared.halt, game.history)


def _play_out(deal: Sequence[int], moves: list[list[int]]) -> Orchard:
    """Turn the search's moves into a whole game, by the plain rules."""
    state, dealer = Orchard.dealing(len(deal)), Dealer(0, tuple(DRAWS[card] for card in deal))
    choice = 0
    while state.turn is not None:
        if state.turn == CHANCE:
            step = dealer.step(state)
        elif wanting := state.scene(0).wanting:
            tree = wanting[choice >> FRUITS.index(wanting[0].fruit) & 1]
            step = Step(f"die {tree.row},{tree.column}")
        elif moves:
            slot, turn, corner, choice = moves.pop(0)
            step = placement_of(deal[slot + 1], turn, corner).step()
        else:
            step = STOP
        state = state.after(step)
    return state
