"""The end of a command's help: each game's options and bots."""

from typing import Any

from typer.core import TyperCommand

from windfall import games
from windfall.core.abilities import ExactOdds
from windfall.core.errors import Unavailable
from windfall.core.game import AnyGame


def _rows(game: AnyGame) -> list[tuple[str, str]]:
    allowed, rows = game.options.allowed(), []
    for name, default in game.options().as_dict(whole=True).items():
        values = allowed.get(name)
        if values is None:
            rows.append((f"{name}=", "text, or @FILE"))
            continue
        numbers = isinstance(values, range)
        listed = f"{values[0]} to {values[-1]}" if numbers else ", ".join(map(str, values))
        rows.append((f"{name}={default}".lower(), listed.lower()))
    return rows


class WithGames(TyperCommand):
    """Added games are imported only when the help is printed."""

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        for name in games.names():
            try:
                game = games.find(name)
            except Unavailable as error:
                heading, rows = name, [("broken", str(error))]
            else:
                heading, rows = (
                    f"{name} ({game.title}), with the defaults for --set",
                    self.rows(game),
                )
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)

    def rows(self, game: AnyGame) -> list[tuple[str, str]]:
        return [*_rows(game), ("bots", ", ".join(game.bots))]


class WithOdds(WithGames):
    def rows(self, game: AnyGame) -> list[tuple[str, str]]:
        return _rows(game) if isinstance(game, ExactOdds) else []
