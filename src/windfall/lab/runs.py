"""Running a job: hand out batches, add them up in order, and stop cleanly on Ctrl-C."""

import random
import secrets
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from windfall.core.errors import BadOption
from windfall.lab.checkpoints import Checkpoint, read_checkpoint, write_checkpoint
from windfall.lab.executors import WorkerPool, open_pool
from windfall.lab.jobs import Batch, Job, run_batch, run_sent_batch
from windfall.lab.progress import Advance, notify, progress_bar
from windfall.lab.rows import Row, RowFile, Written
from windfall.lab.tally import Tally, new_tally

BATCH_SECONDS = 0.3
"""Long enough to hide the cost of sending a batch, and short enough that Ctrl-C loses little."""
BATCHES_AHEAD = 4
SAVE_SECONDS = 2
LOOK_SECONDS = 0.1


class Run(NamedTuple):
    """The counts of a job's first `done` pieces."""

    done: int
    tally: Tally


def any_seed() -> int:
    """Short enough to be typed again."""
    return secrets.randbelow(10**9)


def run(
    job: Job,
    pieces: int,
    workers: int | None = None,
    scheduler: str | None = None,
    checkpoint: Path | None = None,
    rows: Path | Callable[[Sequence[Row]], None] | None = None,
    progress: bool = True,
) -> Run:
    """Do a job's first `pieces` pieces, or as many as are done when Ctrl-C is pressed.

    With `workers=0` they are done in this process.
    """
    if workers is not None and scheduler is not None:
        raise BadOption("a cluster has its own workers: give --workers or --scheduler, not both")
    done, tally, written = (
        read_checkpoint(checkpoint, job) if checkpoint else Checkpoint(0, new_tally())
    )
    if done > pieces:
        raise BadOption(f"{checkpoint} has {done:,} done already: ask for at least that many")
    if done and written and not isinstance(rows, Path):
        raise BadOption(f"the run in {checkpoint} writes rows: name their file again with --rows")
    if done and not written and rows:
        raise BadOption(f"{checkpoint} has {done:,} done with no rows: drop --rows, or start anew")
    file = None
    if isinstance(rows, Path):
        file = RowFile(rows, written or Written())
        rows = file.add
    if done:
        left = f"{pieces - done:,} to go" if done < pieces else "nothing new was played"
        notify(f"{checkpoint} has {done:,} done already: {left}.")

    def save() -> float:
        if checkpoint:
            kept = Checkpoint(done, tally, file.secure() if file else None)
            write_checkpoint(checkpoint, job, kept)
        return time.monotonic()

    saved = save()  # At once, so that a file that cannot be written wastes no work.
    stop, to_do = threading.Event(), range(done, pieces)
    try:
        with (
            # Ctrl-C becomes a flag, so that it cannot land in the middle of adding up a batch.
            _on_ctrl_c(lambda *_: stop.set()),
            # A bar would draw over a debugger's prompt.
            progress_bar(pieces, progress and workers != 0) as advance,
            closing(
                _batches_here(job, to_do, stop)
                if workers == 0
                else _batches_sent(job, to_do, open_pool(workers, scheduler), stop, advance)
            ) as batches,
        ):
            for batch in batches:
                if rows:
                    rows(batch.rows)
                for measure, counts in batch.tally.items():
                    tally[measure].update(counts)
                done = batch.stop
                if time.monotonic() > saved + SAVE_SECONDS:
                    saved = save()
    finally:
        save()
    return Run(done, tally)


def _next_size(batch: Batch, size: int) -> int:
    pace = (batch.stop - batch.start) / max(batch.seconds, 1e-6)
    return max(1, min(2 * size + 1, int(pace * BATCH_SECONDS)))


def _batches_here(job: Job, pieces: range, stop: threading.Event) -> Generator[Batch, None, None]:
    done, size = pieces.start, 1
    luck = random.getstate()  # Each game seeds this generator, which here is the caller's too.
    try:
        while done < pieces.stop and not stop.is_set():
            try:
                with _on_ctrl_c(signal.default_int_handler):  # Even a stuck bot can be stopped.
                    batch = run_batch(job, done, min(done + size, pieces.stop))
            except KeyboardInterrupt:
                return
            done, size = batch.stop, _next_size(batch, size)
            yield batch
    finally:
        random.setstate(luck)


def _batches_sent(
    job: Job,
    pieces: range,
    opening: AbstractContextManager[WorkerPool],
    stop: threading.Event,
    advance: Advance,
) -> Generator[Batch, None, None]:
    """Finished batches, in order. Only a few are out at a time, so memory does not grow."""
    out: deque[Future[Batch]] = deque()
    done, sent, size = pieces.start, pieces.start, 1
    workers = 1
    with opening as pool:
        while done < pieces.stop and not stop.is_set():
            had, workers = workers, pool.size()
            if had and not workers:
                notify("Waiting for a worker to join the cluster.")
            advance(done)
            room = BATCHES_AHEAD * max(workers, 1)
            while len(out) < room and sent < pieces.stop:
                # Batches shrink near the end, so that the workers finish together.
                end = sent + max(1, min(size, (pieces.stop - sent) // room))
                out.append(pool.executor.submit(run_sent_batch, job, sent, end))
                sent = end
            wait([out[0]], LOOK_SECONDS)
            while out and out[0].done() and not stop.is_set():
                batch = out.popleft().result()
                done, size = batch.stop, _next_size(batch, size)
                yield batch


@contextmanager
def _on_ctrl_c(handler: Callable[[int, Any], object]) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
