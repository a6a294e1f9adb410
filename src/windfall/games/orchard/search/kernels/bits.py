"""Small sets, of slots or of fruits, as numbers with a bit for each member."""

from windfall.games.orchard.search.kernels.compiling import compiled


@compiled
def has(members: int, member: int) -> bool:
    return members >> member & 1 == 1


@compiled
def without(members: int, member: int) -> int:
    """`member` must be in the set."""
    return members ^ 1 << member


@compiled
def next_subset(subset: int, members: int) -> int:
    """Count through the subsets of `members`, from the empty one and round to it again."""
    return (subset - members) & members
