"""Where a job's batches run: processes on this machine, or a Dask cluster."""

import gc
import logging
import re
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager
from types import ModuleType
from typing import NamedTuple, ParamSpec, TypeVar

from windfall.core.errors import BadOption, Unavailable, quoted
from windfall.core.extras import need
from windfall.core.processes import end_pool, pool_size, start_pool, usable_cores

YOUNG_OBJECTS = 2000
"""Python before 3.13 looks for garbage after 700 new objects, which is once in every game."""
CONNECT_SECONDS = 5

P = ParamSpec("P")
T = TypeVar("T")


class WorkerPool(NamedTuple):
    executor: Executor
    size: Callable[[], int]
    """How many batches it can work on at once, which on a cluster may change."""


def open_pool(workers: int | None, scheduler: str | None) -> AbstractContextManager[WorkerPool]:
    if scheduler is None:
        return _processes(pool_size(workers or usable_cores()))
    return _cluster(scheduler)


class _WithoutMain(Executor):
    """Hides the user's script from new workers, which would otherwise run it again.

    They need nothing from it, since its bots travel by value. A pool starts them in `submit`.
    """

    def __init__(self, pool: Executor) -> None:
        self._pool = pool

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            return self._pool.submit(fn, *args, **kwargs)
        finally:
            sys.modules["__main__"] = main


@contextmanager
def _processes(size: int) -> Iterator[WorkerPool]:
    pool = start_pool(size, gc.set_threshold, YOUNG_OBJECTS)
    try:
        yield WorkerPool(_WithoutMain(pool), lambda: size)
    except BrokenProcessPool as error:
        raise Unavailable("a worker process died: it was killed, or a bot crashed it") from error
    finally:
        end_pool(pool)


@contextmanager
def _cluster(address: str) -> Iterator[WorkerPool]:
    # Checked here, because a client that is given a bad address cannot close cleanly.
    shape = re.fullmatch(r"(?:(tcp|tls)://)?(?:[\w.-]+|\[[\w:%]+\]):(\d{1,5})", address)
    if not shape or int(shape[2]) > 65535:
        raise BadOption(f"an address looks like tcp://127.0.0.1:8786, not {quoted(address)}")
    dask = need("distributed", "cluster")
    if shape[1] == "tls" and not dask.Security().get_connection_args("client")["ssl_context"]:
        raise BadOption(
            "a tls:// address needs certificates in Dask's distributed.comm.tls settings"
        )
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # Its errors become plain messages here.
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise Unavailable(f"cannot reach a Dask scheduler at {quoted(address)}: {error}") from error

    def size() -> int:
        return sum(client.nthreads().values())

    try:
        # Dask gives a dead worker's batches to another, and they come out the same there.
        yield WorkerPool(client.get_executor(pure=False), size)
    except (OSError, CancelledError, dask.client.ClosedClientError) as error:
        raise Unavailable(f"the Dask scheduler at {quoted(address)} went away") from error
    except dask.KilledWorker as error:
        raise Unavailable("one batch killed several workers in turn: a bot crashes them") from error
    finally:
        client.close()
