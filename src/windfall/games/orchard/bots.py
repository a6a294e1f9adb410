"""Orchard's bots."""

from windfall.core.bots import SeededBot
from windfall.core.chance import pick
from windfall.core.steps import Step
from windfall.games.orchard import coach
from windfall.games.orchard.board import preview
from windfall.games.orchard.deck import Placement
from windfall.games.orchard.rules import OrchardView


class GreedyBot(SeededBot):
    """Takes the most points that this one step can give."""

    def decide(self, view: OrchardView) -> Step:
        board = view.scene.board
        gains = {
            step: preview(board, Placement.read(step)).gain if step.verb == "place" else 0
            for step in view.legal()
        }
        best = max(gains.values())
        return pick([step for step, gain in gains.items() if gain == best], self.rng)


class ExpertBot(SeededBot):
    """Takes the step with the best expected final score. It leaves nothing to its seed."""

    slow = True

    def decide(self, view: OrchardView) -> Step:
        return coach.rank(view)[0].step
