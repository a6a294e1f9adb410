"""Laying cards on the grid and lifting them, and pricing every placement of a bank in one pass."""

from typing import NamedTuple

import numpy as np
from numba import int64

from windfall.games.orchard.board import TOKEN_COST
from windfall.games.orchard.deck import FRUITS, ROTATIONS
from windfall.games.orchard.search.kernels.bits import has, without
from windfall.games.orchard.search.kernels.compiling import compiled, kernel
from windfall.games.orchard.search.kernels.vectors import add, fill, fold, load, lowest, store
from windfall.games.orchard.search.layout import (
    APART,
    BANK,
    CARD_TREES,
    CELL_KINDS,
    DICE,
    EMPTY,
    FIRST_TREE,
    IMPOSSIBLE,
    LEVELS,
    NO_GAIN,
    NONE_COVERED,
    PER_POINT,
    PER_ROT,
    ROTTEN,
    SIDE,
    SQUARE,
    Grid,
)

QUARTERS = len(ROTATIONS)
SHAPES = ((3, 2), (2, 3), (3, 2), (2, 3))
"""A card's rows and columns in each rotation."""
FOOTPRINTS = np.array(
    [[row * SIDE + column for row, column in np.ndindex(shape)] for shape in SHAPES]
)
"""How far each tree's cell is from the corner, in each rotation."""


class Sites(NamedTuple):
    """The rectangle of corners from which a card might touch the orchard, numbered row by row."""

    first: int
    rows: int
    columns: int


@compiled
def _bank_and_place(slot: int) -> tuple[int, int]:
    return slot >> 3, slot & 7  # `divmod(slot, BANK)`, without its care for negative numbers.


@kernel
def price_cards(grid: Grid, count: int) -> None:
    for slot in range(count):
        bank, place = _bank_and_place(slot)
        for rotation in range(QUARTERS):
            for tree in range(CARD_TREES):
                row, column = divmod(FOOTPRINTS[rotation, tree], SIDE)
                for kind in range(CELL_KINDS):
                    price = grid.tree_prices[grid.fruit[slot, rotation, tree], kind]
                    grid.spot_prices[bank, row * SQUARE + column, kind, rotation * BANK + place] = (
                        price
                    )


@kernel
def take_stock(grid: Grid) -> None:
    score, tokens = 0, grid.tokens_in_all
    top, left, bottom, right = SIDE, SIDE, 0, 0
    for fruit in range(len(FRUITS)):
        grid.dice[0, fruit] = grid.dice_per_fruit
    for cell in range(SIDE * SIDE):
        kind = grid.cells[cell]
        if kind == ROTTEN:
            score, tokens = score - TOKEN_COST, tokens - 1
        elif kind != EMPTY:
            fruit, level = divmod(kind - FIRST_TREE, LEVELS)
            score += DICE[level]
            grid.dice[0, fruit] -= level > 0
        if kind != EMPTY:
            top, bottom = min(top, cell // SIDE), max(bottom, cell // SIDE)
            left, right = min(left, cell % SIDE), max(right, cell % SIDE)
    grid.score[0], grid.tokens[0] = score, tokens
    box = grid.box[0]
    box.top, box.left, box.bottom, box.right = top, left, bottom, right


@compiled
def sites_at(grid: Grid, depth: int) -> Sites:
    box, reach = grid.box[depth], SQUARE - 1
    first = (box.top - reach) * SIDE + box.left - reach
    return Sites(first, box.bottom - box.top + SQUARE, box.right - box.left + SQUARE)


@compiled
def corner_of(sites: Sites, site: int) -> int:
    return sites.first + site // sites.columns * SIDE + site % sites.columns


@compiled
def price_placements(grid: Grid, depth: int, bank: int) -> None:
    """Price every placement of a bank's cards, and note each card's best for each count of rot."""
    first, rows, columns = sites_at(grid, depth)
    prices, found, cells = grid.spot_prices[bank], grid.prices[depth, bank], grid.cells
    clean, one, two = fill(APART), fill(-1), fill(-1)
    site = 0
    for row in range(rows):
        for corner in range(first + row * SIDE, first + row * SIDE + columns):
            price = fill(APART)
            for spot in range(SQUARE * SQUARE - 1):  # No card reaches the square's last spot.
                cell = np.uint64(corner + spot // SQUARE * SIDE + spot % SQUARE)
                price = add(price, load(prices[spot, cells[cell]]))
            store(found[np.uint64(site)], price)
            site += 1
            # Subtracting wraps the placements with less rot round to the dearest prices.
            clean = lowest(clean, price)
            one = lowest(one, add(price, fill(-PER_ROT)))
            two = lowest(two, add(price, fill(-2 * PER_ROT)))
    store(grid.cheapest[depth, bank, 0], fold(clean))
    store(grid.cheapest[depth, bank, 1], fold(one))
    store(grid.cheapest[depth, bank, 2], fold(two))


@compiled
def read_price(price: int) -> tuple[bool, int, int]:
    """Whether a placement covers a tree, its rot, and its gain before tokens are paid for."""
    price = int64(price)
    touches = price % PER_POINT != NONE_COVERED
    return touches, price // PER_ROT, NO_GAIN - price % PER_ROT // PER_POINT


@compiled
def price_at(grid: Grid, depth: int, site: int, slot: int, rotation: int) -> tuple[bool, int, int]:
    """One placement on the priced orchard: whether it touches, its rot, and its gain."""
    bank, place = _bank_and_place(slot)
    return read_price(grid.prices[depth, bank, site, rotation * BANK + place])


@compiled
def best_gain(grid: Grid, depth: int, slot: int, rot: int) -> int:
    """The most that a card gains on the priced orchard with exactly this much rot."""
    bank, place = _bank_and_place(slot)
    _, more_rot, gain = read_price(grid.cheapest[depth, bank, rot, place])
    return IMPOSSIBLE if more_rot else gain


@compiled
def note_move(grid: Grid, depth: int, slot: int, rotation: int, corner: int, choice: int) -> None:
    """Keep what `lift` needs, and widen the box for the next depth."""
    move, old, new = grid.moves[depth], grid.box[depth], grid.box[depth + 1]
    move.slot, move.rotation, move.corner, move.choice = slot, rotation, corner, choice
    row, column = divmod(corner, SIDE)
    rows, columns = SHAPES[rotation]
    new.top, new.bottom = min(old.top, row), max(old.bottom, row + rows - 1)
    new.left, new.right = min(old.left, column), max(old.right, column + columns - 1)
    for tree in range(CARD_TREES):
        grid.under[depth, tree] = grid.cells[corner + FOOTPRINTS[rotation, tree]]


@compiled
def lay(grid: Grid, depth: int, slot: int, rotation: int, corner: int, choice: int) -> int:
    """Make a legal placement. Returns a bit for each fruit whose last die two trees wanted.

    That fruit's bit in `choice` gives the die to the second of them.
    """
    note_move(grid, depth, slot, rotation, corner, choice)
    under, fruits, dice = grid.under[depth], grid.fruit[slot, rotation], grid.dice[depth + 1]
    score, tokens = grid.score[depth], grid.tokens[depth]
    wanted, wanted_twice = 0, 0  # Sets of the fruits whose bare trees are covered.
    for fruit in range(len(FRUITS)):
        dice[fruit] = grid.dice[depth, fruit]
    for tree in range(CARD_TREES):
        old, level = divmod(int64(under[tree]) - FIRST_TREE, LEVELS)
        if under[tree] == EMPTY:
            continue
        if old != fruits[tree]:
            score, tokens = score - DICE[level] - TOKEN_COST, tokens - 1
            dice[old] += level > 0
        elif level == 0:
            wanted_twice |= wanted & 1 << old
            wanted |= 1 << old
    one_die_left: int = (dice[0] == 1) | (dice[1] == 1) << 1 | (dice[2] == 1) << 2
    short = wanted_twice & one_die_left
    passing = choice & short
    index, check = grid.key[depth].index, grid.key[depth].check
    for tree in range(CARD_TREES):
        fruit = int64(fruits[tree])
        old, level = divmod(int64(under[tree]) - FIRST_TREE, LEVELS)
        kind = FIRST_TREE + fruit * LEVELS
        if under[tree] != EMPTY and old != fruit:
            kind = ROTTEN
        elif under[tree] != EMPTY and level > 0:
            higher = min(level + 1, LEVELS - 1)
            kind, score = kind + higher, score + DICE[higher] - DICE[level]
        elif under[tree] != EMPTY and has(passing, fruit):
            passing = without(passing, fruit)
        elif under[tree] != EMPTY and dice[fruit] > 0:
            kind, score = kind + 1, score + 1
            dice[fruit] -= 1
        cell = corner + FOOTPRINTS[rotation, tree]
        grid.cells[cell] = kind
        before, after = grid.cell_keys[cell, under[tree]], grid.cell_keys[cell, kind]
        index ^= before.index ^ after.index
        check ^= before.check ^ after.check
    grid.score[depth + 1], grid.tokens[depth + 1] = score, tokens
    grid.key[depth + 1].index, grid.key[depth + 1].check = index, check
    return short


@compiled
def lift(grid: Grid, depth: int) -> None:
    """Take back the card that was laid at this depth."""
    rotation, corner = grid.moves[depth].rotation, grid.moves[depth].corner
    for tree in range(CARD_TREES):
        grid.cells[corner + FOOTPRINTS[rotation, tree]] = grid.under[depth, tree]
