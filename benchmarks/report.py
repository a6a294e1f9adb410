"""Timing and printing that the benchmarks share."""

import time
from collections.abc import Callable, Sequence


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def report(what: str, figure: str, target: str = "") -> None:
    print(f"{what:<58}{figure:>22}   {target and f'target: {target}'}", flush=True)
