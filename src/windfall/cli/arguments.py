"""Arguments that several commands share."""

import os
from pathlib import Path
from typing import Annotated

import typer

from windfall.core.errors import BadOption
from windfall.core.files import decode, read_start
from windfall.core.options import each_once, read_setting
from windfall.core.records import LARGEST_RECORD, Record, read_record
from windfall.games import CATALOGUE

LARGEST_VALUE_FILE = 100_000


def _checked_seed(seed: int | None) -> int | None:
    if seed is not None and abs(seed) > 2**128:
        raise typer.BadParameter("it is too long; up to 38 digits always fit")
    return seed


GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=f"{', '.join(CATALOGUE)}, or an added game.")
]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A record file.")]
Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Use this data folder, not your usual one.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", callback=_checked_seed, help="The same seed gives the same luck."),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Set a game's option; repeatable."),
]


def read_settings(settings: list[str] | None) -> dict[str, object]:
    return each_once(map(read_typed_setting, settings or []))


def read_typed_setting(text: str) -> tuple[str, object]:
    """`KEY=VALUE`, or `KEY=@FILE` for a file's text. Only the command line may name a file."""
    name, value = read_setting(text)
    typed = text.partition("=")[2].strip()
    if not typed.startswith("@"):
        return name, value
    # No shell expands a tilde in the middle of a word.
    path = Path(os.path.expanduser(typed[1:]))  # noqa: PTH111  (Path's raises for a stranger.)
    data = read_start(path, LARGEST_VALUE_FILE)
    if len(data) > LARGEST_VALUE_FILE:
        raise BadOption(f"{path} is too large for {name}: at most {LARGEST_VALUE_FILE:,} bytes")
    return name, decode(data)


def split_bots(bots: str) -> list[str]:
    return [entry.strip() for entry in bots.split(",")]


def record_in(path: Path) -> Record:
    return read_record(read_start(path, LARGEST_RECORD))
