"""Where a card fits on an orchard. Each spot is one bit of an integer, so all are tried at once."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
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

    def _bits(self, face: Face, tokens: int) -> tuple[int, int, int]:
        """Where this face may lie, and where it needs at least one token, and two."""
        covers = spoiled = one = two = three = 0  # The last three: where at least so many clash.
        for offset, fruit in _offsets(face, self._stride):
            covers |= self._trees >> offset
            spoiled |= self._rotten >> offset
            clash = self._other_than[fruit] >> offset
            one, two, three = one | clash, two | one & clash, three | two & clash
        return covers & ~spoiled & ~(one, two, three)[tokens], one, two

    def count(self, faces: Sequence[Face], tokens: int) -> int:
        return sum([self._bits(face, tokens)[0].bit_count() for face in faces])

    def nth(self, faces: Sequence[Face], tokens: int, n: int) -> tuple[int, int, int]:
        """One way to lay these faces, counting by row, column and face, without listing them."""
        sites = [self._bits(face, tokens)[0] for face in faces]

        def before(spot: int) -> int:
            return sum([(each & (1 << spot) - 1).bit_count() for each in sites])

        spot = bisect_right(range(max(sites).bit_length()), n, key=before) - 1
        here = [number for number, each in enumerate(sites) if each >> spot & 1]
        row, column = divmod(spot, self._stride)
        return self._top + row, self._left + column, here[n - before(spot)]

    def fitting(self, face: Face, tokens: int) -> Iterator[tuple[int, int, int]]:
        """By rows, each row and column where this face may lie, and the tokens that it needs."""
        sites, one, two = self._bits(face, tokens)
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
