"""A row for each game: what it holds, how it is replayed, and the CSV file that rows go to."""

import os
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from windfall import games
from windfall.core.abilities import SharedDeals
from windfall.core.dealer import Dealer
from windfall.core.errors import BadRecord, WindfallError
from windfall.core.files import MEGABYTE
from windfall.core.game import AnyGame
from windfall.core.options import read_setting
from windfall.core.records import Record
from windfall.core.spreadsheets import MARK, as_csv
from windfall.core.state import AnyState

Row = dict[str, Any]

_BETWEEN_STEPS = " | "
_COLUMNS = ("game", "number", "seed", "lineup", "length", "finished", "deal", "steps")


def column(name: str) -> str:
    """Where an option goes. Another package's game may have one called `length`."""
    return f"option_{name}" if name in _COLUMNS else name


def outcome(
    game: AnyGame, state: AnyState, dealer: Dealer, seated: Sequence[str], seats: int
) -> Row:
    """How a game went. Every row of a run has columns for `seats` seats, filled or not."""
    row: Row = {}
    for name, values in (("bot", seated), ("score", state.scores), ("win", game.wins(state))):
        row |= {f"{name}_{n}": values[n] if n < len(values) else None for n in range(seats)}
    history = state.history
    row |= {"length": len(history), "finished": state.turn is None}
    if isinstance(game, SharedDeals):
        row["deal"] = game.dealt(state, dealer)
    return row | {"steps": _BETWEEN_STEPS.join(history)}


def replay_row(row: Mapping[str, Any]) -> AnyState:
    """Cells may have become text or NumPy's numbers on their way through a file or pandas."""
    cells = {str(name).lstrip(MARK).strip('"'): str(cell) for name, cell in row.items()}
    if not {"game", "steps"} <= cells.keys():
        raise BadRecord('this is not the row of a game: it needs "game" and "steps"')
    options: dict[str, object] = {}
    for name, usual in games.find(cells["game"]).options().as_dict(whole=True).items():
        if (cell := cells.get(column(name), "")) not in ("", "nan", "None"):
            options[name] = cell if isinstance(usual, str) else read_setting(f"{name}={cell}")[1]
    return games.replay(Record(cells["game"], options, tuple(cells["steps"].split(_BETWEEN_STEPS))))


class Written(NamedTuple):
    """How much of a file of rows a run has counted, and the checksum of that much."""

    size: int = 0
    checksum: int = 0


class RowFile:
    """Rows are added as they come. A resumed run cuts off any that were not yet counted."""

    def __init__(self, path: Path, written: Written) -> None:
        self.path, self.written = path, written
        if written.size and self._checksum() != written.checksum:
            raise WindfallError(
                f"{path} does not hold this run's rows as they were written: "
                "name the file that does, or start again with a new run file"
            )

    def _checksum(self) -> int | None:
        checksum, left = 0, self.written.size
        if not self.path.is_file():
            return None
        with self._reporting(), self.path.open("rb") as file:
            while chunk := file.read(min(left, MEGABYTE)):
                checksum, left = zlib.crc32(chunk, checksum), left - len(chunk)
        return None if left else checksum

    def add(self, rows: Sequence[Row]) -> None:
        size, checksum = self.written
        lines = [row.values() for row in rows]
        text = as_csv(lines).removeprefix(MARK) if size else as_csv([rows[0].keys(), *lines])
        data = text.encode()
        with self._reporting(), self.path.open("ab") as file:
            file.truncate(size)
            file.write(data)
        self.written = Written(size + len(data), zlib.crc32(data, checksum))

    def secure(self) -> Written:
        """Put the rows on the disk, before a run file says that they are there."""
        if self.written.size:
            with self._reporting(), self.path.open("ab") as file:
                os.fsync(file.fileno())
        return self.written

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise WindfallError(f"cannot write {self.path}: {error.strerror}") from error
