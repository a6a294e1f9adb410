"""Random choices that come out the same on every Python version."""

import hashlib
from collections.abc import Sequence
from functools import cache
from random import Random
from struct import Struct
from typing import SupportsIndex, TypeVar, cast

T = TypeVar("T")

_FIRST_BYTES = Struct(">Q")


def plain_seed(seed: SupportsIndex) -> int:
    """One of NumPy's integers as Python's own, which `Random` and JSON need."""
    return seed.item() if hasattr(seed, "item") else cast(int, seed)


def derive(*key: object) -> int:
    """A 53-bit number fixed by the key, from which the key cannot be worked back."""
    return _hashed("/".join(map(str, key)))


def _hashed(key: str) -> int:
    first: int = _FIRST_BYTES.unpack_from(hashlib.sha256(key.encode()).digest())[0]
    return first >> 11


def shuffle(count: int, *key: object) -> list[int]:
    """The numbers below `count`, in order of `derive(*key, n)`. The key is hashed only once."""
    start, ranks = hashlib.sha256("/".join(map(str, key)).encode()), []
    for ending in _endings(count):
        rank = start.copy()
        rank.update(ending)
        ranks.append(rank.digest())
    return sorted(range(count), key=ranks.__getitem__)


@cache
def _endings(count: int) -> tuple[bytes, ...]:
    return tuple([b"/%d" % n for n in range(count)])


def fraction(seed: int, name: str, number: int) -> float:
    """A number in [0, 1) fixed by these."""
    return _hashed(f"{seed}/{name}/{number}") / 2**53


def pick(items: Sequence[T], rng: Random) -> T:
    """An even choice. Python promises a stable `random()`, but not a stable `choice`."""
    return items[int(rng.random() * len(items))]


def pick_weighted(odds: Sequence[tuple[T, float]], point: float) -> T:
    """The item at `point` in [0, 1) when probabilities are laid end to end."""
    for item, probability in odds:
        point -= probability
        if point < 0:
            return item
    return odds[-1][0]
