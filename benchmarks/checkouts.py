"""Measuring this checkout in turns with others, so that a change of pace falls on all alike."""

import argparse
import json
import os
import resource
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path
from statistics import median
from typing import NamedTuple, Self

from benchmarks.report import Unit, report, rounded, written, yardstick

ROOT = Path(__file__).parent.parent

_ANSWERING = """import importlib, json, sys
answers, sys.stdout = sys.stdout, sys.stderr
for module, name, arguments in map(json.loads, sys.stdin):
    print(getattr(importlib.import_module(module), name)(*arguments), file=answers, flush=True)"""

Measure = Callable[[], float]


class Checkout:
    def __init__(self, name: str, python: Path, lasting: ExitStack) -> None:
        self.name, self.python, self._lasting = name, python, lasting
        self.program = python.with_name("windfall")

    @cached_property
    def _process(self) -> "subprocess.Popen[str]":
        line, pipe = [str(self.python), "-c", _ANSWERING], subprocess.PIPE
        process = subprocess.Popen(line, cwd=ROOT, stdin=pipe, stdout=pipe, text=True)
        return self._lasting.enter_context(process)

    def ask(self, function: Callable[..., float], *arguments: object) -> float:
        """What a function of these benchmarks gives in one lasting process of this checkout."""
        module = f"benchmarks.{Path(function.__code__.co_filename).stem}"
        assert self._process.stdout
        print(
            json.dumps([module, function.__name__, arguments]), file=self._process.stdin, flush=True
        )
        return float(self._process.stdout.readline())


class Peer(NamedTuple):
    name: str
    measure: Measure
    target: str = ""
    """For the ratio of our figure to its own."""


class Checkouts(ExitStack):
    """This checkout, and the one that the command line names, if it does."""

    def __init__(self, parser: argparse.ArgumentParser) -> None:
        super().__init__()
        parser.add_argument(
            "--against", type=Path, metavar="DIR", help="another checkout, with its own .venv"
        )
        self.asked = parser.parse_args()
        # An installed package has its bytecode, so a launch must not be timed compiling it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        self.each = [Checkout("this checkout", Path(sys.executable), self)]
        if folder := self.asked.against:
            if not (python := folder.resolve() / ".venv" / "bin" / "python").exists():
                parser.error(f"{folder} has no .venv/bin/python")
            self.each.append(Checkout(commit_of(folder), python, self))

    @classmethod
    def named(cls, description: str | None) -> Self:
        return cls(argparse.ArgumentParser(description=description))

    def compare(
        self,
        what: str,
        measure: Callable[[Checkout], float],
        unit: Unit,
        rounds: int,
        target: str = "",
        ratio_target: str = "",
        peers: tuple[Peer, ...] = (),
    ) -> None:
        """Take turns with the other checkout and the peers, or failing those with the yardstick."""
        ours, *others = (
            Peer(each.name, partial(measure, each), ratio_target) for each in self.each
        )
        stick = (lambda: 1 / yardstick()) if unit == "a second" else yardstick
        rivals = [*others, *peers] or [Peer("the yardstick", stick)]
        turns = [[each.measure() for each in (ours, *rivals)] for _ in range(rounds)]
        own, *theirs = zip(*turns, strict=True)
        report(what, written([median(own)], unit), target)
        for rival, figures in zip(rivals, theirs, strict=True):
            ratio = median(a / b for a, b in zip(own, figures, strict=True))
            beside = f"  to {rival.name}, {written([median(figures)], unit)}"
            report(beside, rounded(ratio), rival.target)


def commit_of(folder: Path) -> str:
    line = ["git", "-C", str(folder), "describe", "--always", "--dirty"]
    return subprocess.run(line, capture_output=True, text=True).stdout.strip() or folder.name


def cpu_seconds(*line: object, **settings: str) -> float:
    """What a command and its workers take, with these variables in their environment."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(list(map(str, line)), env=os.environ | settings, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
