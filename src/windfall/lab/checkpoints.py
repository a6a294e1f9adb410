"""The file that lets a run be resumed: what the job is, how much is done, and the counts so far."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from windfall.core.errors import WindfallError, quoted
from windfall.core.files import MEGABYTE, decode, read_start, write_whole
from windfall.lab.jobs import Job
from windfall.lab.rows import Written
from windfall.lab.tally import Tally, new_tally

FORMAT = "windfall-run"
VERSION = 1
LARGEST_CHECKPOINT = 32 * MEGABYTE


class Checkpoint(NamedTuple):
    done: int
    tally: Tally
    rows: Written | None = None
    """None for a run that writes no rows."""


def write_checkpoint(path: Path, job: Job, checkpoint: Checkpoint) -> None:
    done, tally, rows = checkpoint
    head = {"format": FORMAT, "version": VERSION, "job": job.describe(), "done": done, "rows": rows}
    write_whole(path, json.dumps(head | {"tally": tally}) + "\n")


def kept_seed(path: Path | None) -> int | None:
    """The seed of the run in this file, for a command that is repeated without one."""
    seed = _read(path)["job"].get("seed") if path and path.exists() else None
    return seed if type(seed) is int else None


def read_checkpoint(path: Path, job: Job) -> Checkpoint:
    """How many pieces are done, and their counts. A file that is not there yet means none."""
    tally = new_tally()
    if not path.exists():
        return Checkpoint(0, tally)
    kept = _read(path)
    to_run = json.loads(json.dumps(job.describe()))
    was_run = _migrated(kept["job"], to_run)
    for key, value in to_run.items():
        if (was := was_run.get(key)) != value:
            if key == "code":
                if kept.get("done") == 0:  # As after a bot's crash in its first game.
                    continue
                changed = [n for n in value if not isinstance(was, dict) or was.get(n) != value[n]]
                raise WindfallError(
                    f"the code of {', '.join(map(quoted, changed)) or 'a bot'} has changed since "
                    f"the games in {path} were played: name a new file, or put the code back"
                )
            if key == "deals":
                raise WindfallError(
                    f"{path} holds a run of other deals: give those, or name a new file"
                )
            raise WindfallError(
                f"{path} holds another run, whose {key} is {quoted(was, 160)}: "
                "repeat that run's command, or name a new file"
            )
    try:
        done = _whole(kept["done"])
        rows = None if kept.get("rows") is None else Written(*map(_whole, kept["rows"]))
        for measure, counts in kept["tally"].items():
            tally[measure].update({int(value): _whole(count) for value, count in counts.items()})
        if not job.is_sound(done, tally):
            raise ValueError
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise WindfallError(f"{path} is damaged: its counts do not add up") from error
    return Checkpoint(done, tally, rows)


def _migrated(job: dict[str, Any], to_run: dict[str, Any]) -> dict[str, Any]:
    """The first run files named no pieces, which were the box's, and did not note a bot's code."""
    return {"pieces": {}, "code": to_run.get("code")} | job


def _whole(count: object) -> int:
    if type(count) is not int or not 0 <= count < 2**63:
        raise ValueError
    return count


def _read(path: Path) -> dict[str, Any]:
    data = read_start(path, LARGEST_CHECKPOINT)
    if len(data) > LARGEST_CHECKPOINT:
        raise WindfallError(f"{path} is too large: a run's file is at most 32 MB")
    try:
        kept = json.loads(decode(data))
    except (ValueError, RecursionError) as error:
        raise WindfallError(
            f"{path} is not a Windfall run, or is cut off: it is not JSON"
        ) from error
    if not (isinstance(kept, dict) and kept.get("format") == FORMAT):
        raise WindfallError(f"{path} is not a Windfall run: name a new file to start one")
    if kept.get("version") != VERSION:
        raise WindfallError(
            f"{path} is version {quoted(kept.get('version'))}, and this Windfall reads "
            f"version {VERSION}: upgrade Windfall to open it"
        )
    if not isinstance(kept.get("job"), dict):
        raise WindfallError(f"{path} is damaged: it does not say what was run")
    return kept
