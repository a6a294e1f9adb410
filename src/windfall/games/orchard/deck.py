"""Orchard's pieces: eighteen cards, what each looks like in each rotation, dice and tokens."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from windfall.core.steps import Step

Spot = tuple[int, int]
"""A row and a column. Rows grow downward."""

FRUITS = ("apple", "pear", "plum")
LETTERS = dict(zip(FRUITS, "APU", strict=True))
ROTATIONS = (0, 90, 180, 270)

# Top row to bottom row, with the card's number upright.
_LAYOUTS = """
    UA/AU/PP AU/AU/PP UA/PP/AU AU/PP/AU AP/UU/PA PA/UU/PA
    PA/PU/AU PA/UP/AU UP/UA/PA UP/AU/PA UU/AP/PA UU/AP/AP
    AU/AP/UP AU/PA/UP PU/AA/UP UP/AA/UP AA/PU/UP AA/PU/PU
"""

Face = tuple[tuple[str, ...], ...]
"""A card's fruit, row by row."""


Faces = Mapping[tuple[int, int], Face]
"""Each card's face after each clockwise rotation."""


@lru_cache(maxsize=64)
def _faces(deck: str) -> Faces:
    fruit = {letter: name for name, letter in LETTERS.items()}
    faces = {}
    for card, layout in enumerate(deck.split(), 1):
        face = tuple(tuple(fruit[letter] for letter in row) for row in layout.split("/"))
        for rotation in ROTATIONS:
            faces[card, rotation] = face
            face = tuple(zip(*reversed(face), strict=True))
    return faces


class Pieces(NamedTuple):
    """What a game is played with: the box's own, unless a designer has changed them."""

    deck: str = " ".join(_LAYOUTS.split())
    dice: int = 5
    """Of each fruit."""
    tokens: int = 2

    @property
    def faces(self) -> Faces:
        return _faces(self.deck)


BOX = Pieces()
FACES = BOX.faces
"""The box's faces. A game's own are in its `pieces`."""

CARDS = tuple(sorted({card for card, _ in FACES}))
DRAWS = {card: Step(f"draw {card}") for card in CARDS}


class Placement(NamedTuple):
    """A card, turned clockwise, with its top left tree at `row` and `column`."""

    card: int
    row: int
    column: int
    turn: int
    """Its rotation in degrees. Scenes and the server's answers give it under this name."""

    @classmethod
    def read(cls, step: Step) -> "Placement":
        card, spot, rotation = step.words
        return cls(int(card), *read_spot(spot), int(rotation))

    def step(self) -> Step:
        return place_steps(self.card, self.turn, [(self.row, self.column)])[0]

    def trees(self, pieces: Pieces = BOX) -> list[tuple[Spot, str]]:
        """Where each of the six trees lands, and its fruit."""
        card, top, left, rotation = self
        return [
            ((top + down, left + across), fruit)
            for down, row in enumerate(pieces.faces[card, rotation])
            for across, fruit in enumerate(row)
        ]


def place_steps(card: int, rotation: int, spots: Iterable[Spot]) -> list[Step]:
    before, after = f"place {card} ", f" {rotation}"
    return [Step(f"{before}{row},{column}{after}") for row, column in spots]


def read_spot(text: str) -> Spot:
    row, column = text.split(",")
    return int(row), int(column)
