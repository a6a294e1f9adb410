"""Pig: roll to fill a pot, and hold to bank it. A one loses the pot."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from windfall import kit

RISK, HOLD = kit.Step("risk"), kit.Step("hold")
ROLLS = tuple(kit.Step(f"roll {face}") for face in range(1, 7))


@dataclass(frozen=True)
class PigOptions(kit.TurnOptions):
    players: int = kit.option(2, range(2, 5))
    goal: int = kit.option(50, range(10, 101))


class Position(NamedTuple):
    player: int
    banked: tuple[int, ...]
    pot: int = 0
    rolling: bool = True


PigView = kit.View[PigOptions, Position]


class Pig(kit.State[PigOptions, Position, Position]):
    game = "pig"
    notation = kit.Notation("roll [1-6]|risk|hold", ("risk", "hold"))

    def _opening(self) -> Position:
        return Position(self.options.first, (0,) * self.options.players)

    @property
    def turn(self) -> int | None:
        if self.winners:
            return None
        return kit.CHANCE if self._at.rolling else self._at.player

    @property
    def scores(self) -> tuple[int, ...]:
        return self._at.banked

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.scores) if score >= self.options.goal)

    def legal(self) -> tuple[kit.Step, ...]:
        if self.turn is None:
            return ()
        if self._at.rolling:
            return ROLLS
        won = self.scores[self._at.player] + self._at.pot >= self.options.goal
        return (HOLD,) if won else (RISK, HOLD)

    def chances(self) -> kit.Chances:
        return tuple((roll, 1 / 6) for roll in ROLLS) if self.turn == kit.CHANCE else ()

    def source(self) -> kit.Stream:
        return kit.Stream("roll", sum(step.verb == "roll" for step in self.history))

    def scene(self, seat: int | None) -> Position:
        return self._at

    def _advance(self, step: kit.Step) -> Position:
        if step not in self.legal():
            raise kit.IllegalStep(f"the choice now is {' or '.join(self.legal())}")
        at = self._at
        if step == RISK:
            return at._replace(rolling=True)
        if step.verb == "roll" and step != "roll 1":
            return at._replace(pot=at.pot + int(step.words[0]), rolling=False)
        banked = list(at.banked)
        if step == HOLD:
            banked[at.player] += at.pot
        return Position((at.player + 1) % self.options.players, tuple(banked))


class Steady(kit.SeededBot):
    """Holds at 20, or at the number in `steady=15`."""

    enough = 20

    def adjust(self, setting: str) -> None:
        if not setting.isdecimal():
            raise kit.BadOption("steady takes a whole number, as in steady=15")
        self.enough = int(setting)

    def decide(self, view: PigView) -> kit.Step:
        return RISK if RISK in view.legal() and view.scene.pot < self.enough else HOLD


class PigEncoding(kit.Encoding):
    decisions = (RISK, HOLD)
    outcomes = ROLLS
    highest = 105
    longest = 1000

    def observe(self, view: PigView) -> list[int]:
        seats = view.options.round_from(view.seat or 0)
        return [view.scene.pot, *(view.scores[seat] for seat in seats)]


class PigGame(kit.Game[Pig, PigOptions, Position]):
    title = "Pig"
    rules = Pig
    options = PigOptions
    bots = MappingProxyType({"random": kit.RandomBot, "steady": Steady})
    usual_bot = "steady"
    encoding = PigEncoding()
    how_to_play = "Type risk to roll again, or hold to bank the pot. A one loses the pot."

    def pays(self, options: PigOptions) -> kit.Wins:
        return kit.Wins(total=1)

    def draw(self, view: PigView, names: Sequence[str]) -> list[kit.Line]:
        banked = ", ".join(f"{name} {view.scores[seat]}" for seat, name in enumerate(names))
        news = f"{names[view.winners[0]]} wins!" if view.winners else f"Pot: {view.scene.pot}"
        return [[banked], [(news, "bold")]]

    def tell(self, before: Position, step: kit.Step, names: Sequence[str]) -> str:
        return " ".join([names[before.player], f"{step.verb}s", *step.words]) + "."
