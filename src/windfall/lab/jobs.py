"""A job: numbered pieces of work, each of which gives the same result wherever it is done."""

import sys
import time
import traceback
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from typing import Any, NamedTuple, Protocol

from windfall.core.errors import WindfallError
from windfall.core.records import read_record
from windfall.core.state import AnyState
from windfall.games import replay
from windfall.lab.rows import Row
from windfall.lab.tally import Tally, new_tally

Count = tuple[str, int]
"""The name of a measure, and one value of it."""


class Job(Protocol):
    def describe(self) -> dict[str, Any]:
        """All that decides the results, as JSON."""

    def piece(self, number: int) -> Iterable[Count | Row]:
        """Do one piece of work. Counts are added up, and rows are passed on."""

    def is_sound(self, done: int, tally: Tally) -> bool:
        """Whether these could be the counts of this many pieces."""


class Batch(NamedTuple):
    """A run of pieces, from `start` up to `stop`, counted together."""

    start: int
    stop: int
    tally: Tally
    seconds: float = 0
    rows: Sequence[Row] = ()


class GameFailed(WindfallError):
    """A game could not be played to its end. `record` is the game up to the step that failed."""

    def __init__(self, message: str, record: str) -> None:
        super().__init__(message, record)
        self.record = record

    @property
    def state(self) -> AnyState:
        """The game as it stood then."""
        return replay(read_record(self.record.encode()))

    def __str__(self) -> str:
        return str(self.args[0])


class BotFailed(GameFailed):
    """A bot raised an error or played an illegal step."""


class RulesFailed(GameFailed):
    """A game's own code raised an error, or refused a step that it had offered."""


def run_batch(job: Job, start: int, stop: int) -> Batch:
    tally, began = new_tally(), time.perf_counter()
    rows = []
    with redirect_stdout(sys.stderr):  # A user's bot may print, and standard output is the result.
        for number in range(start, stop):
            for found in job.piece(number):
                if isinstance(found, dict):
                    rows.append(found)
                else:
                    tally[found[0]][found[1]] += 1
    return Batch(start, stop, tally, time.perf_counter() - began, rows)


def run_sent_batch(job: Job, start: int, stop: int) -> Batch:
    """What a worker does."""
    try:
        return run_batch(job, start, stop)
    except GameFailed as failure:
        if failure.__cause__:  # A traceback cannot leave its worker, but its text can.
            failure.add_note("".join(traceback.format_exception(failure.__cause__)).rstrip())
        raise failure from None
