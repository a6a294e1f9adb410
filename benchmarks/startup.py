"""How soon the command answers, and how much memory the idle server holds."""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from urllib.request import urlopen

import psutil

from benchmarks.checkouts import Checkout, Checkouts
from benchmarks.report import report, seconds
from tests.support import Server


@contextmanager
def served(checkout: Checkout) -> Iterator[Any]:
    """A server that has sent its first page."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, program=checkout.program) as server,
        urlopen(server.url),
    ):
        yield server


def to_help(checkout: Checkout) -> float:
    return seconds(partial(subprocess.check_output, [checkout.program, "--help"]))


def to_first_page(checkout: Checkout) -> float:
    start = time.perf_counter()
    with served(checkout):
        return time.perf_counter() - start


def main() -> None:
    with Checkouts.named(__doc__) as both:
        both.compare("`windfall --help`", to_help, "s", 9, "0.3 s")
        both.compare("From launch to the first page served", to_first_page, "s", 5, "1.5 s")
        with served(both.each[0]) as server:
            size = psutil.Process(server.process.pid).memory_info().rss
    report("The server's resident memory then", f"{size / 1e6:.0f} MB", "100 MB")


if __name__ == "__main__":
    main()
