"""How soon the command answers, and how much memory the idle server holds."""

import tempfile
import time
from statistics import median
from urllib.request import urlopen

import psutil

from benchmarks.report import report, seconds
from tests.support import Server, run


def main() -> None:
    helps = [seconds(lambda: run("--help")) for _ in range(9)]
    report("windfall --help, median of 9", f"{median(helps):.2f} s", "0.3 s")
    starts, sizes = [], []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            with Server(folder) as server, urlopen(server.url):
                starts.append(time.perf_counter() - start)
                sizes.append(psutil.Process(server.process.pid).memory_info().rss)
    report("From launch to the first page served, median of 5", f"{median(starts):.2f} s", "1.5 s")
    report("The server's resident memory then", f"{max(sizes) / 1e6:.0f} MB", "100 MB")


if __name__ == "__main__":
    main()
