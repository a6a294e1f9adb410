"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from windfall.core.files import read_start
from windfall.core.options import read_setting
from windfall.core.records import LARGEST_RECORD, Record, read_record
from windfall.games import CATALOGUE

GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(CATALOGUE))]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A record file.")]
Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Keep games here, not in your data folder.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", min=-(2**128), max=2**128, help="Fix the cards, dice and bots."),
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Set an option; repeatable.")
]


def read_settings(settings: list[str] | None) -> dict[str, object]:
    return dict(map(read_setting, settings or []))


def split_bots(bots: str) -> list[str]:
    return [entry.strip() for entry in bots.split(",")]


def record_in(path: Path) -> Record:
    return read_record(read_start(path, LARGEST_RECORD))
