"""Little Orchard players, from no memory to a perfect one."""

from windfall.core.bots import SeededBot
from windfall.core.chance import pick
from windfall.core.state import View
from windfall.core.steps import Step
from windfall.games.little_orchard.memory import read_memory
from windfall.games.little_orchard.odds import rank_flip
from windfall.games.little_orchard.rules import COLOURS, FLIPS, Garden, LittleOrchardOptions

GardenView = View[LittleOrchardOptions, Garden]


def best_flips(view: GardenView) -> list[Step]:
    garden = view.scene
    known = tuple(tuple(sorted(garden.found(colour))) for colour in COLOURS)
    hops = view.options.path - garden.hops
    ranks = {}
    for step in view.legal():
        card = FLIPS[step]
        ranks[step] = rank_flip(known, hops, COLOURS.index(card.colour), garden.back(card))
    best = max(ranks.values())
    return [step for step, rank in ranks.items() if rank == best]


class PerfectBot(SeededBot):
    """Remembers every card and makes the best use of it."""

    def decide(self, view: GardenView) -> Step:
        return pick(best_flips(view), self.rng)


class ChildBot(SeededBot):
    """On each turn it either remembers, with the chance `memory`, or picks any card."""

    memory = 0.6

    def adjust(self, setting: str) -> None:
        self.memory = read_memory(setting)

    def decide(self, view: GardenView) -> Step:
        remembers = self.rng.random() < self.memory
        return pick(best_flips(view) if remembers else view.legal(), self.rng)
