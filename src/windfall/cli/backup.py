"""`windfall backup` and `windfall restore`."""

from pathlib import Path
from typing import Annotated

import typer

from windfall.cli.arguments import Data
from windfall.cli.data import data_folder
from windfall.cli.output import say

Backup = Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]


def backup(file: Backup, data: Data = None) -> None:
    """Copy every game, season and room to one file. The server may be running."""
    from windfall.tables import backups

    say(f"Games backed up to {file}: {backups.back_up(data_folder(data), file)}")


def restore(file: Backup, data: Data = None) -> None:
    """Go back to a backup. What it replaces is kept."""
    from windfall.tables import backups

    games, kept = backups.restore(data_folder(data), file)
    say(f"Games restored: {games}")
    if kept:
        say(f"The database from before is in {kept}")
