"""Between the plain rules and the grid: cards and boards go in, and placements come out."""

from collections.abc import Sequence
from ctypes import memmove
from functools import cache, lru_cache

from windfall.games.orchard.board import Board
from windfall.games.orchard.deck import BOX, FRUITS, ROTATIONS, Pieces, Placement
from windfall.games.orchard.search.interface import Kernels
from windfall.games.orchard.search.layout import (
    BLOCKED,
    CELL_KINDS,
    CENTRE,
    DICE,
    EMPTY,
    FIRST_TREE,
    LEVELS,
    PER_COVERED,
    PER_POINT,
    PER_ROT,
    ROTTEN,
    SIDE,
    TAKES_ALL_BUT,
    TAKES_ONLY,
    Grid,
)


def first_slots(count: int) -> int:
    """The set of slots 0 to `count - 1`."""
    return (1 << count) - 1


def new_grid(
    kernels: Kernels, cards: Sequence[int], loose: bool = False, pieces: Pieces = BOX
) -> Grid:
    """An empty grid with these cards in its slots. A `loose` one has the ceilings' rules."""
    grid = kernels.new(Grid)
    grid.dice_per_fruit, grid.tokens_in_all = pieces.dice, pieces.tokens
    for fruit, prices in enumerate(grid.tree_prices):
        prices[:] = _tree_prices(fruit, loose)
    for slot, card in enumerate(cards):
        fruits = _fruit(card, pieces)
        memmove(grid.fruit[slot], fruits, len(fruits))
    kernels.price_cards(grid, len(cards))
    return grid


@lru_cache(maxsize=1024)
def _fruit(card: int, pieces: Pieces) -> bytes:
    rows = (row for rotation in ROTATIONS for row in pieces.faces[card, rotation])
    return bytes(FRUITS.index(fruit) for row in rows for fruit in row)


@cache
def _tree_prices(fruit: int, loose: bool) -> tuple[int, ...]:
    """What a tree of this fruit adds to a placement's price, on each kind of cell."""
    prices = [BLOCKED] * CELL_KINDS
    prices[EMPTY] = 0
    for under in range(len(FRUITS)):
        for level, die in enumerate(DICE):
            gained = DICE[min(level + 1, LEVELS - 1)] - die
            # A lost 10 is priced as 9, which the solver's bound relies on. Under the loose rules
            # nothing is lost, since several cards may share one loss.
            lost = 0 if loose else min(die, 9)
            price = -gained * PER_POINT if under == fruit else PER_ROT + lost * PER_POINT
            prices[FIRST_TREE + under * LEVELS + level] = price - PER_COVERED
        if loose:
            prices[(TAKES_ONLY if under == fruit else TAKES_ALL_BUT) + under] = -PER_COVERED
    return tuple(prices)


def plant(kernels: Kernels, grid: Grid, board: Board) -> None:
    """Put a board on the grid, at depth 0."""
    cells = bytearray(SIDE * SIDE)
    for row, column, fruit, die, rotten in board.trees:
        tree = FIRST_TREE + FRUITS.index(fruit) * LEVELS + DICE.index(die)
        cells[CENTRE + row * SIDE + column] = ROTTEN if rotten else tree
    set_cells(kernels, grid, bytes(cells))


def set_cells(kernels: Kernels, grid: Grid, cells: bytes) -> None:
    memmove(grid.cells, cells, SIDE * SIDE)
    kernels.take_stock(grid)


def placement_of(card: int, rotation: int, corner: int) -> Placement:
    row, column = corner // SIDE - CENTRE // SIDE, corner % SIDE - CENTRE % SIDE
    return Placement(card, row, column, ROTATIONS[rotation])


def chosen_spot(board: Board, choice: int) -> tuple[int, int]:
    """The spot that a move's `choice` picks for the first die that two trees want."""
    second = choice >> FRUITS.index(board.wanting[0].fruit) & 1
    return board.wanting[second].spot
