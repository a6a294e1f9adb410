"""Solving a deal: a quick look for a good line, then the proof on every core."""

import time
from collections.abc import Sequence
from ctypes import memset, sizeof

from windfall.core.progress import OnProgress, Progress
from windfall.core.steps import Step
from windfall.games.orchard.board import Board
from windfall.games.orchard.deals import Deal
from windfall.games.orchard.known_deals import drawn, ways_on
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
    game: Orchard,
    deal: Deal,
    seconds: float | None = None,
    progress: OnProgress | None = None,
    threads: int | None = None,
) -> Solution:
    """The best way on. Ctrl-C or running out of `seconds` gives the best so far, unproved."""
    kernels.load_solver()
    deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
    found: list[Solution] = []

    def tell(so_far: Progress) -> None:
        if progress and all(so_far["best"] >= each.score for each in found):
            progress(so_far)

    for start in ways_on(game, deal):
        found.append(_solve_from(kernels, start, deal, deadline, progress and tell, threads))
        if not found[-1].proved:
            break
    return max(found, key=lambda each: each.score)._replace(proved=found[-1].proved)


def _to_lay(start: Orchard, deal: Deal) -> Deal:
    scene = start.scene(0)
    return scene.hand + deal[len(scene.drawn) : start.options.cards]


def _solve_from(
    kernels: Kernels,
    start: Orchard,
    deal: Deal,
    deadline: float,
    progress: OnProgress | None,
    threads: int | None,
) -> Solution:
    if start.turn is None:
        return Solution(start.scores[0], True, start.history)
    next_report = time.monotonic() + REPORT_EVERY
    board, cards = start.scene(0).board, _to_lay(start, deal)
    shared = kernels.new(Shared)
    shared.best = IMPOSSIBLE
    share_ceilings(kernels, cards, shared, board.pieces)
    findings = [kernels.new(Finding) for _ in range(threads or _cores())]
    for finding in findings:
        finding.score = IMPOSSIBLE

    def search(finding: Finding) -> None:
        explore_from(kernels, board, cards, shared, finding)

    def report() -> None:
        nonlocal next_report
        if progress and time.monotonic() >= next_report and shared.best > IMPOSSIBLE:
            next_report = time.monotonic() + REPORT_EVERY
            # A line that another thread is writing cannot be read.
            steps = _best_game(start, deal, findings).history if len(findings) == 1 else ()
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
    game = _best_game(start, deal, findings)
    return Solution(game.scores[0], not shared.halt, game.history)


def _best_game(start: Orchard, deal: Deal, findings: Sequence[Finding]) -> Orchard:
    best = max(findings, key=lambda finding: finding.score)
    game = _play_out(start, deal, best.moves[: best.length])
    assert game.scores[0] == best.score, "the compiled moves must agree with the rules"
    return game


def _cores() -> int:
    from windfall.core.processes import usable_cores  # A browser cannot import this.

    return usable_cores()


def explore_from(
    kernels: Kernels, board: Board, cards: Sequence[int], shared: Shared, finding: Finding
) -> None:
    """One thread's pass over the lines from this board, with these cards to come."""
    grid = new_grid(kernels, cards, pieces=board.pieces)
    kernels.fill_keys(grid)
    plant(kernels, grid, board)
    kernels.explore(grid, shared, finding, first_slots(len(cards)))


def _play_out(state: Orchard, deal: Deal, moves: list[Move]) -> Orchard:
    """Turn the search's moves into a whole game, by the plain rules."""
    cards, choice = _to_lay(state, deal), 0
    while state.turn is not None:
        if (board := state.scene(0).board).wanting:
            row, column = chosen_spot(board, choice)
            step = Step(f"die {row},{column}")
        elif moves:
            move = moves.pop(0)
            step = placement_of(cards[move.slot], move.rotation, move.corner).step()
            choice = move.choice
        else:
            step = STOP
        state = drawn(state.after(step), deal)
    return state
