"""The record file: a game as JSON. `docs/records.md` describes the format."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, BadRecord, quoted
from windfall.core.files import MEGABYTE, decode
from windfall.core.seats import Marks, Seat
from windfall.core.steps import Step

FORMAT = "windfall-record"
VERSION = 1

LARGEST_RECORD = 4 * MEGABYTE
MOST_STEPS = 20_000
DEEPEST_NESTING = 20
MOST_SETTINGS = 20

T = TypeVar("T")

_STRING = r'"(?:[^"\\]++|\\.)*+"'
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

    def write(self, indent: int | None = 1) -> str:
        data: dict[str, Any] = {"format": FORMAT, "version": VERSION, "game": self.game}
        data["options"] = dict(self.options)
        if self.seats:
            data["id"] = self.id
            data["seats"] = [vars(seat) for seat in self.seats]
            data["settings"] = dict(self.settings)
            data["marks"] = vars(self.marks)
        if self.dealer:
            # As text, because other programs round large JSON numbers.
            data["dealer"] = vars(self.dealer) | {"seed": str(self.dealer.seed)}
        data["steps"] = self.steps
        return json.dumps(data, indent=indent, ensure_ascii=False) + "\n"


def read_record(data: bytes) -> Record:
    """Read a record in any common encoding. `BadRecord` names what is wrong with it."""
    if len(data) > LARGEST_RECORD:
        raise BadRecord(f"the file is too large: a record is at most {LARGEST_RECORD >> 20} MB")
    top = _parse(decode(data))
    if not isinstance(top, dict) or top.get("format") != FORMAT:
        raise BadRecord(f'this is not a Windfall record: it lacks "format": "{FORMAT}"')
    version = _get(top, "version", int)
    if version > VERSION:
        raise BadRecord(
            f"this record is version {quoted(version)}, newer than this Windfall reads "
            f"(version {VERSION}): upgrade Windfall to open it"
        )
    if version < 1:
        raise BadRecord(f"there is no record version {quoted(version)}")
    try:
        return Record(
            game=_get(top, "game", str),
            options=_get(top, "options", dict, {}),
            steps=_steps(_get(top, "steps", list)),
            seats=tuple(_fill(Seat, seat, "a seat") for seat in _get(top, "seats", list, [])),
            marks=_fill(Marks, _get(top, "marks", dict, {}), "marks"),
            settings=check_settings(_get(top, "settings", dict, {})),
            dealer=_dealer(_get(top, "dealer", dict, {})),
            id=_get(top, "id", str, ""),
        )
    except BadOption as error:
        raise BadRecord(str(error)) from error


def check_settings(settings: Mapping[str, Any]) -> Mapping[str, bool]:
    """Table settings are a few named switches. They never change the rules."""
    if len(settings) > MOST_SETTINGS:
        raise BadOption(f"a table has at most {MOST_SETTINGS} settings")
    for name, value in settings.items():
        if not re.fullmatch("[a-z_]{1,30}", name) or not isinstance(value, bool):
            raise BadOption(f"the setting {quoted(name)} must be a short name, set true or false")
    return settings


def _parse(text: str) -> object:
    if not text.strip():
        raise BadRecord("the file is empty")
    try:
        _check_nesting(text)
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadRecord(_explain(text, error)) from error
    except BadRecord:
        raise
    except ValueError as error:
        raise BadRecord("the file holds a number that is too long") from error


def _check_nesting(text: str) -> None:
    depth = 0
    for token in re.finditer(rf"{_STRING}?|[][{{}}]", text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > DEEPEST_NESTING:
            raise BadRecord(f"the file is nested more than {DEEPEST_NESTING} deep")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key in values and values[key] != value:
            raise BadRecord(f"the file gives {quoted(key)} twice, with different values")
        values[key] = value
    return values


def _explain(text: str, error: json.JSONDecodeError) -> str:
    """Say where the JSON breaks off, in steps as well as lines."""
    if not text.lstrip().startswith("{"):
        return "this is not a Windfall record: a record is a JSON object, which starts with {"
    steps = re.search(rf'"steps"\s*:\s*\[((?:\s*+{_STRING}\s*+,?)*+)', text[: error.pos])
    count = len(re.findall(_STRING, steps[1])) if steps else 0
    where = f"after step {count}" if count else "before its first step"
    if not re.search(r"}\s*$", text[error.pos :]) and error.msg != "Extra data":
        return f"the record is cut off {where}"
    place = f"line {error.lineno}, column {error.colno}"
    return f"the record is not valid JSON at {place}, {where}: {error.msg.lower()}"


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
    if len(steps) > MOST_STEPS:
        raise BadRecord(f"the record has {len(steps):,} steps, and the most is {MOST_STEPS:,}")
    for number, step in enumerate(steps, 1):
        if not isinstance(step, str):
            raise BadRecord(f"step {number} must be text, not {quoted(step)}")
    return tuple(steps)


def _dealer(values: dict[str, Any]) -> Dealer | None:
    if not values:
        return None
    seed = _get(values, "seed", str)
    if not re.fullmatch("-?[0-9]{1,60}", seed):
        raise BadRecord(f"the dealer's seed must be a whole number, not {quoted(seed)}")
    deal = tuple(map(Step, _steps(_get(values, "deal", list, []))))
    return Dealer(int(seed), deal, _get(values, "continues", bool, False))
