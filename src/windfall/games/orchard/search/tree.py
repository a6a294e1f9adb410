"""The branch-and-bound search over a known deal."""

from typing import Any

import numpy as np
from numba import from_dtype, int64, void

from windfall.games.orchard.board import TOKENS
from windfall.games.orchard.search.ground import (
    BANK,
    DEPTHS,
    GROUND_TYPE,
    IMPOSSIBLE,
    SIDE,
    Ground,
    best_gain,
    corners,
    lay,
    lift,
    next_choice,
    read_price,
    survey,
)
from windfall.games.orchard.search.lanes import compiled

FULL_TRUST = 100
SEEN_BITS = 20
SPLIT_DEPTH = 2

SHARED = np.dtype(
    [
        ("halt", "i8"),
        ("best", "i8"),
        # The percentage of the bound that is believed. Only FULL_TRUST makes a proof.
        ("trust", "i8"),
        ("ceilings", "i8", (1 << BANK, TOKENS + 1, TOKENS + 1)),
        ("seen", "i8", (1 << SEEN_BITS,)),
    ]
)
"""What the threads share. A race can only lose a note, which costs time and nothing else."""

FINDING = np.dtype(
    [("score", "i8"), ("length", "i8"), ("nodes", "i8"), ("moves", "i8", (DEPTHS, 4))]
)
"""One thread's best line."""


@compiled()
def _gains(ground: Ground, depth: int, cards: int) -> tuple[int, int, int]:
    """The most that these cards gain on today's orchard, rotting none, one or two of its trees."""
    clean, one, second, two = 0, IMPOSSIBLE, IMPOSSIBLE, IMPOSSIBLE
    for slot in range(BANK):
        if cards >> slot & 1:
            gain = best_gain(ground, depth, slot, 0)
            extra = best_gain(ground, depth, slot, 1) - gain
            clean += gain
            one, second = max(one, extra), max(second, min(one, extra))
            two = max(two, best_gain(ground, depth, slot, 2) - gain)
    return clean, clean + one, clean + max(two, one + second)


@compiled()
def _rest(ground: Ground, shared: Any, depth: int, left: int, others: int) -> tuple[int, int, int]:
    """The bound on all that is to gain but one card's own placement, for each count of its rot."""
    clean, one, two = _gains(ground, depth, others)
    net = shared.ceilings[left, ground.tokens[depth]]
    return (
        max(clean + net[0], one + net[1], two + net[2]),
        max(clean + net[1], one + net[2]),
        clean + net[2],
    )


@compiled()
def _end(ground: Ground, shared: Any, finding: Any, depth: int) -> None:
    if ground.score[depth] > max(shared.best, finding.score):
        shared.best = finding.score = ground.score[depth]
        finding.length = depth
        for move in range(depth):
            for part in range(4):
                finding.moves[move, part] = ground.moves[move, part]


@compiled()
def _seen_before(ground: Ground, shared: Any, depth: int, left: int) -> bool:
    """Equal orchards with equal cards to come have equal futures, so one visit is enough."""
    place = (ground.key[depth, 0] ^ left) & (1 << SEEN_BITS) - 1
    check = ground.key[depth, 1] ^ left
    seen: bool = shared.seen[place] == check
    shared.seen[place] = check
    return seen


@compiled(void(GROUND_TYPE, from_dtype(SHARED), from_dtype(FINDING), int64, int64))
def explore(ground: Ground, shared: Any, finding: Any, depth: int, left: int) -> None:
    """Search every line that could beat the best. Slots are in the order drawn, and the two
    lowest in the bit set `left` are the hand."""
    if left == 0:
        _end(ground, shared, finding, depth)
        return
    if shared.halt:
        return
    finding.nodes += 1
    survey(ground, depth, 0)
    score, tokens = ground.score[depth], ground.tokens[depth]
    bound = _rest(ground, shared, depth, left, left)[0]
    if bound * shared.trust // FULL_TRUST <= shared.best - score:
        return
    # Every thread walks the top of the tree, and takes the branches that no other has begun.
    if depth >= SPLIT_DEPTH and _seen_before(ground, shared, depth, left):
        return
    first, rows, columns = corners(ground, depth)
    held, may_stop = 0, True
    for slot in range(BANK):
        if held == 2 or not left >> slot & 1:
            continue
        held += 1
        rest = _rest(ground, shared, depth, left, left ^ 1 << slot)
        for site in range(rows * columns):
            for turn in range(4):
                touches, rot, gain = read_price(ground.survey[depth, 0, site, turn * BANK + slot])
                if not touches or rot > tokens:
                    continue
                may_stop &= rot > 0
                if (gain + rest[rot]) * shared.trust // FULL_TRUST <= shared.best - score:
                    continue
                corner, choice = first + site // columns * SIDE + site % columns, 0
                while True:
                    short = lay(ground, depth, slot, turn, corner, choice)
                    explore(ground, shared, finding, depth + 1, left ^ 1 << slot)
                    lift(ground, depth)
                    choice = next_choice(choice, short)
                    if choice == 0:
                        break
    if may_stop:
        _end(ground, shared, finding, depth)
