"""The record file: a game as JSON. `docs/records.md` describes the format."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from typing import Any, TypeVar

from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, BadRecord, WindfallError, quoted
from windfall.core.file_kinds import RECORD_FORMAT, is_backup, where_it_goes
from windfall.core.files import MEGABYTE, decode
from windfall.core.json_text import parse_json
from windfall.core.refusals import noted, worded
from windfall.core.seats import Marks, Seat
from windfall.core.steps import Step

FORMAT = RECORD_FORMAT
VERSION = 1

LARGEST_RECORD = 4 * MEGABYTE
MOST_STEPS = 20_000
MOST_SEATS = 1000
MARK_LIMITS = {"undos": (0, 10**9), "attempt": (1, 10**9)}
MOST_SETTINGS = 20

T = TypeVar("T")

_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}


@dataclass(frozen=True)
class Record:
    """A record whose shape is sound. Whether its steps are legal is the game's to say."""

    game: str
    options: Mapping[str, Any]
    steps: tuple[str, ...]
    seats: tuple[Seat, ...] = ()
    marks: Marks = field(default_factory=Marks)
    settings: Mapping[str, bool] = field(default_factory=dict)
    dealer: Dealer | None = None
    id: str = ""
    last_played: float | None = None
    """Seconds since 1970. Only an exported file has it."""
    helped: tuple[int, ...] | None = None
    """The numbers of the steps that were chosen with help. None if nobody kept track."""

    def write(self, indent: int | None = 1) -> str:
        data: dict[str, Any] = {"format": FORMAT, "version": VERSION, "game": self.game}
        data["options"] = dict(self.options)
        if self.seats:
            data["id"] = self.id
            data["seats"] = [vars(seat) for seat in self.seats]
            data["settings"] = dict(self.settings)
            data["marks"] = vars(self.marks)
        if self.helped is not None:
            data["helped"] = self.helped
        if self.last_played is not None:
            data["last_played"] = datetime.fromtimestamp(self.last_played, UTC).isoformat()
        if self.dealer:
            # As text, because other programs round large JSON numbers.
            data["dealer"] = vars(self.dealer) | {"seed": str(self.dealer.seed)}
        data["steps"] = self.steps
        return json.dumps(data, indent=indent, ensure_ascii=False) + "\n"


def read_record(data: bytes) -> Record:
    """Read a user's file. `BadRecord` names what is wrong with it."""
    if is_backup(data):
        other = worded("record.other", "this is not a Windfall record")
        raise BadRecord(noted(other, after=where_it_goes(data)))
    if len(data) > LARGEST_RECORD:
        raise BadRecord(
            worded(
                "file.large",
                f"the file is too large: a record is at most {LARGEST_RECORD >> 20} MB",
                most=LARGEST_RECORD >> 20,
            )
        )
    try:
        top = parse_json(decode(data))
    except WindfallError as error:
        raise BadRecord(
            worded("record.other", f"this is not a Windfall record: {error}")
        ) from error
    _check_lengths(top)
    record = record_from(top)
    for name, (least, most) in MARK_LIMITS.items():
        if not least <= (count := getattr(record.marks, name)) <= most:
            raise BadRecord(f'"{name}" must be from {least} to {most:,}, not {quoted(count)}')
    return record


def _check_lengths(top: object) -> None:
    """Before anything is made of each item."""
    top = top if isinstance(top, dict) else {}
    dealer = top["dealer"] if isinstance(top.get("dealer"), dict) else {}
    for what, items, most in (
        ("steps", top.get("steps"), MOST_STEPS),
        ("helped steps", top.get("helped"), MOST_STEPS),
        ("seats", top.get("seats"), MOST_SEATS),
        ("cards in its deal", dealer.get("deal"), MOST_STEPS),
    ):
        if isinstance(items, list) and len(items) > most:
            raise BadRecord(f"the record has {len(items):,} {what}, and the most is {most:,}")


def record_from(top: object) -> Record:
    """The record in parsed JSON, whatever its size."""
    if not isinstance(top, dict) or top.get("format") != FORMAT:
        raise BadRecord(
            worded("record.other", f'this is not a Windfall record: it lacks "format": "{FORMAT}"')
        )
    version = _get(top, "version", int)
    if version > VERSION:
        raise BadRecord(
            worded(
                "file.newer",
                f"this record is version {quoted(version)}, newer than this Windfall reads "
                f"(version {VERSION}): upgrade Windfall to open it",
            )
        )
    if version < 1:
        raise BadRecord(f"there is no record version {quoted(version)}")
    try:
        return Record(
            game=_get(top, "game", str),
            options=_get(top, "options", dict, {}),
            steps=_steps(_get(top, "steps", list)),
            seats=tuple(_fill(Seat, seat, "a seat") for seat in _get(top, "seats", list, [])),
            marks=marks_from(_get(top, "marks", dict, {})),
            settings=check_settings(_get(top, "settings", dict, {})),
            dealer=_dealer(_get(top, "dealer", dict, {})),
            id=_get(top, "id", str, ""),
            last_played=_moment(_get(top, "last_played", str, "")),
            helped=None if top.get("helped") is None else _helped(_get(top, "helped", list)),
        )
    except BadOption as error:
        raise BadRecord(*error.args) from error


def marks_from(values: object) -> Marks:
    return _fill(Marks, values, "marks")


def check_settings(settings: Mapping[str, Any]) -> Mapping[str, bool]:
    """Table settings are a few named switches. They never change the rules."""
    if len(settings) > MOST_SETTINGS:
        raise BadOption(f"a table has at most {MOST_SETTINGS} settings")
    for name, value in settings.items():
        if not re.fullmatch("[a-z_]{1,30}", name) or not isinstance(value, bool):
            raise BadOption(f"the setting {quoted(name)} must be a short name, set true or false")
    return settings


def _get(values: dict[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    value = default if values.get(key) is None else values[key]
    if value is None:
        raise BadRecord(f'the record has no "{key}"')
    if type(value) is not kind:
        raise BadRecord(f'"{key}" must be {_KINDS.get(kind, "an object")}, not {quoted(value)}')
    return value


def _fill(kind: type[T], values: object, what: str) -> T:
    """Build a dataclass from the keys that it knows, each of its default's type."""
    if not isinstance(values, dict):
        raise BadRecord(f"{what} must be an object, not {quoted(values)}")
    specs = fields(kind)  # type: ignore[arg-type]
    return kind(**{s.name: _get(values, s.name, type(s.default), s.default) for s in specs})


def _steps(steps: list[Any]) -> tuple[str, ...]:
    for number, step in enumerate(steps, 1):
        if not isinstance(step, str):
            raise BadRecord(f"step {number} must be text, not {quoted(step)}")
    return tuple(steps)


def _helped(numbers: list[Any]) -> tuple[int, ...]:
    for number in numbers:
        if type(number) is not int or not 1 <= number <= MOST_STEPS:
            raise BadRecord(f'"helped" must list the numbers of steps, not {quoted(number)}')
    return tuple(numbers)


def _moment(text: str) -> float | None:
    try:
        return datetime.fromisoformat(text).timestamp() if text else None
    except (ValueError, OverflowError, OSError) as error:
        raise BadRecord(f'"last_played" must be an ISO 8601 date, not {quoted(text)}') from error


def _dealer(values: dict[str, Any]) -> Dealer | None:
    if not values:
        return None
    seed = _get(values, "seed", str)
    if not re.fullmatch("-?[0-9]{1,60}", seed):
        raise BadRecord(f"the dealer's seed must be a whole number, not {quoted(seed)}")
    deal = tuple(map(Step, _steps(_get(values, "deal", list, []))))
    return Dealer(int(seed), deal, _get(values, "continues", bool, False))
