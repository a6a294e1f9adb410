"""Two toy games, to show that the shared layers know no game by name."""

from dataclasses import dataclass
from types import MappingProxyType

from windfall.core.abilities import SharedDeals
from windfall.core.bots import RandomBot
from windfall.core.dealer import Pile
from windfall.core.errors import IllegalStep
from windfall.core.game import Game
from windfall.core.options import Options, TurnOptions, option
from windfall.core.state import State
from windfall.core.steps import CHANCE, Notation, Step

PICKS = tuple(Step(f"pick {number}") for number in range(1, 10))
DRAWS = tuple(Step(f"draw {card}") for card in range(1, 19))


class ToyRules(State):
    """Its position, which everyone sees, is the number in each step so far."""

    def _opening(self):
        return ()

    def _advance(self, step):
        if step not in self.legal():
            raise IllegalStep("that is not one of the steps")
        return (*self._at, int(step.words[0]))

    def scene(self, seat):
        return self._at

    def chances(self):
        steps = self.legal() if self.turn == CHANCE else ()
        return tuple((step, 1 / len(steps)) for step in steps)


class Toy(Game):
    bots = MappingProxyType({"random": RandomBot})
    usual_bot = "random"
    how_to_play = "Pick a number."

    def draw(self, view, names):
        return [[f"Winners: {', '.join(names[seat] for seat in view.winners)}"]]

    def tell(self, before, step, names):
        return step


@dataclass(frozen=True)
class FiveSeats(TurnOptions):
    players: int = option(5, range(2, 6))


class Highest(ToyRules):
    """Each seat picks a number, and the highest wins."""

    game = "highest"
    notation = Notation("pick [1-9]", PICKS[:1])
    source = None

    @property
    def turn(self):
        waiting = self.options.round_from(self.options.first)[len(self._at) :]
        return next(iter(waiting), None)

    @property
    def scores(self):
        picked = dict(zip(self.options.round_from(self.options.first), self._at, strict=False))
        return tuple(picked.get(seat, 0) for seat in range(self.options.seats))

    @property
    def winners(self):
        best = max(self.scores) if self.turn is None else None
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    def legal(self):
        return () if self.turn is None else PICKS


class HighestGame(Toy):
    title, rules, options = "Highest", Highest, FiveSeats


class Patience(ToyRules):
    """Nine of eighteen cards are drawn, and then the player picks their score."""

    game = "patience"
    notation = Notation(r"pick [1-9]|draw \d+", PICKS[:1])

    @property
    def turn(self):
        return {9: 0, 10: None}.get(len(self._at), CHANCE)

    @property
    def scores(self):
        return self._at[9:] or (0,)

    def legal(self):
        if self.turn == CHANCE:
            return tuple(step for step in DRAWS if step not in self.history)
        return () if self.turn is None else PICKS

    def source(self):
        drawn = self.history[:9]
        return Pile("deck", DRAWS, tuple(enumerate(drawn)), len(drawn))


class PatienceGame(Toy, SharedDeals):
    """Its deals are written just as Orchard's are."""

    title, rules, options = "Patience", Patience, Options

    def read_deal(self, text):
        return {}, tuple(Step(f"draw {card}") for card in text.removeprefix("code ").split())

    def deals_shown(self, text):
        return [] if text.startswith("code ") else [text]

    def deal(self, state, dealer):
        return " ".join(step.words[0] for step in dealer.order(state.source())[:9])
