"""Every timed benchmark, one after another. Run it on a machine that is doing nothing else.

The other scripts here check what does not depend on the machine's speed, and run one by one.
"""

import os
import platform
import subprocess
import sys
import time

from benchmarks.checkouts import ROOT, Checkouts, commit_of

IN_TURNS = ("engine", "lab", "training", "first_use", "solver", "startup", "load", "page")
ALONE = ("site", "history", "classes", "league")
"""These go through operations that differ between versions, so they have only the yardstick."""


def main() -> None:
    against = Checkouts.named(__doc__).asked.against
    print(f"{commit_of(ROOT)}, Python {platform.python_version()}, {os.cpu_count()} cores")
    print("Each indented ratio is the figure above it, divided by the one that it names.")
    failed = []
    for name in (*IN_TURNS, *ALONE):
        print(f"\n{name}", flush=True)
        options = ["--against", str(against.resolve())] if against and name in IN_TURNS else []
        line, start = [sys.executable, "-m", f"benchmarks.{name}", *options], time.monotonic()
        if subprocess.run(line, cwd=ROOT).returncode:
            failed.append(name)
        print(f"({name} took {time.monotonic() - start:.0f} s)")
    if failed:
        sys.exit(f"These failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
