"""Ceilings: the most that a set of cards can score among themselves, on an empty table.

The rules are loosened, so that a ceiling holds wherever and whenever the cards are really laid:
any order, dice without end, no need to touch, and tokens that cost nothing.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, product

from windfall.games.orchard.board import TOKEN_COST, TOKENS
from windfall.games.orchard.deck import BOX, Pieces
from windfall.games.orchard.search.grids import first_slots, new_grid
from windfall.games.orchard.search.interface import Kernels
from windfall.games.orchard.search.layout import IMPOSSIBLE, Ceilings, Shared

# Larger sets take longer to search than their tighter ceilings save.
ALWAYS_SEARCHED, LARGEST_SEARCHED = 4, 6

_TOKEN_COUNTS = range(TOKENS + 1)


def find_ceilings(kernels: Kernels, cards: Sequence[int], pieces: Pieces = BOX) -> Ceilings:
    """A ceiling for each set of these cards and each number of tokens, smallest sets first."""
    grid, ceilings = new_grid(kernels, cards, loose=True, pieces=pieces), kernels.new(Ceilings)
    slots = range(len(cards))
    for size in range(2, len(cards) + 1):
        for members in combinations(slots, size):
            subset = sum(1 << slot for slot in members)
            # In a game, what is left is always one held card and the end of the deal.
            in_a_game = members[1:] == tuple(slots[1 - size :])
            if size <= ALWAYS_SEARCHED or (in_a_game and size <= LARGEST_SEARCHED):
                kernels.search_ceiling(grid, ceilings, subset)
            else:
                # Leaving out each card in turn counts every pair `size - 2` times.
                smaller = [ceilings.most[subset - (1 << slot)] for slot in members]
                totals = map(sum, zip(*smaller, strict=True))
                ceilings.most[subset][:] = [total // (size - 2) for total in totals]
    return ceilings


def share_ceilings(
    kernels: Kernels, cards: Sequence[int], shared: Shared, pieces: Pieces = BOX
) -> None:
    """For each set, tokens left, and today's trees rotted: the ceiling less all costs."""
    ceilings = find_ceilings(kernels, cards, pieces)
    for subset in range(first_slots(len(cards)) + 1):
        shared.ceilings[subset] = _less_token_costs(tuple(ceilings.most[subset]))


@cache
def _less_token_costs(most: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """A token may serve twice: one card covers a tree of today's, and another then rots it.

    The first card's gain was counted and is lost, so such a token costs at least one point more.
    """
    net = [[IMPOSSIBLE for _ in _TOKEN_COUNTS] for _ in _TOKEN_COUNTS]
    for left, today, among, both in product(_TOKEN_COUNTS, repeat=4):
        used = today + among - both
        if both <= min(today, among) and used <= left:
            net[left][today] = max(net[left][today], most[among] - TOKEN_COST * used - both)
    return tuple(map(tuple, net))
