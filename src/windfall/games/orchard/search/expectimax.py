"""Looking ahead without knowing the deal: average over every draw, and take the best reply."""

from typing import Any

from numba import float64, int64

from windfall.games.orchard.board import TOKEN_COST
from windfall.games.orchard.search.ground import (
    BANK,
    GROUND_TYPE,
    SIDE,
    Ground,
    corners,
    lay,
    lift,
    next_choice,
    read_price,
)
from windfall.games.orchard.search.judge import MIND_TYPE, SLOTS, best_net, judge, survey_all
from windfall.games.orchard.search.lanes import compiled

SLACK = 3
"""Replies that score more than this below a card's best are not judged."""


@compiled()
def _keep(mind: Any, depth: int, count: int, width: int, move: Any, worth: float) -> int:
    """Add a move to this depth's best `width`, which are kept in order."""
    kept, worths, place = mind.kept[depth], mind.worth[depth], count
    while place and worths[place - 1] < worth:
        worths[place] = worths[place - 1]
        for part in range(4):
            kept[place, part] = kept[place - 1, part]
        place -= 1
    worths[place] = worth
    for part in range(4):
        kept[place, part] = move[part]
    return min(count + 1, width)


@compiled()
def shortlist(
    ground: Ground,
    mind: Any,
    depth: int,
    held: int,
    drawn: int,
    pool: int,
    to_draw: int,
    width: int,
) -> tuple[int, bool]:
    """Judge the hand's placements and keep the best. Returns how many, and if the game may end."""
    first, rows, columns = corners(ground, depth)
    count, may_stop = 0, True
    for slot, other in ((held, drawn), (drawn, held)):
        if slot < 0:
            continue
        least = best_net(ground, depth, slot) - SLACK
        for site in range(rows * columns):
            for turn in range(4):
                price = ground.survey[depth, slot >> 3, site, turn * BANK + (slot & 7)]
                touches, rot, gain = read_price(price)
                may_stop &= not touches or rot > 0
                if not touches or rot > ground.tokens[depth] or gain - TOKEN_COST * rot < least:
                    continue
                corner, choice = first + site // columns * SIDE + site % columns, 0
                while True:
                    short = lay(ground, depth, slot, turn, corner, choice)
                    worth = judge(ground, mind, depth + 1, other, pool, to_draw)
                    lift(ground, depth)
                    count = _keep(mind, depth, count, width, ground.moves[depth], worth)
                    choice = next_choice(choice, short)
                    if choice == 0:
                        break
    return count, may_stop or count == 0


@compiled(float64(GROUND_TYPE, MIND_TYPE, int64, int64, int64, int64, int64, int64))
def expect(
    ground: Ground,
    mind: Any,
    depth: int,
    held: int,
    pool: int,
    to_draw: int,
    plies: int,
    width: int,
) -> float:
    """The final score to expect, looking `plies` turns ahead along the best `width` replies."""
    if held < 0 or plies == 0:
        return judge(ground, mind, depth, held, pool, to_draw)
    survey_all(ground, depth)
    total, draws, later = 0.0, 0, max(to_draw - 1, 0)
    for drawn in range(SLOTS) if to_draw else range(-1, 0):
        if to_draw and not pool >> drawn & 1:
            continue
        rest = pool ^ 1 << drawn if to_draw else pool
        count, may_stop = shortlist(ground, mind, depth, held, drawn, rest, later, width)
        best = float(ground.score[depth]) if may_stop else -1e9
        for place in range(count):
            worth = mind.worth[depth, place]
            if plies > 1:
                slot, turn, corner, choice = mind.kept[depth, place]
                lay(ground, depth, slot, turn, corner, choice)
                worth = expect(
                    ground, mind, depth + 1, held + drawn - slot, rest, later, plies - 1, width
                )
                lift(ground, depth)
            best = max(best, worth)
        total, draws = total + best, draws + 1
    return total / draws
