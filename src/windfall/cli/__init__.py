"""The `windfall` command. Each command imports what it needs when it runs, so help is quick."""

import io
import sys
from typing import Annotated

import typer

from windfall import __version__
from windfall.cli import (
    backup,
    check,
    league,
    odds,
    play,
    replay,
    review,
    season,
    serve,
    simulate,
    solve,
    survey,
)
from windfall.cli.arguments import Data
from windfall.cli.help import WithGames, WithOdds
from windfall.cli.output import printable
from windfall.core.crashes import Crash, is_in_rules
from windfall.core.errors import WindfallError
from windfall.core.plugins import users_line

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command(cls=WithGames)(play.play)
app.command()(replay.replay)
app.command()(solve.solve)
app.command()(review.review)
app.command()(league.league)
app.command(cls=WithOdds)(odds.odds)
app.command(cls=WithGames)(simulate.simulate)
app.command()(survey.survey)
app.command(cls=WithGames)(check.check)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(season.app, name="season")


@app.callback(invoke_without_command=True)
def windfall(
    context: typer.Context,
    port: serve.Port = None,
    data: Data = None,
    no_browser: serve.NoBrowser = False,
    lan: serve.Lan = False,
    public_url: serve.PublicUrl = "",
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """The Little Orchard, Orchard and Save Your Acorns. With no command, starts `serve`."""
    if version:
        print(f"windfall {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve(port, data, no_browser, lan, public_url)
    elif port is not None or data or no_browser or lan or public_url:
        raise WindfallError(f"put the options after '{context.invoked_subcommand}'")


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        # PowerShell pipes UTF-8 with a byte-order mark, whatever the console's code page is.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    try:
        app(prog_name="windfall")
    except WindfallError as error:
        _refuse(error)
    except Exception as error:
        # A crash in Windfall's own code keeps its traceback.
        if not (is_in_rules(error) and users_line(error) and (crash := Crash.find(error))):
            raise
        _refuse(crash)


def _refuse(cause: object) -> None:
    print(f"windfall: {printable(str(cause))}", file=sys.stderr)
    sys.exit(2)
