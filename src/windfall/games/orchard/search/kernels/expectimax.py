"""Looking ahead without knowing the deal: average over every draw, and take the best reply."""

from windfall.games.orchard.board import TOKEN_COST
from windfall.games.orchard.search.kernels.bits import has, next_subset, without
from windfall.games.orchard.search.kernels.compiling import compiled, kernel
from windfall.games.orchard.search.kernels.evaluation import best_net, evaluate, price_all
from windfall.games.orchard.search.kernels.grid import (
    QUARTERS,
    corner_of,
    lay,
    lift,
    price_at,
    sites_at,
)
from windfall.games.orchard.search.layout import NO_CARD, SLOTS, Evaluator, Grid, Move

SLACK = 3
"""Replies that score more than this below a card's best are not judged."""


@compiled
def _keep(
    evaluator: Evaluator, depth: int, count: int, width: int, move: Move, worth: float
) -> int:
    """Add a move to this depth's best `width`, which are kept in order."""
    kept, worths, place = evaluator.kept[depth], evaluator.worth[depth], count
    while place and worths[place - 1] < worth:
        worths[place] = worths[place - 1]
        kept[place] = kept[place - 1]
        place -= 1
    worths[place] = worth
    kept[place] = move
    return min(count + 1, width)


@compiled
def shortlist(
    grid: Grid,
    evaluator: Evaluator,
    depth: int,
    held: int,
    drawn: int,
    pool: int,
    to_draw: int,
    width: int,
) -> tuple[int, bool]:
    """Judge the hand's placements and keep the best. Returns how many, and if the game may end."""
    sites = sites_at(grid, depth)
    count, may_stop = 0, True
    for slot, other in ((held, drawn), (drawn, held)):
        if slot == NO_CARD:
            continue
        least = best_net(grid, depth, slot) - SLACK
        for site in range(sites.rows * sites.columns):
            for rotation in range(QUARTERS):
                touches, rot, gain = price_at(grid, depth, site, slot, rotation)
                may_stop &= not touches or rot > 0
                if not touches or rot > grid.tokens[depth] or gain - TOKEN_COST * rot < least:
                    continue
                corner, choice = corner_of(sites, site), 0
                while True:
                    short = lay(grid, depth, slot, rotation, corner, choice)
                    worth = evaluate(grid, evaluator, depth + 1, other, pool, to_draw)
                    lift(grid, depth)
                    count = _keep(evaluator, depth, count, width, grid.moves[depth], worth)
                    choice = next_subset(choice, short)
                    if choice == 0:
                        break
    return count, may_stop or count == 0


@kernel
def expect(
    grid: Grid,
    evaluator: Evaluator,
    depth: int,
    held: int,
    pool: int,
    to_draw: int,
    plies: int,
    width: int,
) -> float:
    """The final score to expect, looking `plies` turns ahead along the best `width` replies."""
    if held == NO_CARD or plies == 0:
        return evaluate(grid, evaluator, depth, held, pool, to_draw)
    price_all(grid, depth)
    total, draws, later = 0.0, 0, max(to_draw - 1, 0)
    for drawn in range(SLOTS) if to_draw else range(NO_CARD, NO_CARD + 1):
        if to_draw and not has(pool, drawn):
            continue
        rest = without(pool, drawn) if to_draw else pool
        count, may_stop = shortlist(grid, evaluator, depth, held, drawn, rest, later, width)
        best = float(grid.score[depth]) if may_stop else -1e9
        for place in range(count):
            worth = evaluator.worth[depth, place]
            if plies > 1:
                move = evaluator.kept[depth, place]
                lay(grid, depth, move.slot, move.rotation, move.corner, move.choice)
                other = drawn if move.slot == held else held
                worth = expect(grid, evaluator, depth + 1, other, rest, later, plies - 1, width)
                lift(grid, depth)
            best = max(best, worth)
        total, draws = total + best, draws + 1
    return total / draws
