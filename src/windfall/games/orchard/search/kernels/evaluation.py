"""The expert's judgement of a position between turns: some measurements, and a fitted network.

A position here is the orchard, one `held` slot, a bit set `pool` of the cards not yet seen, and how
many of them are still `to_draw`. There is one small network for each value of `to_draw`.
"""

import numpy as np

from windfall.games.orchard.board import TOKEN_COST
from windfall.games.orchard.deck import FRUITS
from windfall.games.orchard.search.kernels.bits import has
from windfall.games.orchard.search.kernels.compiling import compiled
from windfall.games.orchard.search.kernels.grid import (
    QUARTERS,
    best_gain,
    corner_of,
    lay,
    lift,
    price_at,
    price_placements,
    sites_at,
)
from windfall.games.orchard.search.kernels.vectors import floats_of
from windfall.games.orchard.search.layout import (
    BANKS,
    EMPTY,
    FEATURES,
    FIRST_TREE,
    HIDDEN,
    LEVELS,
    NO_CARD,
    ROTTEN,
    SIDE,
    SLOTS,
    Evaluator,
    Features,
    Grid,
    PoolFeatures,
)

_GROWTH = np.array([0, *[1, 2, 3, 4, 0] * 3, 0])
"""What covering each kind of cell with its own fruit gains."""


@compiled
def price_all(grid: Grid, depth: int) -> None:
    for bank in range(BANKS):
        price_placements(grid, depth, bank)


@compiled
def best_net(grid: Grid, depth: int, slot: int) -> int:
    """The most that a card adds to the score now, tokens paid for."""
    best = 0
    for rot in range(grid.tokens[depth] + 1):
        best = max(best, best_gain(grid, depth, slot, rot) - TOKEN_COST * rot)
    return best


@compiled
def _measure_pool(grid: Grid, depth: int, pool: int, held_net: int, into: PoolFeatures) -> None:
    cards = 0
    for slot in range(SLOTS):
        if has(pool, slot):
            net, cards = best_net(grid, depth, slot), cards + 1
            into.mean_net += net
            into.mean_without_rot += best_gain(grid, depth, slot, 0)
            into.mean_or_held += max(net, held_net)
            into.mean_square += net * net
            into.best_net = max(into.best_net, net)
    cards = max(cards, 1)
    into.mean_net /= cards
    into.mean_without_rot /= cards
    into.mean_or_held /= cards
    into.mean_square /= cards


@compiled
def _measure_orchard(grid: Grid, depth: int, into: Features) -> None:
    """The trees at each level, and how closely those that can still grow stand together."""
    box, cells = grid.box[depth], grid.cells
    for row in range(box.top, box.bottom + 1):
        for cell in range(row * SIDE + box.left, row * SIDE + box.right + 1):
            if cells[cell] == EMPTY or cells[cell] == ROTTEN:
                continue
            into.trees_at_level[(cells[cell] - FIRST_TREE) % LEVELS] += 1
            growth = _GROWTH[cells[cell]]
            for gap in (1, SIDE):
                into.growth_side_by_side += growth * _GROWTH[cells[cell + gap]]
                rotten = (cells[cell + gap] == ROTTEN) + (cells[cell - gap] == ROTTEN)
                into.growth_beside_rot += growth * rotten
            below = _GROWTH[cells[cell + SIDE - 1]] + _GROWTH[cells[cell + SIDE + 1]]
            into.growth_corner_to_corner += growth * below


@compiled
def _measure(grid: Grid, depth: int, held: int, pool: int, features: Features) -> None:
    """Add up the features, which start at zero."""
    price_all(grid, depth)
    net, tokens, dice = best_net(grid, depth, held), grid.tokens[depth], grid.dice[depth]
    features.held_net, features.held_without_rot = net, best_gain(grid, depth, held, 0)
    features.has_a_token, features.has_two_tokens = tokens > 0, tokens > 1
    for fruit in range(len(FRUITS)):
        features.dice_left += dice[fruit]
        features.fruits_with_no_die += dice[fruit] == 0
        features.fruits_with_one_die += dice[fruit] == 1
    _measure_orchard(grid, depth, features)
    _measure_pool(grid, depth, pool, net, features.pool)
    # Then the same once the held card lies where it gains most.
    sites = sites_at(grid, depth)
    for site in range(sites.rows * sites.columns):
        for rotation in range(QUARTERS):
            touches, rot, gain = price_at(grid, depth, site, held, rotation)
            if touches and rot <= tokens and gain - TOKEN_COST * rot == net:
                lay(grid, depth, held, rotation, corner_of(sites, site), 0)
                price_all(grid, depth + 1)
                features.points_scored = grid.score[depth + 1] - grid.score[depth]
                features.trees_rotted = rot
                for fruit in range(len(FRUITS)):
                    features.dice_left_after += grid.dice[depth + 1, fruit]
                _measure_pool(grid, depth + 1, pool, 0, features.pool_after)
                lift(grid, depth)
                return


@compiled
def evaluate(
    grid: Grid, evaluator: Evaluator, depth: int, held: int, pool: int, to_draw: int
) -> float:
    """The final score to expect. `held` is NO_CARD once the last card is laid."""
    total = float(grid.score[depth])
    if held == NO_CARD:
        return total
    inputs = floats_of(evaluator.features)
    for feature in range(FEATURES):
        inputs[feature] = 0
    _measure(grid, depth, held, pool, evaluator.features)
    first, second, hidden = evaluator.first[to_draw], evaluator.second[to_draw], evaluator.hidden
    for unit in range(HIDDEN):
        hidden[unit] = first[FEATURES, unit]
    for feature in range(FEATURES):
        value = inputs[feature]
        for unit in range(HIDDEN):
            hidden[unit] += value * first[feature, unit]
    for unit in range(HIDDEN):
        total += max(hidden[unit], 0) * second[unit]
    return total + float(second[HIDDEN])
