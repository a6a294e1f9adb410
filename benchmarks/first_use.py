"""What compiling Orchard's search costs on a new machine, and how much of it a player waits for."""

import os
import tempfile
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from benchmarks.checkouts import Checkout, Checkouts, cpu_seconds
from benchmarks.page import at_table
from tests.browser.driver import launch
from tests.support import Server

ROUNDS = 2
THINKING = 10
"""The seconds between opening a game and asking for a hint."""

HINT_AND_PROOF = """import windfall
opening = windfall.start("orchard").after_all(["draw 4", "draw 7", "draw 8"])
windfall.bot("orchard", "expert").choose(opening.view(0))
windfall.solve([4, 7, 8, 3, 14])"""
BATCH = """import gymnasium, windfall.rl
envs = gymnasium.make_vec("windfall/Orchard-v0", 256)
envs.step(envs.reset(seed=1)[1]["action_mask"].argmax(axis=1))"""


def compiling(code: str, checkout: Checkout) -> float:
    """The CPU time that this takes with an empty cache, less what it takes the next time."""
    with tempfile.TemporaryDirectory() as cache:
        first, second = (
            cpu_seconds(checkout.python, "-c", code, NUMBA_CACHE_DIR=cache) for _ in range(2)
        )
    return first - second


def wait_for_a_hint(checkout: Checkout) -> float:
    """In the page, on a server with an empty cache."""
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, NUMBA_CACHE_DIR=str(Path(folder, "cache"))),
        Server(folder, program=checkout.program) as server,
        sync_playwright() as tool,
        at_table(launch(tool), server, "orchard", 1) as page,
    ):
        time.sleep(THINKING)
        with page.expect_response("**/hints*", timeout=120_000):
            start = time.perf_counter()
            page.get_by_role("button", name="Hint").first.click()
        return time.perf_counter() - start


def main() -> None:
    with Checkouts.named(__doc__) as both:
        for what, code in {"a hint and a proof": HINT_AND_PROOF, "a batch's step": BATCH}.items():
            measure = partial(compiling, code)
            both.compare(f"Compiling for {what}", measure, "s", ROUNDS, ratio_target="0.5")
        what = f"The wait for the first hint, {THINKING} s into the first game"
        both.compare(what, wait_for_a_hint, "s", 1, "1.5 s")


if __name__ == "__main__":
    main()
