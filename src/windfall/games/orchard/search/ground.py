"""The search's own orchard: a flat grid that cards are laid on and lifted from.

Cards sit in numbered *slots*, eight to a *bank*. A bank's cards in their four turns are the 32
lanes of one vector, so `survey` prices every placement of eight cards in one pass over the grid.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numba import from_dtype, int64

from windfall.games.orchard.board import DICE_PER_FRUIT, TOKEN_COST, TOKENS, Board
from windfall.games.orchard.deck import FACES, FRUITS, ROTATIONS, Placement, Spot
from windfall.games.orchard.search.lanes import (
    WIDTH,
    add,
    compiled,
    fill,
    fold,
    load,
    lowest,
    store,
)

Ground = Any
"""A record of type `GROUND`. Numba passes one as a single pointer."""

SIDE = 48  # Nine cards reach 16 trees from the first, and a survey looks 3 further.
CENTRE = 22 * SIDE + 22
BANK = 8
BANKS = 2
DEPTHS = 10
MOST_CORNERS = 448

# A cell is EMPTY, a tree (1 + fruit * LEVELS + level), ROTTEN, or one of `ceilings.py`'s.
EMPTY, ROTTEN, CELL_KINDS = 0, 16, 23
DICE = (0, 1, 3, 6, 10)
LEVELS = len(DICE)

# A placement's price packs three counts into 16 bits, so that the lowest price is the best:
# trees that would rot (upward), points gained (downward), and trees covered (downward).
PER_ROT, PER_POINT, BLOCKED = 1024, 8, 4096
NO_GAIN = 64
APART = NO_GAIN * PER_POINT + 7
IMPOSSIBLE = -99

FOOTPRINTS = np.array(
    [
        [down * SIDE + across for down in range(rows) for across in range(6 // rows)]
        for rows in (3, 2)
    ]
)
_KEYS = np.random.PCG64(0).random_raw(SIDE * SIDE * (ROTTEN + 1) * 2).view(np.int64)

GROUND = np.dtype(
    [
        ("prices", "u2", (BANKS, 9, CELL_KINDS, WIDTH)),
        ("survey", "u2", (DEPTHS, BANKS, MOST_CORNERS, WIDTH)),
        ("cheapest", "u2", (DEPTHS, BANKS, TOKENS + 1, WIDTH)),
        ("keys", "i8", (SIDE * SIDE, ROTTEN + 1, 2)),
        ("key", "i8", (DEPTHS, 2)),
        ("score", "i8", (DEPTHS,)),
        ("tokens", "i8", (DEPTHS,)),
        ("dice", "i8", (DEPTHS, len(FRUITS))),
        ("box", "i8", (DEPTHS, 4)),
        ("moves", "i8", (DEPTHS, 4)),
        ("fruit", "u1", (BANKS * BANK, len(ROTATIONS), 6)),
        ("under", "u1", (DEPTHS, 6)),
        ("cells", "u1", (SIDE * SIDE,)),
    ],
    align=True,
)
GROUND_TYPE = from_dtype(GROUND)


def new_record(kind: Any) -> Any:
    """A record of zeros. It starts on a cache line, because a vector across two loads slowly."""
    memory = np.zeros(kind.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + kind.itemsize].view(kind).view(np.recarray)[0]


def cell_prices(rot_costs_dice: bool = True) -> Any:
    """What a tree of each fruit adds to a placement's price, on each kind of cell."""
    prices = np.full((len(FRUITS), CELL_KINDS), BLOCKED)
    prices[:, EMPTY] = 0
    for fruit in range(len(FRUITS)):
        for level, die in enumerate(DICE):
            # A lost 10 is priced as 9, which the solver's bound relies on.
            lost = min(die, 9) * rot_costs_dice
            gained = DICE[min(level + 1, LEVELS - 1)] - die
            prices[:, 1 + fruit * LEVELS + level] = PER_ROT + lost * PER_POINT - 1
            prices[fruit, 1 + fruit * LEVELS + level] = -gained * PER_POINT - 1
    return prices


def new_ground(cards: Sequence[int], prices: Any = None) -> Ground:
    """An empty ground with these cards in its slots."""
    prices = cell_prices() if prices is None else prices
    ground = new_record(GROUND)
    ground.keys.flat = _KEYS
    table, fruits = ground.prices, ground.fruit
    for slot, card in enumerate(cards):
        for turn, degrees in enumerate(ROTATIONS):
            face = np.array(
                [[FRUITS.index(fruit) for fruit in row] for row in FACES[card, degrees]]
            )
            fruits[slot, turn] = face.flat
            spots = FOOTPRINTS[turn % 2] // SIDE * 3 + FOOTPRINTS[turn % 2] % SIDE
            table[slot // BANK, spots, :, turn * BANK + slot % BANK] = prices[face.flat] % 2**16
    return ground


def spot_of(cell: int) -> Spot:
    return cell // SIDE - CENTRE // SIDE, cell % SIDE - CENTRE % SIDE


def placement_of(card: int, turn: int, corner: int) -> Placement:
    return Placement(card, *spot_of(corner), ROTATIONS[turn])


def plant(ground: Ground, board: Board) -> None:
    """Put a board from the plain rules on the ground, at depth 0."""
    cells = bytearray(SIDE * SIDE)
    for row, column, fruit, die, rotten in board.trees:
        kind = ROTTEN if rotten else 1 + FRUITS.index(fruit) * LEVELS + DICE.index(die)
        cells[CENTRE + row * SIDE + column] = kind
    take_stock(ground, np.frombuffer(cells, np.uint8))


@compiled()
def take_stock(ground: Ground, cells: Any) -> None:
    """Copy these cells to the ground, and count up what is on them for depth 0."""
    score, tokens = 0, TOKENS
    top, left, bottom, right = SIDE, SIDE, 0, 0
    for fruit in range(3):
        ground.dice[0, fruit] = DICE_PER_FRUIT
    for cell in range(SIDE * SIDE):
        kind = ground.cells[cell] = cells[cell]
        if kind == ROTTEN:
            score, tokens = score - TOKEN_COST, tokens - 1
        elif kind != EMPTY:
            fruit, level = divmod(kind - 1, LEVELS)
            score += DICE[level]
            ground.dice[0, fruit] -= level > 0
        if kind != EMPTY:
            top, bottom = min(top, cell // SIDE), max(bottom, cell // SIDE)
            left, right = min(left, cell % SIDE), max(right, cell % SIDE)
    ground.score[0], ground.tokens[0] = score, tokens
    ground.box[0, 0], ground.box[0, 1], ground.box[0, 2], ground.box[0, 3] = (
        top,
        left,
        bottom,
        right,
    )


@compiled()
def corners(ground: Ground, depth: int) -> tuple[int, int, int]:
    """The corners from which a card might touch the orchard: the first, the rows, the columns."""
    box = ground.box[depth]
    return (box[0] - 2) * SIDE + box[1] - 2, box[2] - box[0] + 3, box[3] - box[1] + 3


@compiled()
def survey(ground: Ground, depth: int, bank: int) -> None:
    """Price every placement of a bank's cards, and note each card's best for each count of rot."""
    first, rows, columns = corners(ground, depth)
    prices, found, cells = ground.prices[bank], ground.survey[depth, bank], ground.cells
    clean, one, two = fill(APART), fill(-1), fill(-1)
    site = 0
    for row in range(rows):
        for corner in range(first + row * SIDE, first + row * SIDE + columns):
            price = fill(APART)
            for spot in range(8):  # No card reaches the ninth spot of a three by three square.
                cell = np.uint64(corner + spot // 3 * SIDE + spot % 3)
                price = add(price, load(prices[spot, cells[cell]]))
            store(found[np.uint64(site)], price)
            site += 1
            # Subtracting wraps the placements with less rot round to the dearest prices.
            clean = lowest(clean, price)
            one = lowest(one, add(price, fill(-PER_ROT)))
            two = lowest(two, add(price, fill(-2 * PER_ROT)))
    store(ground.cheapest[depth, bank, 0], fold(clean))
    store(ground.cheapest[depth, bank, 1], fold(one))
    store(ground.cheapest[depth, bank, 2], fold(two))


@compiled()
def read_price(price: int) -> tuple[bool, int, int]:
    """Whether a placement covers a tree, its rot, and its gain before tokens are paid for."""
    price = int64(price)
    return price & 7 != 7, price // PER_ROT, NO_GAIN - price % PER_ROT // PER_POINT


@compiled()
def best_gain(ground: Ground, depth: int, slot: int, rot: int) -> int:
    """The most that a card gains on the surveyed orchard with exactly this much rot."""
    _, more_rot, gain = read_price(ground.cheapest[depth, slot >> 3, rot, slot & 7])
    return IMPOSSIBLE if more_rot else gain


@compiled()
def note_move(ground: Ground, depth: int, slot: int, turn: int, corner: int, choice: int) -> None:
    """Keep what `lift` needs, and widen the box for the next depth."""
    move, old, new = ground.moves[depth], ground.box[depth], ground.box[depth + 1]
    move[0], move[1], move[2], move[3] = slot, turn, corner, choice
    row, column = divmod(corner, SIDE)
    new[0], new[2] = min(old[0], row), max(old[2], row + 2 - (turn & 1))
    new[1], new[3] = min(old[1], column), max(old[3], column + 1 + (turn & 1))
    for tree in range(6):
        ground.under[depth, tree] = ground.cells[corner + FOOTPRINTS[turn & 1, tree]]


@compiled()
def lay(ground: Ground, depth: int, slot: int, turn: int, corner: int, choice: int) -> int:
    """Make a legal placement. Returns a bit for each fruit whose last die two trees wanted.

    That fruit's bit in `choice` gives the die to the second of them.
    """
    note_move(ground, depth, slot, turn, corner, choice)
    under, fruits, dice = ground.under[depth], ground.fruit[slot, turn], ground.dice[depth + 1]
    score, tokens, bare, twice = ground.score[depth], ground.tokens[depth], 0, 0
    for fruit in range(3):
        dice[fruit] = ground.dice[depth, fruit]
    for tree in range(6):
        old, level = divmod(int64(under[tree]) - 1, LEVELS)
        if under[tree] == EMPTY:
            continue
        if old != fruits[tree]:
            score, tokens = score - DICE[level] - TOKEN_COST, tokens - 1
            dice[old] += level > 0
        elif level == 0:
            twice |= bare & 1 << old
            bare |= 1 << old
    short: int = twice & ((dice[0] == 1) | (dice[1] == 1) << 1 | (dice[2] == 1) << 2)
    passing = choice & short
    key, check = ground.key[depth, 0], ground.key[depth, 1]
    for tree in range(6):
        fruit = int64(fruits[tree])
        old, level = divmod(int64(under[tree]) - 1, LEVELS)
        kind = 1 + fruit * LEVELS
        if under[tree] != EMPTY and old != fruit:
            kind = ROTTEN
        elif under[tree] != EMPTY and level > 0:
            higher = min(level + 1, LEVELS - 1)
            kind, score = kind + higher, score + DICE[higher] - DICE[level]
        elif under[tree] != EMPTY and passing >> fruit & 1:
            passing ^= 1 << fruit
        elif under[tree] != EMPTY and dice[fruit] > 0:
            kind, score = kind + 1, score + 1
            dice[fruit] -= 1
        cell = corner + FOOTPRINTS[turn & 1, tree]
        ground.cells[cell] = kind
        key ^= ground.keys[cell, under[tree], 0] ^ ground.keys[cell, kind, 0]
        check ^= ground.keys[cell, under[tree], 1] ^ ground.keys[cell, kind, 1]
    ground.score[depth + 1], ground.tokens[depth + 1] = score, tokens
    ground.key[depth + 1, 0], ground.key[depth + 1, 1] = key, check
    return short


@compiled()
def lift(ground: Ground, depth: int) -> None:
    """Take back the card that was laid at this depth."""
    turn, corner = ground.moves[depth, 1], ground.moves[depth, 2]
    for tree in range(6):
        ground.cells[corner + FOOTPRINTS[turn & 1, tree]] = ground.under[depth, tree]


@compiled()
def next_choice(choice: int, short: int) -> int:
    """Count through the ways to give out the last dice. Zero again after the last way."""
    return (choice - short) & short
