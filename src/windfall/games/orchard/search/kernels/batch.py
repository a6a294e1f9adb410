"""Many games at once, in `OrchardEncoding`'s actions and observations.

A grid is too large to give each game one, so a game borrows the grid that prices its card: `low`
has the deck's first cards in its slots, and `high` the rest. Here cards are counted from 0.
"""

from ctypes import Structure, c_bool, c_int64, c_uint8, c_uint16, c_uint32
from typing import Annotated

import numba
import numpy as np
from numpy.typing import NDArray

from windfall.games.orchard import encoding
from windfall.games.orchard.deck import CARDS, FRUITS
from windfall.games.orchard.encoding import LAYERS, MARGIN, PLACEMENTS, SPOTS
from windfall.games.orchard.rules import HAND
from windfall.games.orchard.search.kernels.bits import has
from windfall.games.orchard.search.kernels.compiling import compiled, dtype_of, kernel
from windfall.games.orchard.search.kernels.grid import (
    FOOTPRINTS,
    QUARTERS,
    lay,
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
    SLOTS,
    Grid,
)

DECK, KINDS, WINDOW = len(CARDS), len(FRUITS), encoding.SIDE
STOP = PLACEMENTS + SPOTS
ROWS = STOP // WINDOW + 1
"""Actions are kept as rows of bits, each as wide as the observation's window."""
MOST_ACTIONS = DECK * (1 + KINDS) // 2
"""A game lays half the deck at most, and a card can leave each fruit's last die to be given."""


class Plot(Structure):
    """One game."""

    _fields_ = (
        *((name, c_int64) for name in ("top", "left", "bottom", "right", "score", "tokens")),
        *((name, c_int64) for name in ("cards", "drawn", "held", "taken")),
        ("dice", c_int64 * KINDS),
        ("hand", c_int64 * HAND),
        ("wanting", c_int64 * 2 * KINDS),  # The two cells that want each fruit's last die, or 0.
        ("legal", c_uint32 * ROWS),
        ("actions", c_uint16 * MOST_ACTIONS),
        ("order", c_uint8 * DECK),
        ("over", c_bool),
        ("cells", c_uint8 * (SIDE * SIDE)),
        ("fruit", c_uint8 * (SIDE * SIDE)),  # A rotten cell does not say what is on top.
    )


Plots = Annotated[NDArray[np.void], numba.from_dtype(dtype_of(Plot))[::1]]
Integers = Annotated[NDArray[np.int64], numba.int64[::1]]
Flags = Annotated[NDArray[np.bool_], numba.boolean[::1]]
Observations = Annotated[NDArray[np.float32], numba.float32[:, ::1]]
Masks = Annotated[NDArray[np.int8], numba.int8[:, ::1]]


@compiled
def _clear(numbers: NDArray[np.generic]) -> None:
    for place in range(len(numbers)):  # Unlike a slice, this becomes one `memset`.
        numbers[place] = 0


@compiled
def _copy_rows(plot: Plot, source: NDArray[np.uint8], target: NDArray[np.uint8]) -> None:
    """The rows of cells that a card can reach from the orchard."""
    first, last = (plot.top - MARGIN) * SIDE, (plot.bottom + MARGIN + 1) * SIDE
    for cell in range(np.uint64(first), np.uint64(last)):
        target[cell] = source[cell]


@compiled
def _borrow(plot: Plot, low: Grid, high: Grid, card: int) -> Grid:
    """The grid that has this card, with this game at its depth 0."""
    grid = low if card < SLOTS else high
    _copy_rows(plot, plot.cells, grid.cells)
    box = grid.box[0]
    box.top, box.left, box.bottom, box.right = plot.top, plot.left, plot.bottom, plot.right
    grid.score[0], grid.tokens[0] = plot.score, plot.tokens
    for fruit in range(KINDS):
        grid.dice[0, fruit] = plot.dice[fruit]
    return grid


@compiled
def _spot(plot: Plot, cell: int) -> int:
    """Where a cell is in the observation's window."""
    spot: int = (cell // SIDE - plot.top + MARGIN) * WINDOW + cell % SIDE - plot.left + MARGIN
    return spot


@compiled
def _cell(plot: Plot, spot: int) -> int:
    cell: int = (plot.top - MARGIN + spot // WINDOW) * SIDE + plot.left - MARGIN + spot % WINDOW
    return cell


@compiled
def _allow(plot: Plot, action: int) -> None:
    plot.legal[action // WINDOW] |= 1 << action % WINDOW


@compiled
def _place(plot: Plot, grid: Grid, slot: int, rotation: int, corner: int) -> None:
    short = lay(grid, 0, slot, rotation, corner, 0)
    box = grid.box[1]
    plot.top, plot.left, plot.bottom, plot.right = box.top, box.left, box.bottom, box.right
    plot.score, plot.tokens = grid.score[1], grid.tokens[1]
    for fruit in range(KINDS):
        plot.dice[fruit] = grid.dice[1, fruit]
    for tree in range(CARD_TREES):
        cell, fruit = corner + FOOTPRINTS[rotation, tree], grid.fruit[slot, rotation, tree]
        plot.cells[cell], plot.fruit[cell] = grid.cells[cell], fruit
        if has(short, fruit):
            second = int(plot.wanting[fruit, 0] > 0)
            plot.wanting[fruit, second] = cell
            if not second:  # `lay` gave it the die, but that is the player's choice.
                _move_die(plot, cell, -1)


@compiled
def _move_die(plot: Plot, cell: int, onto: int) -> None:
    """Put a die showing 1 on a bare tree, or with -1 take it back."""
    plot.cells[cell] += onto
    plot.dice[plot.fruit[cell]] -= onto
    plot.score += onto


@compiled
def _settle(plot: Plot, low: Grid, high: Grid) -> None:
    """Draw, and work out what is legal next."""
    _clear(plot.legal)
    waiting = False
    for fruit in range(KINDS):
        if plot.wanting[fruit, 0]:
            waiting = True
            for tree in range(2):
                _allow(plot, PLACEMENTS + _spot(plot, plot.wanting[fruit, tree]))
    if waiting:
        return
    while plot.held < HAND and plot.drawn < plot.cards:
        plot.hand[plot.held] = plot.order[plot.drawn]
        plot.held, plot.drawn = plot.held + 1, plot.drawn + 1
    fits, fits_clean, tokens = 0, False, plot.tokens
    for held in range(plot.held):
        grid, slot = _borrow(plot, low, high, plot.hand[held]), plot.hand[held] % SLOTS
        price_placements(grid, 0, slot // BANK)
        _, rows, columns = sites_at(grid, 0)  # These begin at the window's corner.
        for rotation in range(QUARTERS):
            for row in range(rows):
                bits = 0
                for column in range(columns):
                    site = np.uint64(row * columns + column)
                    touches, rot, _ = price_at(grid, 0, site, slot, rotation)  # type: ignore[arg-type]
                    bits |= (touches & (rot <= tokens)) << column
                    fits_clean |= touches & (rot == 0)
                plot.legal[(held * QUARTERS + rotation) * WINDOW + row] = bits
                fits |= bits
    plot.over = not fits
    if fits and not fits_clean:
        _allow(plot, STOP)


@kernel
def start_games(plots: Plots, chosen: Flags, low: Grid, high: Grid) -> None:
    """Begin each chosen game afresh, from its `order` and `cards`."""
    for game in range(len(plots)):
        if not chosen[game]:
            continue
        plot = plots[game]
        _clear(plot.cells)
        plot.top = plot.bottom = CENTRE // SIDE
        plot.left = plot.right = CENTRE % SIDE
        plot.score, plot.tokens = 0, low.tokens_in_all
        plot.drawn, plot.held, plot.taken = 1, 0, 0
        for fruit in range(KINDS):
            plot.dice[fruit], plot.wanting[fruit, 0] = low.dice_per_fruit, 0
        card = np.int64(plot.order[0])
        upright = np.int64(0)  # A literal would compile `_place` a second time.
        _place(plot, _borrow(plot, low, high, card), card % SLOTS, upright, np.int64(CENTRE))  # type: ignore[arg-type]
        _settle(plot, low, high)


@kernel
def take_actions(plots: Plots, actions: Integers, illegal: Flags, low: Grid, high: Grid) -> None:
    """Take each game's action, or mark it `illegal` and change nothing."""
    for game in range(len(plots)):
        plot, action = plots[game], actions[game]
        legal = 0 <= action <= STOP and plot.legal[action // WINDOW] >> action % WINDOW & 1 == 1
        illegal[game] = not legal
        if not legal:
            continue
        plot.actions[plot.taken] = action
        plot.taken += 1
        if action == STOP:
            plot.over = True
            _clear(plot.legal)
            continue
        cell = _cell(plot, action % SPOTS)
        if action >= PLACEMENTS:
            _move_die(plot, cell, 1)
            plot.wanting[plot.fruit[cell], 0] = 0
        else:
            held, rotation = divmod(action // SPOTS, QUARTERS)
            card = plot.hand[held]
            plot.hand[0], plot.held = plot.hand[1 - held], plot.held - 1
            _place(plot, _borrow(plot, low, high, card), card % SLOTS, rotation, cell)
        _settle(plot, low, high)


@kernel
def write_observations(plots: Plots, observations: Observations, low: Grid, high: Grid) -> None:
    for game in range(len(plots)):
        plot, numbers = plots[game], observations[game]
        _clear(numbers)
        for row in range(plot.top, plot.bottom + 1):
            first = row * SIDE + plot.left
            start = _spot(plot, first)
            for across in range(plot.right - plot.left + 1):
                kind, spot = plot.cells[first + across], start + across
                if kind != EMPTY:
                    numbers[plot.fruit[first + across] * SPOTS + spot] = 1
                if kind == ROTTEN:
                    numbers[(KINDS + 1) * SPOTS + spot] = 1
                elif kind != EMPTY:
                    numbers[KINDS * SPOTS + spot] = DICE[(kind - FIRST_TREE) % LEVELS]
        for fruit in range(KINDS):
            for tree in range(2 if plot.wanting[fruit, 0] else 0):
                numbers[(KINDS + 2) * SPOTS + _spot(plot, plot.wanting[fruit, tree])] = 1
        at = LAYERS * SPOTS
        for held in range(plot.held):
            grid = low if plot.hand[held] < SLOTS else high
            for tree in range(CARD_TREES):
                fruit = grid.fruit[plot.hand[held] % SLOTS, 0, tree]
                numbers[at + (held * CARD_TREES + tree) * KINDS + fruit] = 1
        at += HAND * CARD_TREES * KINDS
        for place in range(plot.drawn, DECK):
            numbers[at + plot.order[place]] = 1
        at += DECK
        for fruit in range(KINDS):
            numbers[at + fruit] = plot.dice[fruit]
        numbers[at + KINDS], numbers[at + KINDS + 1] = plot.tokens, plot.cards - plot.drawn


@kernel
def write_masks(plots: Plots, masks: Masks) -> None:
    for game in range(len(plots)):
        legal, mask = plots[game].legal, masks[game]
        _clear(mask)
        for row in range(ROWS):
            bits, action = np.int64(legal[row]), row * WINDOW
            while bits:
                mask[np.uint64(action)] = bits & 1
                bits, action = bits >> 1, action + 1
