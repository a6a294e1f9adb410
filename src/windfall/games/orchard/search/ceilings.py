"""Ceilings: the most that a set of cards can score among themselves, on an empty table.

The rules are loosened, so that a ceiling holds wherever and whenever the cards are really laid:
any order, dice without end, no need to touch, and tokens that cost nothing.
"""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
from numba import int64

from windfall.games.orchard.board import TOKEN_COST, TOKENS
from windfall.games.orchard.search.ground import (
    BANK,
    CENTRE,
    DICE,
    EMPTY,
    FOOTPRINTS,
    GROUND_TYPE,
    IMPOSSIBLE,
    LEVELS,
    ROTTEN,
    SIDE,
    Ground,
    best_gain,
    cell_prices,
    corners,
    lift,
    new_ground,
    note_move,
    read_price,
    survey,
)
from windfall.games.orchard.search.lanes import compiled

# A rotten spot is a pile of one fruit under a single odd tree. With the order free, the odd tree
# may come early, so a spoiled cell still takes its pile's fruit, or either of two single trees'.
TAKES_ONLY, TAKES_ALL_BUT = ROTTEN + 1, ROTTEN + 4

# Larger sets take longer to search than their tighter ceilings save.
ALWAYS_SEARCHED, LARGEST_SEARCHED = 4, 6


def loose_ground(cards: Sequence[int]) -> Ground:
    prices = cell_prices(rot_costs_dice=False)  # Several cards may share one loss.
    for fruit, other in product(range(3), repeat=2):
        prices[fruit, (TAKES_ONLY if fruit == other else TAKES_ALL_BUT) + other] = -1
    return new_ground(cards, prices)


@compiled()
def _lay_loosely(ground: Ground, depth: int, slot: int, turn: int, corner: int) -> None:
    note_move(ground, depth, slot, turn, corner, 0)
    score, tokens = ground.score[depth], ground.tokens[depth]
    for tree in range(6):
        under, fruit = int64(ground.under[depth, tree]), int64(ground.fruit[slot, turn, tree])
        old, level = divmod(under - 1, LEVELS)
        if under == EMPTY:
            kind = 1 + fruit * LEVELS
        elif under > ROTTEN:
            kind = TAKES_ONLY + fruit
        elif old == fruit:
            higher = min(level + 1, LEVELS - 1)
            kind, score = 1 + fruit * LEVELS + higher, score + DICE[higher] - DICE[level]
        else:
            kind = TAKES_ONLY + old if level else TAKES_ALL_BUT + 3 - old - fruit
            score, tokens = score - DICE[level], tokens - 1
        ground.cells[corner + FOOTPRINTS[turn & 1, tree]] = kind
    ground.score[depth + 1], ground.tokens[depth + 1] = score, tokens


@compiled()
def _most(ground: Ground, depth: int, slot: int) -> int:
    most = 0
    for rot in range(ground.tokens[depth] + 1):
        most = max(most, best_gain(ground, depth, slot, rot))
    return most


@compiled(int64(GROUND_TYPE, int64[:, ::1], int64, int64, int64))
def _arrange(ground: Ground, ceilings: Any, depth: int, left: int, best: int) -> int:
    """The best score over `best` once the cards in the bit set `left` are laid too."""
    score, tokens = ground.score[depth], ground.tokens[depth]
    if left == 0:
        return max(best, score)
    survey(ground, depth, 0)
    first, rows, columns = corners(ground, depth)
    bound = score + ceilings[left, tokens]
    for slot in range(BANK):
        bound += _most(ground, depth, slot) if left >> slot & 1 else 0
    # Either this card touches what is laid, and can go next, or it gains nothing from it.
    for slot in range(BANK):
        if bound <= best:
            return best
        if not left >> slot & 1:
            continue
        bound -= _most(ground, depth, slot)
        for site in range(rows * columns):
            for turn in range(4):
                touches, rot, gain = read_price(ground.survey[depth, 0, site, turn * BANK + slot])
                if touches and rot <= tokens and bound + gain > best:
                    corner = first + site // columns * SIDE + site % columns
                    _lay_loosely(ground, depth, slot, turn, corner)
                    best = _arrange(ground, ceilings, depth + 1, left ^ 1 << slot, best)
                    lift(ground, depth)
    return max(best, bound)


def _search(ground: Ground, ceilings: Any, cards: int) -> None:
    """Search out one set's ceilings, given ceilings for its subsets."""
    slot, best = (cards & -cards).bit_length() - 1, 0
    for tokens in range(TOKENS + 1):
        ground.score[0], ground.tokens[0], ground.box[0] = 0, tokens, (SIDE, SIDE, 0, 0)
        _lay_loosely(ground, 0, slot, 0, CENTRE)
        best = ceilings[cards, tokens] = _arrange(ground, ceilings, 1, cards ^ 1 << slot, best)
        lift(ground, 0)


def find_ceilings(cards: Sequence[int]) -> Any:
    """A ceiling for each bit set of these cards and each number of tokens, smallest sets first."""
    ground, everything = loose_ground(cards), (1 << len(cards)) - 1
    ceilings = np.zeros((1 << BANK, TOKENS + 1), np.int64)
    for subset in sorted(range(everything + 1), key=int.bit_count)[len(cards) + 1 :]:
        size, later = subset.bit_count(), subset & subset - 1
        # In a game, what is left is always one held card and the end of the deal.
        in_a_game = later == everything + 1 - (later & -later)
        if size <= ALWAYS_SEARCHED or (in_a_game and size <= LARGEST_SEARCHED):
            _search(ground, ceilings, subset)
        else:
            # Leaving out each card in turn counts every pair `size - 2` times.
            smaller = [subset ^ 1 << slot for slot in range(BANK) if subset >> slot & 1]
            ceilings[subset] = ceilings[smaller].sum(axis=0) // (size - 2)
    return ceilings


def with_token_costs(ceilings: Any) -> Any:
    """For each set, tokens left, and trees of today's orchard rotted: the ceiling less all costs.

    A token may serve both at once: one card covers a tree, and another then rots it. The first
    card's gain was counted and is lost, so such a token costs at least one point more.
    """
    net = np.full((len(ceilings), TOKENS + 1, TOKENS + 1), IMPOSSIBLE, np.int64)
    for left, today, among, both in product(range(TOKENS + 1), repeat=4):
        used = today + among - both
        if both <= min(today, among) and used <= left:
            value = ceilings[:, among] - TOKEN_COST * used - both
            net[:, left, today] = np.maximum(net[:, left, today], value)
    return net
