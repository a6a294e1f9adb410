"""Pools of worker processes that give way to their parent and never outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

MOST_ON_WINDOWS = 61  # It waits on 63 handles at most, and a pool needs two of its own.


def usable_cores() -> int:
    """The cores that this process may run on, which can be fewer than the machine has."""
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return len(allowed) or os.cpu_count() or 1


def pool_size(wanted: int) -> int:
    """As many of these workers as one pool may have here."""
    return min(wanted, MOST_ON_WINDOWS) if sys.platform == "win32" else wanted


def start_pool(
    size: int, prepare: Callable[..., None] | None = None, *arguments: object
) -> ProcessPoolExecutor:
    """Each worker begins with `prepare(*arguments)`, which is how it can be handed a pipe."""
    spawning = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(pool_size(size), spawning, _become_worker, (prepare, arguments))


def end_pool(pool: ProcessPoolExecutor) -> None:
    """Without waiting for work in progress, which has no public way before Python 3.14."""
    for process in list(pool._processes.values()):
        process.kill()
    pool.shutdown(cancel_futures=True)


def _become_worker(prepare: Callable[..., None] | None, arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()
    if prepare:
        prepare(*arguments)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
