"""A long seeded run of the tests' state machine. It stops at a breach, and names the seed."""

import sys

from benchmarks.report import report
from tests.machine.runs import run

SEEDS, STEPS = 100, 100


def main(first: int = 100, seeds: int = SEEDS) -> None:
    steps = sum(len(run(seed, STEPS)) for seed in range(first, first + seeds))
    report(f"Random actions with no breach, from {seeds} seeds", f"{steps:,}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
