"""The expert's judgement of a position between turns: some measurements, and a fitted network.

A position here is the orchard, one `held` slot, a bit set `pool` of the cards not yet seen, and how
many of them are still `to_draw`. There is one small network for each value of `to_draw`.
"""

from typing import Any

import numpy as np
from numba import from_dtype

from windfall.games.orchard.board import TOKEN_COST
from windfall.games.orchard.search.ground import (
    BANK,
    BANKS,
    EMPTY,
    LEVELS,
    ROTTEN,
    SIDE,
    Ground,
    best_gain,
    corners,
    lay,
    lift,
    read_price,
    survey,
)
from windfall.games.orchard.search.lanes import compiled

FEATURES, HIDDEN, STAGES = 28, 32, 7
SLOTS = 2 * BANK  # One held card, and at most fifteen unseen.
MOST_KEPT = 8

MIND = np.dtype(
    [
        ("first", "f4", (STAGES, FEATURES + 1, HIDDEN)),
        ("second", "f4", (STAGES, HIDDEN + 1)),
        ("features", "f4", (FEATURES,)),
        ("hidden", "f4", (HIDDEN,)),
        ("kept", "i8", (STAGES + 2, MOST_KEPT + 1, 4)),
        ("worth", "f8", (STAGES + 2, MOST_KEPT + 1)),
    ],
    align=True,
)
"""The networks' two layers, each ending in its bias, and room to work."""
MIND_TYPE = from_dtype(MIND)

_GROWTH = np.array([0, *[1, 2, 3, 4, 0] * 3, 0])
"""What covering each kind of cell with its own fruit gains."""


@compiled()
def survey_all(ground: Ground, depth: int) -> None:
    for bank in range(BANKS):
        survey(ground, depth, bank)


@compiled()
def best_net(ground: Ground, depth: int, slot: int) -> int:
    """The most that a card adds to the score now, tokens paid for."""
    best = 0
    for rot in range(ground.tokens[depth] + 1):
        best = max(best, best_gain(ground, depth, slot, rot) - TOKEN_COST * rot)
    return best


@compiled()
def _measure_pool(ground: Ground, depth: int, pool: int, rival: int, into: Any) -> None:
    """What an unseen card would gain: with tokens, without, against `rival`, at best, squared."""
    cards = 0
    for slot in range(SLOTS):
        if pool >> slot & 1:
            net, cards = best_net(ground, depth, slot), cards + 1
            into[0] += net
            into[1] += best_gain(ground, depth, slot, 0)
            into[2] += max(net, rival)
            into[3] += net * net
            into[4] = max(into[4], net)
    for mean in range(4):
        into[mean] /= max(cards, 1)


@compiled()
def _measure_orchard(ground: Ground, depth: int, into: Any) -> None:
    """The trees at each level, and how closely those that can still grow stand together."""
    box, cells = ground.box[depth], ground.cells
    for row in range(box[0], box[2] + 1):
        for cell in range(row * SIDE + box[1], row * SIDE + box[3] + 1):
            if cells[cell] == EMPTY or cells[cell] == ROTTEN:
                continue
            into[(cells[cell] - 1) % LEVELS] += 1
            growth = _GROWTH[cells[cell]]
            for gap in (1, SIDE):
                into[5] += growth * _GROWTH[cells[cell + gap]]
                into[6] += growth * ((cells[cell + gap] == ROTTEN) + (cells[cell - gap] == ROTTEN))
            into[7] += growth * (_GROWTH[cells[cell + SIDE - 1]] + _GROWTH[cells[cell + SIDE + 1]])


@compiled()
def measure(ground: Ground, depth: int, held: int, pool: int, features: Any) -> None:
    features[:] = 0
    survey_all(ground, depth)
    net, tokens, dice = best_net(ground, depth, held), ground.tokens[depth], ground.dice[depth]
    features[0], features[1] = net, best_gain(ground, depth, held, 0)
    features[2], features[3] = tokens > 0, tokens > 1
    for fruit in range(3):
        features[4] += dice[fruit]
        features[5] += dice[fruit] == 0
        features[6] += dice[fruit] == 1
    _measure_orchard(ground, depth, features[7:15])
    _measure_pool(ground, depth, pool, net, features[15:20])
    # Then the same once the held card lies where it gains most.
    first, rows, columns = corners(ground, depth)
    for site in range(rows * columns):
        for turn in range(4):
            price = ground.survey[depth, held >> 3, site, turn * BANK + (held & 7)]
            touches, rot, gain = read_price(price)
            if touches and rot <= tokens and gain - TOKEN_COST * rot == net:
                lay(ground, depth, held, turn, first + site // columns * SIDE + site % columns, 0)
                survey_all(ground, depth + 1)
                features[20], features[21] = ground.score[depth + 1] - ground.score[depth], rot
                features[22] = ground.dice[depth + 1].sum()
                _measure_pool(ground, depth + 1, pool, 0, features[23:28])
                lift(ground, depth)
                return


@compiled()
def judge(ground: Ground, mind: Any, depth: int, held: int, pool: int, to_draw: int) -> float:
    """The final score to expect. `held` is negative once the last card is laid."""
    total = float(ground.score[depth])
    if held < 0:
        return total
    measure(ground, depth, held, pool, mind.features)
    first, second, hidden = mind.first[to_draw], mind.second[to_draw], mind.hidden
    for unit in range(HIDDEN):
        hidden[unit] = first[FEATURES, unit]
    for feature in range(FEATURES):
        value = mind.features[feature]
        for unit in range(HIDDEN):
            hidden[unit] += value * first[feature, unit]
    for unit in range(HIDDEN):
        total += max(hidden[unit], 0) * second[unit]
    return total + float(second[HIDDEN])
