"""Timing and printing that the benchmarks share."""

import time
from collections.abc import Callable, Sequence
from statistics import median
from timeit import repeat
from typing import Literal

Unit = Literal["s", "ms", "a second"]


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def yardstick() -> float:
    """The CPU time that this machine now takes to add up a million squares in Python."""
    squares = "sum(n * n for n in range(1_000_000))"
    return median(repeat(squares, timer=time.process_time, number=1, repeat=3))


def rounded(number: float) -> str:
    """To three figures, or two if it is below 1."""
    return f"{float(f'{number:.{3 if number >= 1 else 2}g}'):,.10g}"


def written(figures: Sequence[float], unit: Unit) -> str:
    """Times are given to this in seconds."""
    scale = 1000 if unit == "ms" else 1
    return f"{' / '.join(rounded(scale * each) for each in figures)} {unit}"


def report(what: str, figure: str, target: str = "") -> None:
    print(f"{what:<66}{figure:>22}   {target and f'target: {target}'}".rstrip(), flush=True)


def report_times(what: str, times: Sequence[float], unit: Unit = "s", target: str = "") -> None:
    """For work that has no peer. The yardstick is measured now, so call this straight after."""
    report(what, written(times, unit), target)
    stick = yardstick()
    ratios = " / ".join(rounded(each / stick) for each in times)
    report(f"  to the yardstick, {written([stick], 'ms')}", ratios)
