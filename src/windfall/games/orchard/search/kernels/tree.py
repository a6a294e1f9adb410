"""The branch-and-bound search over a known deal."""

from windfall.games.orchard.search.kernels.bits import has, next_subset, without
from windfall.games.orchard.search.kernels.callbacks import call_back
from windfall.games.orchard.search.kernels.compiling import compiled, kernel
from windfall.games.orchard.search.kernels.grid import (
    QUARTERS,
    best_gain,
    corner_of,
    lay,
    lift,
    price_at,
    price_placements,
    sites_at,
)
from windfall.games.orchard.search.layout import (
    BANK,
    FULL_TRUST,
    IMPOSSIBLE,
    PULSE_EVERY,
    SEEN_SIZE,
    Finding,
    Grid,
    Shared,
)

SPLIT_DEPTH = 2


@compiled
def _gains(grid: Grid, depth: int, cards: int) -> tuple[int, int, int]:
    """The most that these cards gain on today's orchard, rotting none, one or two of its trees."""
    clean, one, second, two = 0, IMPOSSIBLE, IMPOSSIBLE, IMPOSSIBLE
    for slot in range(BANK):
        if has(cards, slot):
            gain = best_gain(grid, depth, slot, 0)
            extra = best_gain(grid, depth, slot, 1) - gain
            clean += gain
            one, second = max(one, extra), max(second, min(one, extra))
            two = max(two, best_gain(grid, depth, slot, 2) - gain)
    return clean, clean + one, clean + max(two, one + second)


@compiled
def _rest(grid: Grid, shared: Shared, depth: int, left: int, others: int) -> tuple[int, int, int]:
    """The bound on all that is to gain but one card's own placement, for each count of its rot."""
    clean, one, two = _gains(grid, depth, others)
    net = shared.ceilings[left, grid.tokens[depth]]
    return (
        max(clean + net[0], one + net[1], two + net[2]),
        max(clean + net[1], one + net[2]),
        clean + net[2],
    )


@compiled
def _end(grid: Grid, shared: Shared, finding: Finding, depth: int) -> None:
    if grid.score[depth] > max(shared.best, finding.score):
        shared.best = finding.score = grid.score[depth]
        finding.length = depth
        for move in range(depth):
            finding.moves[move] = grid.moves[move]


@compiled
def _seen_before(grid: Grid, shared: Shared, depth: int, left: int) -> bool:
    """Equal orchards with equal cards to come have equal futures, so one visit is enough."""
    place = (grid.key[depth].index ^ left) % SEEN_SIZE
    check = grid.key[depth].check ^ left
    seen: bool = shared.seen[place] == check
    shared.seen[place] = check
    return seen


@kernel
def explore(grid: Grid, shared: Shared, finding: Finding, depth: int, left: int) -> None:
    """Search every line that could beat the best. Slots are in the order drawn, and the two
    lowest in the bit set `left` are the hand."""
    if left == 0:
        _end(grid, shared, finding, depth)
        return
    if shared.halt:
        return
    finding.nodes += 1
    if finding.nodes % PULSE_EVERY == 0 and finding.pulse:
        call_back(finding.pulse)
    price_placements(grid, depth, 0)
    score, tokens = grid.score[depth], grid.tokens[depth]
    bound = _rest(grid, shared, depth, left, left)[0]
    if bound * shared.trust // FULL_TRUST <= shared.best - score:
        return
    # Every thread walks the top of the tree, and takes the branches that no other has begun.
    if depth >= SPLIT_DEPTH and _seen_before(grid, shared, depth, left):
        return
    sites = sites_at(grid, depth)
    held, may_stop = 0, True
    for slot in range(BANK):
        if held == 2 or not has(left, slot):
            continue
        held += 1
        rest = _rest(grid, shared, depth, left, without(left, slot))
        for site in range(sites.rows * sites.columns):
            for rotation in range(QUARTERS):
                touches, rot, gain = price_at(grid, depth, site, slot, rotation)
                if not touches or rot > tokens:
                    continue
                may_stop &= rot > 0
                if (gain + rest[rot]) * shared.trust // FULL_TRUST <= shared.best - score:
                    continue
                corner, choice = corner_of(sites, site), 0
                while True:
                    short = lay(grid, depth, slot, rotation, corner, choice)
                    explore(grid, shared, finding, depth + 1, without(left, slot))
                    lift(grid, depth)
                    choice = next_subset(choice, short)
                    if choice == 0:
                        break
    if may_stop:
        _end(grid, shared, finding, depth)
