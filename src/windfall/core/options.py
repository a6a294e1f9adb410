"""A game's options: frozen, checked once, and readable from JSON or the command line."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from os import PathLike
from typing import Any, ClassVar, Self, TypeVar

from windfall.core.errors import BadOption, quoted
from windfall.core.refusals import noted

T = TypeVar("T")
Allowed = range | tuple[object, ...]

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Options also come from records and over HTTP, whose senders must never get to name a file.
_NO_FILES = "; only the command line reads @FILE, so give the file's text, as from Path.read_text()"


def option(default: T, allowed: range | tuple[T, ...]) -> T:
    """Declare an option with its default and every value that it may take."""
    return field(default=default, metadata={"allowed": allowed})


def text_option(default: str, read: Callable[[str], str]) -> str:
    """Declare an option that is free text. `read` gives its one spelling, or raises `BadOption`."""
    return field(default=default, metadata={"read": read})


def _describe(allowed: Allowed) -> str:
    if isinstance(allowed, range):
        return f"a whole number from {allowed[0]} to {allowed[-1]}"
    return " or ".join(str(value).lower() for value in allowed)


def _as_text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, PathLike):
        raise BadOption(f"{name} must be text, not a path{_NO_FILES}")
    if isinstance(value, list | tuple) and all(isinstance(line, str) for line in value):
        return "\n".join(value)
    raise BadOption(
        f"{name} must be text, or a list with a text for each line, not {quoted(value)}"
    )


def _read_text(read: Callable[[str], str], text: str) -> str:
    try:
        return read(text)
    except BadOption as error:
        if not text.startswith("@"):
            raise
        raise BadOption(noted(error, after=_NO_FILES)) from error


@dataclass(frozen=True)
class Options:
    """The base of each game's options."""

    sparse: ClassVar[tuple[str, ...]] = ()
    """Options that records and answers leave out at their defaults, as older releases expect."""

    def __post_init__(self) -> None:
        listed = self.allowed()
        for spec in fields(self):
            name, value = spec.name, getattr(self, spec.name)
            if getattr(value, "shape", None) == ():  # One of NumPy's scalars.
                value = value.item()
            if name in listed:
                # The exact type matters: True equals 1, and 2.0 is in range(3).
                if type(value) is not type(spec.default) or value not in listed[name]:
                    wanted = _describe(listed[name])
                    raise BadOption(f"{name} must be {wanted}, not {quoted(value)}")
            elif (value := _as_text(name, value)) != spec.default:
                value = _read_text(spec.metadata["read"], value)
            object.__setattr__(self, name, value)

    @classmethod
    @cache
    def allowed(cls) -> Mapping[str, Allowed]:
        """Every value that each option may take. Free text is not listed."""
        listed = (spec for spec in fields(cls) if "read" not in spec.metadata)
        return {spec.name: spec.metadata["allowed"] for spec in listed}

    @classmethod
    def seat_counts(cls) -> range:
        """How many may play."""
        return range(1, 2)

    @property
    def seats(self) -> int:
        return 1

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        """Check the given options and fill in the rest."""
        names = [spec.name for spec in fields(cls)]
        for name in values:
            if name not in names:
                raise BadOption(f"there is no option {quoted(name)}; try {', '.join(names)}")
        return cls(**values)

    @classmethod
    def for_seats(cls, seats: int, values: Mapping[str, Any]) -> Self:
        """Like `read`, for a table whose seats are already counted."""
        counted = {"players": seats} if issubclass(cls, TurnOptions) else {}
        options = cls.read({**counted, **values})
        if options.seats != seats:
            raise BadOption(f"this game is set up for {options.seats} to play, not {seats}")
        return options

    def as_dict(self, whole: bool = False) -> dict[str, Any]:
        """The options as a record has them. `whole` adds the `sparse` ones that it leaves out."""
        return {
            spec.name: getattr(self, spec.name)
            for spec in fields(self)
            if whole or spec.name not in self.sparse or getattr(self, spec.name) != spec.default
        }


@dataclass(frozen=True)
class TurnOptions(Options):
    """The options of a game that goes round a table."""

    players: int = option(2, range(1, 5))
    first: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.first >= self.players:
            raise BadOption(f"first must be a seat from 0 to {self.players - 1}, not {self.first}")

    @classmethod
    @cache
    def allowed(cls) -> Mapping[str, Allowed]:
        seats = range(cls.seat_counts()[-1])
        listed = (spec for spec in fields(cls) if "read" not in spec.metadata)
        return {spec.name: spec.metadata.get("allowed", seats) for spec in listed}

    @classmethod
    def seat_counts(cls) -> range:
        counts = cls.__dataclass_fields__["players"].metadata["allowed"]
        return range(min(counts), max(counts) + 1)

    @property
    def seats(self) -> int:
        return self.players

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Every seat in turn order, starting with this one."""
        return (*range(seat, self.players), *range(seat))


def read_setting(text: str) -> tuple[str, object]:
    """Read `KEY=VALUE` as typed on the command line.

    >>> read_setting("head-start = 2"), read_setting("advanced=True")
    (('head_start', 2), ('advanced', True))
    """
    name, equals, value = (part.strip().lower() for part in text.partition("="))
    if not (name and equals):
        raise BadOption(f"a setting is written KEY=VALUE, not {quoted(text)}")
    name = name.replace("-", "_")
    try:
        return name, int(value)
    except ValueError:
        return name, _SWITCHES.get(value, value)


def each_once(settings: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Settings by name. Of two values for one name, neither is dropped in silence."""
    values: dict[str, T] = {}
    for name, value in settings:
        if name in values:
            raise BadOption(f"{quoted(name)} is set twice: give it one value")
        values[name] = value
    return values
