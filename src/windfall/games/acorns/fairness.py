"""Windfall's own house rule, which evens out the seats in the beginners' game.

Hand sizes fix how often each seat gets to save, and the early seats save most. So the later ones
begin with a few acorns. `python -m scripts.fair_start` finds the fewest that are enough.
"""

from typing import NamedTuple


class HeadStart(NamedTuple):
    acorns: tuple[int, ...]
    """For each place in the turn order."""
    wins_ties: int | None = None
    """The place that wins a tie, where no whole number of acorns comes close enough."""


HEAD_STARTS = {
    (2, "tree"): HeadStart((0, 4)),
    (2, "play-out"): HeadStart((0, 7)),
    (3, "tree"): HeadStart((0, 0, 1)),
    (3, "play-out"): HeadStart((0, 0, 5), wins_ties=1),
    (4, "tree"): HeadStart((0, 1, 4, 4), wins_ties=2),
    (4, "play-out"): HeadStart((0, 4, 4, 4)),
}
