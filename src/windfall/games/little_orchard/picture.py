"""The Little Orchard in a notebook."""

from math import cos, sin, tau

from windfall.core import svg
from windfall.core.svg import at, box, disc, label, path
from windfall.games.little_orchard.bots import GardenView
from windfall.games.little_orchard.rules import CARDS, COLOURS, Card, Garden

WIDTH, HEIGHT, CELL = 560, 372, 72

_PETALS = dict(zip(COLOURS, ("#d63a34", "#f6d03c", "#3f7fd0", "#fff", "#8e55c4"), strict=True))
_BACKS = {
    "cherry": path("M-7 4Q-4-8 3-13Q3-4 8 4M3-13Q10-16 14-10Q7-8 3-13", stroke_width=1.6)
    + disc(-7, 7, 6.5, "#c8202f")
    + disc(8, 8, 6.5, "#c8202f"),
    "raven": path("M-2 9V16M4 9V16M13-11L22-7L13-4Z", svg.GOLD)
    + path("M-20 4L1-6C0-18 15-17 14-6C14 12-6 14-11 6Z", "#33323d")
    + disc(9, -9, 2, "#fff", stroke="none"),
    "sleeper": path("M-16 12C-18-8 12-10 15 12Z", "#c99a63")
    + disc(-9, -3, 4, "#c99a63")
    + path("M-10 5Q-7 8-4 5M1 5Q4 8 7 5M7-15H13L7-9H13"),
}


def _flower(colour: str) -> str:
    turns = (tau * petal / 5 for petal in range(5))
    petals = (disc(11 * sin(turn), -11 * cos(turn), 8.5, _PETALS[colour]) for turn in turns)
    return "".join(petals) + disc(0, 0, 6, svg.GOLD)


def _card(garden: Garden, card: Card) -> str:
    """A back that has been seen is noted in the corner."""
    back = garden.back(card)
    if back == "cherry":
        return box(-32, -32, 64, 64, "none", 12, stroke_dasharray="4 5", opacity=0.5)
    lit = garden.phase == "show" and card == garden.turned
    shapes = [svg.panel(-32, -32, 64, 64, lit), _flower(card.colour)]
    if back:
        shapes.append(at(20, 20, disc(0, 0, 23, "#fff"), _BACKS[back], scale=0.62))
    return "".join(shapes) + label(-23, -22, card.number, 11)


def _path(hops: int, length: int) -> str:
    gap = (WIDTH - 150) / length
    stones = (disc(44 + gap * n, 82, min(14, gap * 0.42), "#e9dfc8") for n in range(length))
    return "".join(stones) + at(44 + gap * hops, 62, _BACKS["raven"], scale=1.2)


def _tree(cherries: int) -> str:
    places = ((-24, -4), (-12, -24), (14, -24), (25, -2), (0, 4))[cherries:]
    fruit = (at(x, y, _BACKS["cherry"], scale=0.6) for x, y in places)
    return box(-8, 20, 16, 34, svg.BARK, 3) + disc(0, -8, 40, svg.LEAF) + "".join(fruit)


def _die(face: str | None) -> str:
    blank = box(-24, -24, 48, 48, "#f3dfb5", 10)
    if face == "sun":
        rays = path("M0-19V19M-19 0H19M-13-13L13 13M13-13L-13 13", stroke="#e08a12", stroke_width=3)
        return blank + rays + disc(0, 0, 11, svg.GOLD)
    return blank + (at(0, 0, _flower(face), scale=0.85) if face else "")


def _panel(view: GardenView) -> str:
    garden = view.scene
    notes = {"won": "Everyone wins!", "lost": "The raven wins"}
    shapes = [
        svg.panel(0, 0, 156, 3 * CELL - 8),
        label(78, 20, notes.get(garden.phase, f"Seat {garden.player}'s turn"), 14),
        at(78, 62, _die(garden.die)),
    ]
    for seat, cards in enumerate(garden.kept):
        y = 108 + 26 * seat
        shapes.append(label(10, y, f"Seat {seat}", 12, "start"))
        shapes += [at(68 + 18 * n, y, _BACKS["cherry"], scale=0.55) for n in range(len(cards))]
    return "".join(shapes)


def picture(view: GardenView, description: str) -> str:
    garden = view.scene
    cards = (
        at(48 + CELL * COLOURS.index(card.colour), 108 + CELL * card.number, _card(garden, card))
        for card in CARDS
    )
    left = view.options.path - garden.hops
    return svg.sheet(
        WIDTH,
        HEIGHT,
        description,
        at(WIDTH - 62, 64, _tree(garden.cherries)),
        _path(garden.hops, view.options.path),
        label(30, 116, f"Hops left: {left}", anchor="start"),
        *cards,
        at(388, 148, _panel(view)),
    )
