"""Counting outcomes, and the means and 95% intervals that follow from the counts.

Everything counted is a whole number. So totals do not depend on how the work was divided, and they
take no more room for a million games than for a thousand.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

Counts = Mapping[int, int]
"""How often each value came up."""

Tally = defaultdict[str, Counter[int]]
"""Counts for each of several named measures."""

Figures = dict[str, int]
"""One value for each of several named measures."""

_Z = NormalDist().inv_cdf(0.975)
_FIRST_TS = (12.706, 4.303, 3.182, 2.776)


class Estimate(NamedTuple):
    mean: float
    interval: tuple[float, float] | None
    """None when there is too little to tell."""


def new_tally() -> Tally:
    return defaultdict(Counter)


def has_all(tally: Tally, measures: Iterable[str], size: int) -> bool:
    """Whether each of these measures was counted `size` times."""
    return all(tally.get(measure, Counter()).total() == size for measure in measures)


def changes(figures: Figures, first: Figures) -> Figures:
    """How each measure differs from the first's on the same deal, which takes out its luck."""
    return {name: value - first[name] for name, value in figures.items() if name in first}


def _moments(counts: Counts, scale: int) -> tuple[int, float, float]:
    """How many values there are, their mean, and their mean squared distance from it."""
    size = sum(counts.values())
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    return size, total / (size * scale), (size * squares - total**2) / (size * scale) ** 2


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by its series in the degrees of freedom."""
    if freedom <= len(_FIRST_TS):
        return _FIRST_TS[freedom - 1]
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))


def mean_of(counts: Counts, scale: int = 1) -> Estimate:
    """The mean of the values over `scale`, with Student's interval."""
    size, mean, spread = _moments(counts, scale)
    if size < 2:
        return Estimate(mean, None)
    margin = _student(size - 1) * sqrt(spread / (size - 1))
    return Estimate(mean, (mean - margin, mean + margin))


def share_of(counts: Counts, scale: int) -> Estimate:
    """A mean of shares, each from 0 to `scale`, with Wilson's interval, which stays in 0 to 1.

    Split wins vary less than whole ones, so they count as more trials.
    """
    size, mean, spread = _moments(counts, scale)
    trials = size * mean * (1 - mean) / spread if spread else size
    pull = _Z**2 / trials
    middle = (mean + pull / 2) / (1 + pull)
    margin = _Z * sqrt((mean * (1 - mean) + pull / 4) / trials) / (1 + pull)
    return Estimate(mean, (max(0, min(mean, middle - margin)), min(1, max(mean, middle + margin))))
