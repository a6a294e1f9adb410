"""Where a card fits on an orchard. Each spot is one bit of an integer, so all are tried at once."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from windfall.games.orchard.deck import FRUITS, Face

_MARGIN = 2
"""A card can begin this far before the orchard, and end this far after it."""


class Sites:
    def __init__(self, trees: Iterable[tuple[int, int, str, int, bool]]) -> None:
        """There must be at least one tree."""
        rows, columns, fruits, _, rots = zip(*trees, strict=True)
        self._top, self._left = min(rows) - _MARGIN, min(columns) - _MARGIN
        self._stride = stride = max(columns) - self._left + 1 + _MARGIN
        origin, planted, self._rotten = self._top * stride + self._left, dict.fromkeys(FRUITS, 0), 0
        for row, column, fruit, rotten in zip(rows, columns, fruits, rots, strict=True):
            bit = 1 << row * stride + column - origin
            planted[fruit] |= bit
            if rotten:
                self._rotten |= bit
        self._trees = sum(planted.values())
        self._other_than = {fruit: self._trees ^ bits for fruit, bits in planted.items()}

    def fitting(self, face: Face, tokens: int) -> Iterator[tuple[int, int, int]]:
        """By rows, each row and column where this face may lie, and the tokens that it needs."""
        covers = spoiled = one = two = three = 0  # The last three: where at least so many clash.
        for offset, fruit in _offsets(face, self._stride):
            covers |= self._trees >> offset
            spoiled |= self._rotten >> offset
            clash = self._other_than[fruit] >> offset
            one, two, three = one | clash, two | one & clash, three | two & clash
        sites = covers & ~spoiled & ~(one, two, three)[tokens]
        while sites:
            site = sites & -sites
            sites ^= site
            row, column = divmod(site.bit_length() - 1, self._stride)
            yield self._top + row, self._left + column, 2 if site & two else 1 if site & one else 0


@lru_cache(maxsize=2048)
def _offsets(face: Face, stride: int) -> list[tuple[int, str]]:
    return [
        (down * stride + across, fruit)
        for down, row in enumerate(face)
        for across, fruit in enumerate(row)
    ]
