"""Where a card fits on an orchard. Each spot is one bit of an integer, so all are tried at once."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress, product

from windfall.games.orchard.deck import FRUITS, Face, Spot

_MARGIN = 2
"""A card can begin this far before the orchard, and end this far after it."""


class Sites:
    def __init__(self, trees: Iterable[tuple[int, int, str, int, bool]]) -> None:
        """There must be at least one tree."""
        rows, columns, fruits, _, rots = zip(*trees, strict=True)
        top, left = min(rows) - _MARGIN, min(columns) - _MARGIN
        self._rows, self._columns = (
            range(top, max(rows) + 1),
            range(left, max(columns) + 1 + _MARGIN),
        )
        stride = len(self._columns)
        origin, planted, self._rotten = top * stride + left, dict.fromkeys(FRUITS, 0), 0
        for row, column, fruit, rotten in zip(rows, columns, fruits, rots, strict=True):
            bit = 1 << row * stride + column - origin
            planted[fruit] |= bit
            if rotten:
                self._rotten |= bit
        self._trees = sum(planted.values())
        self._other_than = {fruit: self._trees ^ bits for fruit, bits in planted.items()}
        self._known: dict[Face, tuple[int, int, int]] = {}

    def _bits(self, face: Face) -> tuple[int, int, int]:
        """Where this face may lie with no tokens to spend, with one, and with two."""
        if known := self._known.get(face):
            return known
        covers = spoiled = one = two = three = 0  # The last three: where at least so many clash.
        for offset, fruit in _offsets(face, len(self._columns)):
            covers |= self._trees >> offset
            spoiled |= self._rotten >> offset
            clash = self._other_than[fruit] >> offset
            one, two, three = one | clash, two | one & clash, three | two & clash
        sites = covers & ~spoiled
        self._known[face] = known = sites & ~one, sites & ~two, sites & ~three
        return known

    def count(self, face: Face, tokens: int) -> int:
        return self._bits(face)[tokens].bit_count()

    def spots(self, face: Face, tokens: int) -> Iterator[Spot]:
        """By rows, each spot where this face may lie."""
        lowest_first = f"{self._bits(face)[tokens]:b}"[::-1].encode()
        return compress(product(self._rows, self._columns), lowest_first.replace(b"0", b"\0"))

    def nth(self, faces: Sequence[Face], tokens: int, n: int) -> tuple[int, int, int]:
        """One way to lay these faces, counting by row, column and face, without listing them."""
        sites = [self._bits(face)[tokens] for face in faces]

        def before(spot: int) -> int:
            return sum([(each & (1 << spot) - 1).bit_count() for each in sites])

        spot = bisect_right(range(max(sites).bit_length()), n, key=before) - 1
        here = [number for number, each in enumerate(sites) if each >> spot & 1]
        row, column = divmod(spot, len(self._columns))
        return self._rows[row], self._columns[column], here[n - before(spot)]


@lru_cache(maxsize=2048)
def _offsets(face: Face, stride: int) -> list[tuple[int, str]]:
    return [
        (down * stride + across, fruit)
        for down, row in enumerate(face)
        for across, fruit in enumerate(row)
    ]
