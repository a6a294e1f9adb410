"""Searching out a ceiling, under the loose rules that `search/ceilings.py` describes."""

from numba import int64

from windfall.games.orchard.board import TOKENS
from windfall.games.orchard.search.kernels.bits import has, without
from windfall.games.orchard.search.kernels.compiling import compiled, kernel
from windfall.games.orchard.search.kernels.grid import (
    FOOTPRINTS,
    QUARTERS,
    best_gain,
    corner_of,
    lift,
    note_move,
    price_at,
    price_placements,
    sites_at,
)
from windfall.games.orchard.search.layout import (
    BANK,
    CARD_TREES,
    CENTRE,
    DICE,
    EMPTY,
    FIRST_TREE,
    LEVELS,
    ROTTEN,
    SIDE,
    TAKES_ALL_BUT,
    TAKES_ONLY,
    Ceilings,
    Grid,
)


@compiled
def _lay_loosely(grid: Grid, depth: int, slot: int, rotation: int, corner: int) -> None:
    note_move(grid, depth, slot, rotation, corner, 0)
    score, tokens = grid.score[depth], grid.tokens[depth]
    for tree in range(CARD_TREES):
        under, fruit = int64(grid.under[depth, tree]), int64(grid.fruit[slot, rotation, tree])
        old, level = divmod(under - FIRST_TREE, LEVELS)
        if under == EMPTY:
            kind = FIRST_TREE + fruit * LEVELS
        elif under > ROTTEN:
            kind = TAKES_ONLY + fruit
        elif old == fruit:
            higher = min(level + 1, LEVELS - 1)
            kind, score = FIRST_TREE + fruit * LEVELS + higher, score + DICE[higher] - DICE[level]
        else:
            third_fruit = 0 + 1 + 2 - old - fruit
            kind = TAKES_ONLY + old if level else TAKES_ALL_BUT + third_fruit
            score, tokens = score - DICE[level], tokens - 1
        grid.cells[corner + FOOTPRINTS[rotation, tree]] = kind
    grid.score[depth + 1], grid.tokens[depth + 1] = score, tokens


@compiled
def _most(grid: Grid, depth: int, slot: int) -> int:
    most = 0
    for rot in range(grid.tokens[depth] + 1):
        most = max(most, best_gain(grid, depth, slot, rot))
    return most


@compiled
def _arrange(grid: Grid, ceilings: Ceilings, depth: int, left: int, best: int) -> int:
    """The best score over `best` once the cards in the bit set `left` are laid too."""
    score, tokens = grid.score[depth], grid.tokens[depth]
    if left == 0:
        return max(best, score)
    price_placements(grid, depth, 0)
    sites = sites_at(grid, depth)
    bound = score + ceilings.most[left, tokens]
    for slot in range(BANK):
        bound += _most(grid, depth, slot) if has(left, slot) else 0
    # Either this card touches what is laid, and can go next, or it gains nothing from it.
    for slot in range(BANK):
        if bound <= best:
            return best
        if not has(left, slot):
            continue
        bound -= _most(grid, depth, slot)
        for site in range(sites.rows * sites.columns):
            for rotation in range(QUARTERS):
                touches, rot, gain = price_at(grid, depth, site, slot, rotation)
                if touches and rot <= tokens and bound + gain > best:
                    corner = corner_of(sites, site)
                    _lay_loosely(grid, depth, slot, rotation, corner)
                    best = _arrange(grid, ceilings, depth + 1, without(left, slot), best)
                    lift(grid, depth)
    return max(best, bound)


@kernel
def search_ceiling(grid: Grid, ceilings: Ceilings, cards: int) -> None:
    first, best, box = 0, 0, grid.box[0]
    while not has(cards, first):
        first += 1
    for tokens in range(TOKENS + 1):
        grid.score[0], grid.tokens[0] = 0, tokens
        box.top, box.left, box.bottom, box.right = SIDE, SIDE, 0, 0
        _lay_loosely(grid, 0, first, 0, CENTRE)
        best = _arrange(grid, ceilings, 1, without(cards, first), best)
        ceilings.most[cards, tokens] = best
        lift(grid, 0)
