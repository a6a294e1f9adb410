"""The Little Orchard in numbers."""

from windfall.core.encoding import Encoding, one_hot
from windfall.core.state import AnyView
from windfall.core.steps import Step
from windfall.games.little_orchard.rules import BACKS, CARDS, FACES, FLIPS, Garden


class GardenEncoding(Encoding):
    decisions = tuple(FLIPS)
    outcomes = (*(Step(f"roll {face}") for face in FACES), *(Step(f"show {b}") for b in BACKS))
    highest = 20
    longest = 500

    def observe(self, view: AnyView) -> list[int]:
        garden: Garden = view.scene
        backs = [bit for card in CARDS for bit in one_hot(garden.back(card), BACKS)]
        hops_left = view.options.path - garden.hops
        return [*backs, *one_hot(garden.die, FACES), hops_left, int(view.turn == view.seat)]
