"""`windfall season`: Orchard seasons."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from windfall.cli.arguments import AsJson, Data
from windfall.cli.output import print_json, say
from windfall.core.errors import counted, quoted
from windfall.core.files import read_start

app = typer.Typer(help="Orchard seasons.", no_args_is_help=True, rich_markup_mode=None)

Sheet = Annotated[
    Path, typer.Argument(metavar="FILE", help="A CSV or .xlsx file, or rows of text.")
]


@app.command("import")
def import_sheet(file: Sheet, data: Data = None, as_json: AsJson = False) -> None:
    """Add a club's sheet of deals as a season, to play in the page."""
    from windfall.app.orchard.seasons import LARGEST_SHEET, add_sheet
    from windfall.cli.local_app import local_app

    sheet = read_start(file, LARGEST_SHEET)
    with local_app(data) as local:
        imported, season = local.run(add_sheet, sheet, file.stem)
    for heading in imported["unread_columns"]:
        print(f"The column {quoted(heading)} has numbers, and was not read.", file=sys.stderr)
    for title in imported["unread_worksheets"]:
        print(f"The worksheet {quoted(title)} has deals too, and was not read.", file=sys.stderr)
    if as_json:
        print_json({"deals": [challenge._asdict() for challenge in season]})
        return
    if not imported["added"]:
        say("This season is here already.")
        return
    targets = ", ".join(str(challenge.target) for challenge in season)
    named = "target" if len(season) == 1 else "targets"
    say(f"Imported {counted(len(season), 'deal')}, with the {named} {targets}.")
    say("To play them, run windfall and choose Orchard, then Seasons.")
