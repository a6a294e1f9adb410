"""The memory that Python shares with the kernels: plain C structures, laid out alike everywhere.

Cards sit in numbered *slots*, eight to a *bank*. A set of cards is a number with a bit for each
slot. A *rotation* here counts quarter turns, and a *corner* is the cell of a card's top left tree.
"""

from ctypes import Structure, c_double, c_float, c_int64, c_uint8, c_uint16
from typing import Any

from windfall.games.orchard.board import TOKENS
from windfall.games.orchard.deck import FRUITS, ROTATIONS

SIDE = 48  # Nine cards reach 16 trees from the first, and pricing looks 3 further.
CENTRE = 22 * SIDE + 22
DEPTHS = 10
MOST_SITES = 448
CARD_TREES = 6
SQUARE = 3  # In any rotation, a card fits in a square of this side.

BANK, BANKS = 8, 2
SLOTS = BANKS * BANK  # Enough for one held card and fifteen unseen.
NO_CARD = -1
WIDTH = BANK * len(ROTATIONS)
"""A vector has a number for each of a bank's cards in each rotation."""

# A cell is EMPTY, a tree (FIRST_TREE + fruit * LEVELS + level), ROTTEN, or one of two loose kinds.
DICE = (0, 1, 3, 6, 10)
LEVELS = len(DICE)
EMPTY, FIRST_TREE = 0, 1
ROTTEN = FIRST_TREE + len(FRUITS) * LEVELS
# A rotten spot is a pile of one fruit under a single odd tree. For ceilings the order is free, so
# the odd tree may come early: the cell still takes its pile's fruit, or either single tree's.
TAKES_ONLY = ROTTEN + 1
TAKES_ALL_BUT = TAKES_ONLY + len(FRUITS)
CELL_KINDS = TAKES_ALL_BUT + len(FRUITS)

# A placement's price packs three counts into 16 bits, so that the lowest price is the best:
# trees that would rot (upward), points gained (downward), and trees covered (downward).
PER_ROT, PER_POINT, PER_COVERED, BLOCKED = 1024, 8, 1, 4096
NO_GAIN, NONE_COVERED = 64, PER_POINT - 1
APART = NO_GAIN * PER_POINT + NONE_COVERED
"""The price of a placement that touches nothing."""
IMPOSSIBLE = -99

FULL_TRUST = 100
SEEN_SIZE = 1 << 18  # Four times as many would spare a proof only one position in 400.
PULSE_EVERY = 1 << 14

FEATURES, HIDDEN, STAGES = 28, 32, 7
MOST_KEPT = 8


def _array(element: Any, *shape: int) -> Any:
    for length in reversed(shape):
        element *= length
    return element


def _each(kind: Any, *names: str) -> tuple[tuple[str, Any], ...]:
    return tuple((name, kind) for name in names)


class Box(Structure):
    """The outermost rows and columns that hold a tree."""

    _fields_ = _each(c_int64, "top", "left", "bottom", "right")


class Move(Structure):
    """`choice` has a bit for each fruit whose last die goes to the second tree that wants it."""

    slot: int
    rotation: int
    corner: int
    choice: int
    _fields_ = _each(c_int64, "slot", "rotation", "corner", "choice")


class Key(Structure):
    """A position's hash: `index` finds its place in a table, and `check` is kept there."""

    _fields_ = _each(c_int64, "index", "check")


class Grid(Structure):
    """The search's own orchard, which cards are laid on and lifted from."""

    _fields_ = (
        # Vectors come first, so that each starts on a cache line.
        ("spot_prices", _array(c_uint16, BANKS, SQUARE * SQUARE, CELL_KINDS, WIDTH)),
        ("prices", _array(c_uint16, DEPTHS, BANKS, MOST_SITES, WIDTH)),
        ("cheapest", _array(c_uint16, DEPTHS, BANKS, TOKENS + 1, WIDTH)),
        ("cell_keys", _array(Key, SIDE * SIDE, ROTTEN + 1)),
        ("key", _array(Key, DEPTHS)),
        ("score", _array(c_int64, DEPTHS)),
        ("tokens", _array(c_int64, DEPTHS)),
        ("dice", _array(c_int64, DEPTHS, len(FRUITS))),
        ("box", _array(Box, DEPTHS)),
        ("moves", _array(Move, DEPTHS)),
        ("tree_prices", _array(c_int64, len(FRUITS), CELL_KINDS)),
        *_each(c_int64, "dice_per_fruit", "tokens_in_all"),
        ("fruit", _array(c_uint8, SLOTS, len(ROTATIONS), CARD_TREES)),
        ("under", _array(c_uint8, DEPTHS, CARD_TREES)),
        ("cells", _array(c_uint8, SIDE * SIDE)),
    )


class Ceilings(Structure):
    """The most that each set of cards can score among themselves, for each number of tokens."""

    _fields_ = (("most", _array(c_int64, 1 << BANK, TOKENS + 1)),)


class Shared(Structure):
    """What the solver's threads share. A race can only lose a note, which costs only time."""

    halt: int
    best: int
    trust: int
    """The percentage of the bound that is believed. Only FULL_TRUST makes a proof."""
    _fields_ = (
        *_each(c_int64, "halt", "best", "trust"),
        ("ceilings", _array(c_int64, 1 << BANK, TOKENS + 1, TOKENS + 1)),
        ("seen", _array(c_int64, SEEN_SIZE)),
    )


class Finding(Structure):
    """One thread's best line."""

    score: int
    length: int
    nodes: int
    pulse: int
    """The address of a C function to call once in PULSE_EVERY nodes, or zero."""
    _fields_ = (
        *_each(c_int64, "score", "length", "nodes", "pulse"),
        ("moves", _array(Move, DEPTHS)),
    )


class PoolFeatures(Structure):
    """What an unseen card would gain. A *net* gain has paid for its tokens."""

    _fields_ = (
        ("mean_net", c_float),
        ("mean_without_rot", c_float),
        ("mean_or_held", c_float),  # The better of its net gain and the held card's.
        ("mean_square", c_float),
        ("best_net", c_float),
    )


class Features(Structure):
    """A network's inputs, in order. A tree's *growth* is what covering it with its fruit gains."""

    _fields_ = (
        *_each(c_float, "held_net", "held_without_rot", "has_a_token", "has_two_tokens"),
        *_each(c_float, "dice_left", "fruits_with_no_die", "fruits_with_one_die"),
        ("trees_at_level", _array(c_float, LEVELS)),
        *_each(c_float, "growth_side_by_side", "growth_beside_rot", "growth_corner_to_corner"),
        ("pool", PoolFeatures),
        # These follow from laying the held card where it gains most.
        *_each(c_float, "points_scored", "trees_rotted", "dice_left_after"),
        ("pool_after", PoolFeatures),
    )


class Evaluator(Structure):
    """Each stage's network, as two layers that end in their bias, and room to work."""

    _fields_ = (
        ("first", _array(c_float, STAGES, FEATURES + 1, HIDDEN)),
        ("second", _array(c_float, STAGES, HIDDEN + 1)),
        ("features", Features),
        ("hidden", _array(c_float, HIDDEN)),
        ("kept", _array(Move, STAGES + 2, MOST_KEPT + 1)),
        ("worth", _array(c_double, STAGES + 2, MOST_KEPT + 1)),
    )
