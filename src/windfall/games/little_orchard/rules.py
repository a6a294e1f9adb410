"""The rules of The Little Orchard."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from windfall.core.dealer import Pile, Stream
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.options import TurnOptions, option
from windfall.core.refusals import worded
from windfall.core.state import Chances, State
from windfall.core.steps import CHANCE, Notation, Step

COLOURS = ("red", "yellow", "blue", "white", "violet")
FACES = (*COLOURS, "sun")
BACKS = ("cherry", "raven", "sleeper")


class Card(NamedTuple):
    colour: str
    number: int


CARDS = tuple(Card(colour, number) for colour in COLOURS for number in (1, 2, 3))
FLIPS = {Step(f"flip {card.colour} {card.number}"): card for card in CARDS}
_SHOWS = {back: Step(f"show {back}") for back in BACKS}
_ROLLS = tuple((Step(f"roll {face}"), 1 / len(FACES)) for face in FACES)


@dataclass(frozen=True)
class LittleOrchardOptions(TurnOptions):
    path: int = option(6, range(2, 21))
    head_start: int = option(0, range(4))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.head_start >= self.path:
            raise BadOption(
                worded(
                    "options.headStart",
                    f"head_start must be below path, which is {self.path}",
                    path=self.path,
                )
            )


class Sighting(NamedTuple):
    card: Card
    back: str


class Garden(NamedTuple):
    """The whole position. Everyone has seen all of it, so it is also every seat's scene."""

    phase: Literal["roll", "flip", "show", "won", "lost"]
    player: int
    hops: int
    kept: tuple[tuple[Card, ...], ...]
    """The cherry cards in front of each seat."""
    seen: tuple[Sighting, ...] = ()
    """Each card that has been turned over, in the order first seen."""
    die: str | None = None
    turned: Card | None = None
    """The card turned over last."""

    @property
    def cherries(self) -> int:
        return sum(map(len, self.kept))

    def back(self, card: Card) -> str | None:
        """What is under this card, if it has been seen."""
        return next((back for seen, back in self.seen if seen == card), None)

    def found(self, colour: str) -> frozenset[str]:
        """The backs seen so far in this colour."""
        return frozenset(back for card, back in self.seen if card.colour == colour)


class LittleOrchard(State[LittleOrchardOptions, Garden, Garden]):
    __slots__ = ()

    game = "little-orchard"
    notation = Notation(
        rf"roll ({'|'.join(FACES)})|flip ({'|'.join(COLOURS)}) [1-3]|show ({'|'.join(BACKS)})",
        ("roll red", "flip red 2", "show cherry"),
    )

    def _opening(self) -> Garden:
        options = self._options
        return Garden("roll", options.first, options.head_start, ((),) * options.players)

    @property
    def turn(self) -> int | None:
        if self._at.phase in ("won", "lost"):
            return None
        return self._at.player if self._at.phase == "flip" else CHANCE

    @property
    def actor(self) -> int | None:
        return self._at.player if self._at.phase == "roll" else None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self._at.kept))

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(range(self._options.players)) if self._at.phase == "won" else ()

    @property
    def key(self) -> Hashable:
        at = self._at
        pending = at.die if at.phase == "flip" else at.turned if at.phase == "show" else None
        return self._options, at.phase, at.player, at.hops, self.scores, frozenset(at.seen), pending

    def legal(self) -> tuple[Step, ...]:
        at = self._at
        if at.phase != "flip":
            return tuple(step for step, _ in self.chances())
        gone = {card for cards in at.kept for card in cards}
        return tuple(
            step
            for step, card in FLIPS.items()
            if at.die in (card.colour, "sun") and card not in gone
        )

    def chances(self) -> Chances:
        at = self._at
        if at.phase == "roll":
            return _ROLLS
        if at.phase != "show" or at.turned is None:
            return ()
        known, found = at.back(at.turned), at.found(at.turned.colour)
        backs = [known] if known else [back for back in BACKS if back not in found]
        return tuple((_SHOWS[back], 1 / len(backs)) for back in backs)

    def scene(self, seat: int | None) -> Garden:
        return self._at

    def source(self) -> Pile | Stream:
        at = self._at
        if at.phase == "roll" or at.turned is None:
            return Stream("roll", len(self.line()) // 3)  # Every turn is three steps long.
        colour, number = at.turned
        seen = [(card.number - 1, _SHOWS[back]) for card, back in at.seen if card.colour == colour]
        return Pile(colour, tuple(_SHOWS.values()), tuple(seen), number - 1)

    def _advance(self, step: Step) -> Garden:
        at = self._at
        if step not in self.legal():
            raise IllegalStep(_why_not(at, step))
        if at.phase == "roll":
            return at._replace(phase="flip", die=step.words[0])
        if at.phase == "flip":
            return at._replace(phase="show", turned=FLIPS[step])
        return self._show(step.words[0])

    def _show(self, back: str) -> Garden:
        at = self._at
        assert at.turned is not None
        card = at.turned
        if at.back(card) is None:
            at = at._replace(seen=(*at.seen, Sighting(card, back)))
        if back == "cherry":
            kept = list(at.kept)
            kept[at.player] += (card,)
            at = at._replace(kept=tuple(kept))
        elif back == "raven":
            at = at._replace(hops=at.hops + 1)
        if at.cherries == len(COLOURS):
            return at._replace(phase="won")
        if at.hops == self._options.path:
            return at._replace(phase="lost")
        return at._replace(phase="roll", player=(at.player + 1) % self._options.players)


def _why_not(at: Garden, step: Step) -> str:
    if step.verb != at.phase:
        return {
            "roll": "the die must be rolled first",
            "flip": f"the die shows {at.die}: a card must be turned over now",
            "show": "the card that was turned over must show its back first",
        }[at.phase]
    if at.phase == "flip":
        card = FLIPS[step]
        if at.die not in (card.colour, "sun"):
            return f"the die shows {at.die}, so a {card.colour} flower cannot be turned over"
        return f"{card.colour} {card.number} has left the table: its cherries are in the basket"
    assert at.turned is not None
    if known := at.back(at.turned):
        return f"this card was seen before, and it hides the {known}"
    return f"the {at.turned.colour} {step.words[0]} is under another card"
