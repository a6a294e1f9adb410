"""What there is to play, and how each game may be set up."""

from collections.abc import Sequence
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_anyone, for_host
from windfall.app.wire import GameOptions, GamePieces
from windfall.core.abilities import with_odds
from windfall.core.game import AnyGame
from windfall.core.options import each_once, read_setting
from windfall.games import CATALOGUE, find


class Range(TypedDict):
    least: int
    most: int


class GameFacts(TypedDict):
    bots: list[str]
    usual_bot: str
    helps: Sequence[str]
    options: GameOptions
    """The defaults."""
    ranges: dict[str, Range]
    """For each option that is a number."""
    seats: Range
    pieces: GamePieces


class Odds(TypedDict):
    win: float
    turns: float


class OddsByMemory(TypedDict):
    none: Odds
    perfect: Odds


class HostCheck(TypedDict):
    host: bool


def _range(values: range) -> Range:
    return {"least": values[0], "most": values[-1]}


def _facts(game: AnyGame) -> GameFacts:
    allowed = {k: v for k, v in game.options.allowed().items() if k not in game.options.sparse}
    return {
        "bots": list(game.bots),
        "usual_bot": game.usual_bot,
        "helps": game.helps,
        "options": game.options(),
        "ranges": {name: _range(each) for name, each in allowed.items() if isinstance(each, range)},
        "seats": _range(game.options.seat_counts()),
        "pieces": game.pieces(),
    }


@for_anyone
async def list_games(app: App, caller: Caller) -> dict[str, GameFacts]:
    return {name: _facts(game) for name, game in CATALOGUE.items()}


@for_anyone
async def game_odds(
    app: App,
    caller: Caller,
    name: str,
    set: Sequence[str] = (),  # noqa: A002  (The route's own word, as in `--set`.)
) -> OddsByMemory:
    game = find(name)
    options = game.options.read(each_once(map(read_setting, set)))

    def odds(memory: str) -> Odds:
        win, turns = with_odds(game).odds(options, memory)
        return {"win": win, "turns": turns}

    return await app.platform.aside(lambda: {"none": odds("none"), "perfect": odds("perfect")})


@for_host
async def check_host(app: App, caller: Caller) -> HostCheck:
    return {"host": True}
