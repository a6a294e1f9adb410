"""Many games at once, in `OrchardEncoding`'s actions and observations.

A grid is too large to give each game one, so a game borrows the grid that prices its card: the
deck fills the slots of one grid after another. Here cards are counted from 0.

Numba compiles a function again within each of its callers, so the kernels here are few and flat.
"""

from ctypes import Structure, c_bool, c_int64, c_uint8, c_uint16
from typing import Annotated

import numba
import numpy as np
from numpy.typing import NDArray

from windfall.games.orchard import encoding
from windfall.games.orchard.deck import CARDS, FRUITS
from windfall.games.orchard.encoding import LAYERS, MARGIN, PLACEMENTS, SPOTS
from windfall.games.orchard.rules import HAND
from windfall.games.orchard.search.kernels.compiling import compiled, dtype_of, kernel
from windfall.games.orchard.search.kernels.grid import (
    FOOTPRINTS,
    QUARTERS,
    lay,
    price_placements,
    read_price,
    sites_at,
)
from windfall.games.orchard.search.layout import (
    APART,
    BANK,
    CARD_TREES,
    CELL_KINDS,
    DICE,
    EMPTY,
    FIRST_TREE,
    ROTTEN,
    SIDE,
    SLOTS,
    Grid,
)

DECK, KINDS, WINDOW = len(CARDS), len(FRUITS), encoding.SIDE
STOP = PLACEMENTS + SPOTS
MOST_ACTIONS = DECK * (1 + KINDS) // 2
"""A game lays half the deck at most, and a card can leave each fruit's last die to be given."""
MOST_LEGAL = HAND * QUARTERS * DECK // 2 * 16
"""However two cards are turned, one overlaps the other from at most 16 corners."""
_DIE_ON = np.zeros(CELL_KINDS, np.float32)
_DIE_ON[FIRST_TREE:ROTTEN] = DICE * KINDS


class Plot(Structure):
    """One game."""

    _fields_ = (
        *((name, c_int64) for name in ("top", "left", "bottom", "right", "score", "tokens")),
        *((name, c_int64) for name in ("cards", "drawn", "held", "taken", "planted", "choices")),
        ("dice", c_int64 * KINDS),
        ("hand", c_int64 * HAND),
        ("wanting", c_int64 * 2 * KINDS),  # The two cells that want each fruit's last die, or 0.
        ("actions", c_uint16 * MOST_ACTIONS),
        ("trees", c_uint16 * (DECK // 2 * CARD_TREES)),  # The cell of each tree `planted`.
        ("order", c_uint8 * DECK),
        ("over", c_bool),
        ("cells", c_uint8 * (SIDE * SIDE)),
        ("legal", c_uint16 * MOST_LEGAL),  # As many as there are `choices`.
        ("fruit", c_uint8 * (SIDE * SIDE)),  # A rotten cell does not say what is on top.
    )


Plots = Annotated[NDArray[np.void], numba.from_dtype(dtype_of(Plot))[::1]]
Grids = Annotated[NDArray[np.void], numba.from_dtype(dtype_of(Grid))[::1]]
Integers = Annotated[NDArray[np.int64], numba.int64[::1]]
Flags = Annotated[NDArray[np.bool_], numba.boolean[::1]]
Observations = Annotated[NDArray[np.float32], numba.float32[:, ::1]]
Masks = Annotated[NDArray[np.int8], numba.int8[:, ::1]]
Allowed = Annotated[NDArray[np.uint8], numba.uint8[:, ::1]]
"""For each number of tokens left, whether a placement of each price is legal."""


@compiled
def _borrow(plot: Plot, grid: Grid) -> None:
    """Put this game at the grid's depth 0, as far as a card can reach from the orchard."""
    first, last = (plot.top - MARGIN) * SIDE, (plot.bottom + MARGIN + 1) * SIDE
    for cell in range(np.uint64(first), np.uint64(last)):
        grid.cells[cell] = plot.cells[cell]
    box = grid.box[0]
    box.top, box.left, box.bottom, box.right = plot.top, plot.left, plot.bottom, plot.right
    grid.score[0], grid.tokens[0] = plot.score, plot.tokens
    for fruit in range(KINDS):
        grid.dice[0, fruit] = plot.dice[fruit]


@compiled
def _spot(plot: Plot, cell: int) -> int:
    """Where a cell is in the observation's window."""
    spot: int = (cell // SIDE - plot.top + MARGIN) * WINDOW + cell % SIDE - plot.left + MARGIN
    return spot


@kernel
def take_actions(plots: Plots, grids: Grids, actions: Integers, taken: Flags) -> None:
    """Take each game's action if it is legal, and mark those games. They must then `settle`."""
    for game in range(len(plots)):
        plot, action = plots[game], actions[game]
        legal = False
        for choice in range(plot.choices):
            legal |= plot.legal[choice] == action
        taken[game] = legal
        if not legal:
            continue
        plot.actions[plot.taken] = action
        plot.taken += 1
        row, column = action % SPOTS // WINDOW, action % WINDOW
        cell = (plot.top - MARGIN + row) * SIDE + plot.left - MARGIN + column
        if action == STOP:
            plot.over = True
        elif action >= PLACEMENTS:
            plot.cells[cell] += 1
            plot.dice[plot.fruit[cell]] -= 1
            plot.score += 1
            plot.wanting[plot.fruit[cell], 0] = 0
        else:
            held, rotation = action // SPOTS // QUARTERS, action // SPOTS % QUARTERS
            grid, slot = grids[plot.hand[held] // SLOTS], plot.hand[held] % SLOTS
            plot.hand[0], plot.held = plot.hand[1 - held], plot.held - 1
            _borrow(plot, grid)
            short = lay(grid, 0, slot, rotation, cell, 0)
            box = grid.box[1]
            plot.top, plot.left, plot.bottom, plot.right = box.top, box.left, box.bottom, box.right
            plot.score, plot.tokens = grid.score[1], grid.tokens[1]
            for fruit in range(KINDS):
                plot.dice[fruit] = grid.dice[1, fruit]
            for tree in range(CARD_TREES):
                under, fruit = cell + FOOTPRINTS[rotation, tree], grid.fruit[slot, rotation, tree]
                plot.trees[plot.planted] = under
                plot.planted += plot.cells[under] == EMPTY
                plot.cells[under], plot.fruit[under] = grid.cells[under], fruit
                if short >> fruit & 1 and plot.wanting[fruit, 0]:
                    plot.wanting[fruit, 1] = under
                elif short >> fruit & 1:  # `lay` gave it the die, but that is the player's choice.
                    plot.wanting[fruit, 0] = under
                    plot.cells[under] -= 1
                    plot.dice[fruit] += 1
                    plot.score -= 1


@kernel
def read_prices(allowed: Allowed) -> None:
    """Looking a price up takes half as long as reading it, and a step has a thousand."""
    for tokens in range(allowed.shape[0]):
        for price in range(allowed.shape[1]):
            touches, rot, _ = read_price(price)
            allowed[tokens, price] = touches & (rot <= tokens)


@kernel
def settle(plots: Plots, grids: Grids, allowed: Allowed, moved: Flags) -> None:
    """In each game that moved, draw, and work out what is legal next."""
    for game in range(len(plots)):
        if not moved[game]:
            continue
        plot = plots[game]
        legal, count = plot.legal, 0
        for fruit in range(KINDS):
            if plot.wanting[fruit, 0]:
                legal[count] = PLACEMENTS + _spot(plot, plot.wanting[fruit, 0])
                legal[count + 1] = PLACEMENTS + _spot(plot, plot.wanting[fruit, 1])
                count += 2
        plot.choices = count
        if count or plot.over:
            continue
        while plot.held < HAND and plot.drawn < plot.cards:
            plot.hand[plot.held] = plot.order[plot.drawn]
            plot.held, plot.drawn = plot.held + 1, plot.drawn + 1
        fits_clean, tokens = False, np.uint64(plot.tokens)
        for held in range(plot.held):
            grid, slot = grids[plot.hand[held] // SLOTS], plot.hand[held] % SLOTS
            if held == 0 or plot.hand[0] // BANK != plot.hand[1] // BANK:
                _borrow(plot, grid)
                price_placements(grid, 0, slot // BANK)
            bank, place = np.uint64(slot // BANK), slot % BANK
            fits_clean |= grid.cheapest[0, bank, 0, place] < APART
            _, rows, columns = sites_at(grid, 0)  # These begin at the window's corner.
            action, column = held * QUARTERS * SPOTS, 0
            # Nothing in this loop branches, since the processor could not guess which way.
            for site in range(np.uint64(rows * columns)):
                for rotation in range(QUARTERS):
                    price = grid.prices[0, bank, site, np.uint64(rotation * BANK + place)]
                    legal[np.uint64(count)] = action + column + rotation * SPOTS
                    count += allowed[tokens, price]
                row_ends = column + 1 == columns
                action, column = action + row_ends * WINDOW, column + 1 - row_ends * columns
        plot.over, legal[count] = count == 0, STOP
        plot.choices = count + (count > 0 and not fits_clean)


@kernel
def write_masks(plots: Plots, masks: Masks) -> None:
    for game in range(len(plots)):
        plot, mask = plots[game], masks[game]
        for action in range(STOP + 1):
            mask[action] = 0
        for choice in range(plot.choices):
            mask[plot.legal[choice]] = 1


@kernel
def write_observations(plots: Plots, grids: Grids, observations: Observations) -> None:
    for game in range(len(plots)):
        plot, numbers = plots[game], observations[game]
        for place in range(len(numbers)):  # Unlike a slice, this becomes one `memset`.
            numbers[place] = 0
        for tree in range(plot.planted):
            cell = plot.trees[tree]
            kind, spot = plot.cells[cell], _spot(plot, np.int64(cell))  # type: ignore[arg-type]
            numbers[np.uint64(plot.fruit[cell] * SPOTS + spot)] = 1
            numbers[np.uint64(KINDS * SPOTS + spot)] = _DIE_ON[kind]
            numbers[np.uint64((KINDS + 1) * SPOTS + spot)] = kind == ROTTEN
        for fruit in range(KINDS):
            if plot.wanting[fruit, 0]:
                numbers[(KINDS + 2) * SPOTS + _spot(plot, plot.wanting[fruit, 0])] = 1
                numbers[(KINDS + 2) * SPOTS + _spot(plot, plot.wanting[fruit, 1])] = 1
        at = LAYERS * SPOTS
        for held in range(plot.held):
            grid, slot = grids[plot.hand[held] // SLOTS], plot.hand[held] % SLOTS
            for tree in range(CARD_TREES):
                numbers[at + (held * CARD_TREES + tree) * KINDS + grid.fruit[slot, 0, tree]] = 1
        at += HAND * CARD_TREES * KINDS
        for place in range(plot.drawn, DECK):
            numbers[at + plot.order[place]] = 1
        at += DECK
        for fruit in range(KINDS):
            numbers[at + fruit] = plot.dice[fruit]
        numbers[at + KINDS], numbers[at + KINDS + 1] = plot.tokens, plot.cards - plot.drawn
