"""The Little Orchard in a terminal."""

from collections.abc import Sequence

from windfall.core.game import Line
from windfall.core.steps import Step
from windfall.games.little_orchard.bots import GardenView
from windfall.games.little_orchard.debrief import hardest_workers
from windfall.games.little_orchard.rules import CARDS, COLOURS, Garden

HOW_TO_PLAY = """\
Work together to find the five cherries before the raven reaches the tree.
Each colour hides one cherry, one raven and one sleeping animal.
  roll          roll the die
  flip red 2    turn over a card of the colour rolled; the sun allows any card"""

_STYLES = dict(zip(COLOURS, ("red", "yellow", "blue", "bold", "magenta"), strict=True))


def draw(view: GardenView, names: Sequence[str]) -> list[Line]:
    garden, path = view.scene, view.options.path
    left = path - garden.hops
    lines: list[Line] = [
        ["Raven   ", ". " * garden.hops, ("R", "bold"), " _" * left, f" tree  (hops left: {left})"],
        ["Basket  ", ("oo " * garden.cherries, "red"), f"({garden.cherries} of {len(COLOURS)})"],
    ]
    for colour in COLOURS:
        cards = [card for card in CARDS if card.colour == colour]
        row = " ".join(" - " if garden.back(c) == "cherry" else f"[{c.number}]" for c in cards)
        lines.append([(f"{colour:<8}{row}", _STYLES[colour])])
    if view.turn is None:
        won = "Everyone wins: cherry party!"
        lines.append([(won if view.winners else "The raven got to the tree first.", "bold")])
        if pickers := hardest_workers(garden):
            lines.append(["Most cherries picked: ", ", ".join(names[seat] for seat in pickers)])
    return lines


def tell(before: Garden, step: Step, names: Sequence[str]) -> str:
    name, what = names[before.player], " ".join(step.words)
    if step.verb == "roll":
        return f"{name} rolls {'the sun' if what == 'sun' else what}."
    if step.verb == "flip":
        return f"{name} turns over {what}."
    return {
        "cherry": "Cherries! Into the basket.",
        "raven": "The raven! Caw, caw: one hop.",
        "sleeper": "Hush, someone is asleep.",
    }[what]
