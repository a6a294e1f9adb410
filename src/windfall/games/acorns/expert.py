"""The Acorns expert: it guesses the cards that it has not seen, and plays each plan out.

Every plan is tried on the same guesses and the same luck, with everyone following the tips from
then on. The tips' own plan stands unless another does better.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from math import exp, sqrt
from random import Random

from windfall.core.bots import SeededBot
from windfall.core.steps import Step
from windfall.games.acorns.bots import tip
from windfall.games.acorns.cards import CARD_OF
from windfall.games.acorns.playouts import Luck, follow_tips
from windfall.games.acorns.rules import Acorns, AcornsView, scores
from windfall.games.acorns.turns import AcornsOptions, Position, advance

WORK = 24_000
"""The steps that one decision may play out."""
GUESSING = 600
"""The steps of history that it may fill in, over all its guesses."""
MOST_GUESSES = 12
ROUND = 24
"""After each round of this many trials, plans that are clearly no better are dropped."""
SOFTNESS = 1.5
"""A lead of this many acorns counts as most of a win, which is less noisy than all or nothing."""
SLIGHT = 0.002

Plan = tuple[Step, ...]


@dataclass
class Gain:
    """How much better than the tips a plan has done."""

    trials: int = 0
    total: float = 0
    squares: float = 0

    def add(self, gain: float) -> None:
        self.trials += 1
        self.total += gain
        self.squares += gain * gain

    def mean_plus(self, errors: float) -> float:
        mean = self.total / self.trials
        return mean + errors * sqrt(max(0, self.squares / self.trials - mean**2) / self.trials)


def _plans(options: AcornsOptions, at: Position) -> Iterator[Plan]:
    """The tips' plan first. Save goes with Eat: saving a small card pays only before the Monkey."""
    for step in dict.fromkeys((tip(at.legal), *at.legal)):
        if at.phase == "save":
            after = advance(options, at, CARD_OF[step])
            yield from ((step, *then) for then in _plans(options, after))
        else:
            yield (step,)


def _try(view: AcornsView, at: Position, luck: Luck, plan: Plan) -> tuple[float, int]:
    """How well the game ends for this seat, from 0 to 1, and the work that it took."""
    assert view.seat is not None
    for step in plan:
        at = advance(view.options, at, CARD_OF[step])
    at, steps = follow_tips(view.options, at, luck)
    final = scores(at)
    weights = [exp((score - max(final)) / SOFTNESS) for score in final]
    return weights[view.seat] / sum(weights), steps + 8


def _guesses(view: AcornsView, rng: Random) -> Iterator[Position]:
    """A few positions that fit all that this seat has seen, made only as they are needed."""
    for _ in range(max(1, min(MOST_GUESSES, GUESSING // len(view.history)))):
        state = view.sample(rng)
        assert isinstance(state, Acorns)
        yield state.position


class ExpertBot(SeededBot):
    slow = True

    def decide(self, view: AcornsView) -> Step:
        if len(view.legal()) == 1:
            return view.legal()[0]
        guesses, work = cycle(_guesses(view, self.rng)), 0
        usual, *others = _plans(view.options, next(guesses))
        gains = {plan: Gain() for plan in others}
        while gains and work < WORK:
            at = next(guesses)
            luck = Luck.drawn(at, self.rng)
            base, steps = _try(view, at, luck, usual)
            work += steps
            for plan, gain in list(gains.items()):
                result, steps = _try(view, at, luck, plan)
                gain.add(result - base)
                work += steps
                if gain.trials % ROUND == 0 and gain.mean_plus(1.5) < SLIGHT:
                    del gains[plan]
        edges = {usual: SLIGHT} | {plan: gain.mean_plus(-0.5) for plan, gain in gains.items()}
        return max(edges, key=edges.__getitem__)[0]
