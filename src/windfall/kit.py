"""What another package needs to add a game. `docs/adding-a-game.md` is the guide."""

from windfall.core.bots import RandomBot, SeededBot
from windfall.core.dealer import Pile, Stream
from windfall.core.encoding import Encoding, one_hot
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.game import Game, Line
from windfall.core.options import Options, TurnOptions, option
from windfall.core.payoffs import Scores, Wins
from windfall.core.state import Chances, State, View
from windfall.core.steps import CHANCE, Notation, Step

__all__ = [
    "CHANCE",
    "BadOption",
    "Chances",
    "Encoding",
    "Game",
    "IllegalStep",
    "Line",
    "Notation",
    "Options",
    "Pile",
    "RandomBot",
    "Scores",
    "SeededBot",
    "State",
    "Step",
    "Stream",
    "TurnOptions",
    "View",
    "Wins",
    "one_hot",
    "option",
]
