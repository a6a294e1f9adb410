"""`windfall backup` and `windfall restore`."""

from pathlib import Path
from typing import Annotated

import typer

from windfall.cli.arguments import Data
from windfall.cli.data import data_folder
from windfall.cli.output import for_shell, printable, say

Backup = Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]


def backup(file: Backup, data: Data = None) -> None:
    """Copy everything to one file. The server may be running."""
    from windfall.app.backups import back_up_folder

    say(f"Games backed up to {file}: {back_up_folder(data_folder(data), file)}")


def restore(file: Backup, data: Data = None) -> None:
    """Go back to a backup. What it replaces is kept."""
    from windfall.app.backups import restore_folder
    from windfall.tables import safety_copies
    from windfall.tables.database import FILE_NAME

    folder = data_folder(data)
    games, damaged, uninstalled, kept, replaced = restore_folder(folder, file)
    say(f"Games restored: {games}")
    if damaged:
        say(f"Damaged games among them, which cannot be opened: {damaged}")
    if uninstalled:
        names = printable(", ".join(uninstalled))
        say(f"Games of {names} are kept whole. Install each one's package to open them.")
    if kept:
        say(f"The database from before is in {kept}")
    if kept and replaced:
        counts = (f"{what}: {count}" for what, count in replaced.items() if what != "last_played")
        say(f"It holds {', '.join(counts)}. To undo the restore:")
        chosen = f" --data {for_shell(folder)}" * (data is not None)
        say(f"  windfall restore {for_shell(kept / FILE_NAME)}{chosen}")
    elif kept:
        say("This Windfall cannot read it, so it cannot say what it holds.")
    if (copies := len(safety_copies.databases(folder))) > 1:
        say(f"Safety copies in the data folder: {copies}. Past games lists them, to use or delete.")
