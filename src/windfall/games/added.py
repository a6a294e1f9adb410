"""Games that other packages add. Each is imported only when it is asked for, so a broken one
can break nothing but itself."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from windfall.core.errors import Unavailable, quoted
from windfall.core.game import AnyGame, Game

GROUP = "windfall.games"
_NEEDED = ("title", "rules", "options", "bots", "usual_bot", "how_to_play", "encoding")


@cache
def declared() -> dict[str, EntryPoint]:
    return {point.name: point for point in sorted(entry_points(group=GROUP), key=lambda p: p.name)}


@cache
def load(name: str) -> AnyGame:
    point = declared()[name]
    try:
        return _checked(name, point.load())
    except (Exception, SystemExit) as error:
        raise Unavailable(
            f"the game {quoted(name)} cannot be loaded from {point.value}: "
            f"{type(error).__name__}: {error}"
        ) from error


def _checked(name: str, kind: object) -> AnyGame:
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        raise TypeError("it is not a subclass of windfall.kit.Game")
    game = kind()
    if missing := [needed for needed in _NEEDED if not hasattr(game, needed)]:
        raise TypeError(f"it has no {', '.join(missing)}")
    if game.name != name:
        raise TypeError(f"its rules call it {quoted(game.name)}")
    game.bot(game.usual_bot)
    game.start({})
    return game
