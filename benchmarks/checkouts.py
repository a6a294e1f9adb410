"""Measuring this checkout in turns with another, so that a change of pace falls on both alike."""

import argparse
import os
import resource
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parent.parent


def pythons(description: str | None) -> list[Path]:
    """This checkout's Python, and that of the one that the command line names, if it does."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--against", type=Path, metavar="DIR", help="a checkout with its own .venv")
    if (other := parser.parse_args().against) is None:
        return [Path(sys.executable)]
    if not (python := other.resolve() / ".venv" / "bin" / "python").exists():
        parser.error(f"{other} has no .venv/bin/python")
    return [Path(sys.executable), python]


def cpu_seconds(*line: object, **settings: str) -> float:
    """What a command and its workers take, with these variables in their environment."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(list(map(str, line)), env=os.environ | settings, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


@contextmanager
def asking(python: Path, module: str, function: str) -> Iterator[Callable[[], float]]:
    """A function of these benchmarks, as it runs in one lasting process of that Python."""
    loop = f"import sys, {module}\nfor _ in sys.stdin: print({module}.{function}(), flush=True)"
    pipe = subprocess.PIPE
    with subprocess.Popen([python, "-c", loop], cwd=ROOT, stdin=pipe, stdout=pipe) as process:

        def ask() -> float:
            assert process.stdin
            assert process.stdout
            process.stdin.write(b"\n")
            process.stdin.flush()
            return float(process.stdout.readline())

        yield ask


def in_turns(measures: Sequence[Callable[[], float]], rounds: int) -> list[tuple[float, ...]]:
    """Each measure's figures."""
    return list(zip(*[[measure() for measure in measures] for _ in range(rounds)], strict=True))


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> str:
    """The median over the rounds."""
    return f"{median(a / b for a, b in zip(ours, theirs, strict=True)):.2f}"
