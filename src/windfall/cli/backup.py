"""`windfall backup` and `windfall restore`."""

from pathlib import Path
from typing import Annotated

import typer

from windfall.cli.arguments import Data
from windfall.cli.output import say

Backup = Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]


def backup(file: Backup, data: Data = None) -> None:
    """Copy every game, season and room to one file. The server may be running."""
    from windfall.tables import backups, folder

    say(f"Games backed up to {file}: {backups.back_up(folder.data_folder(data), file)}")


def restore(file: Backup, data: Data = None) -> None:
    """Go back to a backup. What it replaces is kept."""
    from windfall.tables import backups, folder

    games, kept = backups.restore(folder.data_folder(data), file)
    say(f"Games restored: {games}")
    if kept:
        say(f"The database from before is in {kept}")
