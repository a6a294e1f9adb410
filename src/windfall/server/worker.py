"""One worker process, with a pipe beside its jobs: progress comes up it, and stops go down."""

import asyncio
import multiprocessing
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import TypeVar

from windfall.core.processes import end_pool, start_pool
from windfall.core.progress import ON_PROGRESS, Progress

T = TypeVar("T")

LISTEN_EVERY = 0.1


class Worker:
    def __init__(self) -> None:
        self._pipe, far_end = multiprocessing.Pipe()
        self._pool = start_pool(1, _keep_pipe, far_end)
        self._jobs = 0

    async def run(self, job: Callable[[], T]) -> T:
        """If this is cancelled, the job ends at its next report, and the process lives on."""
        number = self._jobs = self._jobs + 1
        work = asyncio.wrap_future(self._pool.submit(_work, number, job))
        try:
            while not work.done():
                await asyncio.wait([work], timeout=LISTEN_EVERY)
                while self._pipe.poll():
                    reporter, progress = self._pipe.recv()
                    if reporter == number:
                        ON_PROGRESS.get()(progress)
        finally:
            if work.cancel():
                self._pipe.send(number)
        return work.result()

    def end(self) -> None:
        end_pool(self._pool)


# The rest runs in the worker.

_pipe: Connection


class _StoppedError(Exception):
    """Nobody waits for this job any more."""


def _keep_pipe(pipe: Connection) -> None:
    global _pipe
    _pipe = pipe


def _work(number: int, job: Callable[[], T]) -> T:
    def end_if_stopped() -> None:
        while _pipe.poll():
            if _pipe.recv() >= number:  # Jobs take turns, so a later stop follows this one's.
                raise _StoppedError

    def report(progress: Progress) -> None:
        end_if_stopped()
        _pipe.send((number, progress))

    end_if_stopped()
    ON_PROGRESS.set(report)
    return job()
