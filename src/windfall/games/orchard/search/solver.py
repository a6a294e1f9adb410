"""Solving a deal: a quick look for a good line, then the proof on every core."""

import time
from collections.abc import Sequence
from ctypes import memset, sizeof

from windfall.core.dealer import Dealer
from windfall.core.progress import OnProgress
from windfall.core.steps import CHANCE, Step
from windfall.games.orchard.board import Board
from windfall.games.orchard.deck import DRAWS, Placement
from windfall.games.orchard.rules import STOP, Orchard
from windfall.games.orchard.search.ceilings import share_ceilings
from windfall.games.orchard.search.grids import (
    chosen_spot,
    first_slots,
    new_grid,
    placement_of,
    plant,
)
from windfall.games.orchard.search.interface import Kernels
from windfall.games.orchard.search.layout import FULL_TRUST, IMPOSSIBLE, Finding, Move, Shared
from windfall.games.orchard.search.watching import run_here, run_in_threads
from windfall.games.orchard.verdicts import Solution

QUICK_TRUSTS = (50, 70)
REPORT_EVERY = 0.1


def solve(
    kernels: Kernels,
    deal: Sequence[int],
    seconds: float | None = None,
    progress: OnProgress | None = None,
    threads: int | None = None,
) -> Solution:
    """The best line. Ctrl-C or running out of `seconds` gives the best so far, unproved."""
    deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
    next_report = time.monotonic() + REPORT_EVERY
    first, *cards = deal
    shared = kernels.new(Shared)
    shared.best = IMPOSSIBLE
    share_ceilings(kernels, cards, shared)
    findings = [kernels.new(Finding) for _ in range(threads or _cores())]
    for finding in findings:
        finding.score = IMPOSSIBLE

    def search(finding: Finding) -> None:
        explore_from(kernels, Board().place(Placement(first, 0, 0, 0)), cards, shared, finding)

    def report() -> None:
        nonlocal next_report
        if progress and time.monotonic() >= next_report and shared.best > IMPOSSIBLE:
            next_report = time.monotonic() + REPORT_EVERY
            # A line that another thread is writing cannot be read.
            steps = _best_game(deal, findings).history if len(findings) == 1 else ()
            positions = sum(finding.nodes for finding in findings)
            progress({"best": shared.best, "steps": steps, "positions": positions})

    def look() -> None:
        shared.halt |= time.monotonic() >= deadline
        report()

    try:
        for shared.trust in QUICK_TRUSTS:
            run_here(search, findings[:1], shared, report)
            memset(shared.seen, 0, sizeof(shared.seen))
        shared.trust, shared.halt = FULL_TRUST, time.monotonic() >= deadline
        (run_here if len(findings) == 1 else run_in_threads)(search, findings, shared, look)
    except KeyboardInterrupt:
        if shared.best == IMPOSSIBLE:
            raise
        shared.halt = True
    game = _best_game(deal, findings)
    return Solution(game.scores[0], not shared.halt, game.history)


def _best_game(deal: Sequence[int], findings: Sequence[Finding]) -> Orchard:
    best = max(findings, key=lambda finding: finding.score)
    game = _play_out(deal, best.moves[: best.length])
    assert game.scores[0] == best.score, "the compiled moves must agree with the rules"
    return game


def _cores() -> int:
    from windfall.core.processes import usable_cores  # A browser cannot import this.

    return usable_cores()


def explore_from(
    kernels: Kernels, board: Board, cards: Sequence[int], shared: Shared, finding: Finding
) -> None:
    """One thread's pass over the lines from this board, with these cards to come."""
    grid = new_grid(kernels, cards)
    kernels.fill_keys(grid)
    plant(kernels, grid, board)
    kernels.explore(grid, shared, finding, first_slots(len(cards)))


def _play_out(deal: Sequence[int], moves: list[Move]) -> Orchard:
    """Turn the search's moves into a whole game, by the plain rules."""
    state, dealer = Orchard.dealing(len(deal)), Dealer(0, tuple(DRAWS[card] for card in deal))
    choice = 0
    while state.turn is not None:
        if state.turn == CHANCE:
            step = dealer.step(state)
        elif (board := state.scene(0).board).wanting:
            row, column = chosen_spot(board, choice)
            step = Step(f"die {row},{column}")
        elif moves:
            move = moves.pop(0)
            step = placement_of(deal[move.slot + 1], move.rotation, move.corner).step()
            choice = move.choice
        else:
            step = STOP
        state = state.after(step)
    return state
