"""The rules of Orchard: the order of drawing, placing and setting dice."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from windfall.core.dealer import Pile
from windfall.core.errors import IllegalStep
from windfall.core.options import Options, option, text_option
from windfall.core.state import Chances, State, View
from windfall.core.steps import CHANCE, Notation, Step
from windfall.games.orchard.board import Board, Tree
from windfall.games.orchard.deck import BOX, CARDS, DRAWS, FRUITS, Pieces, Placement, read_spot
from windfall.games.orchard.deck_text import read_deck

HAND = 2
STOP = Step("stop")
GRADES = (
    "Pal-tree",
    "Forget-apple",
    "Satisfac-tree",
    "Remark-apple",
    "Tree-mendous",
    "Plum-believable",
    "Close to Pear-fect",
    "Almost imposs-apple",
)
MEAN_OPTIMUM = {3: 6.7, 4: 12.2, 5: 18.7, 6: 25.9, 7: 33.5, 8: 41.3, 9: 49.3}
"""For each length of game, as `scripts/short_grades.py` measures it."""

Phase = Literal["draw", "place", "die", "over"]
Cards = tuple[int, ...]


def grade(score: int, cards: int = 9) -> int:
    """The score's place in `GRADES`: the second starts at 25, and each spans five points.

    A short game counts as the nine-card score that is the same share of the mean optimum.
    """
    scaled = round(score * MEAN_OPTIMUM[9] / MEAN_OPTIMUM[cards])
    return min(max((scaled - 20) // 5, 0), len(GRADES) - 1)


@dataclass(frozen=True)
class OrchardOptions(Options):
    cards: int = option(9, range(3, 10))
    deck: str = text_option(BOX.deck, read_deck)
    dice: int = option(BOX.dice, range(1, 10))
    tokens: int = option(BOX.tokens, range(BOX.tokens + 1))

    sparse = Pieces._fields

    @property
    def pieces(self) -> Pieces:
        return Pieces(self.deck, self.dice, self.tokens)


class Position(NamedTuple):
    phase: Phase = "draw"
    board: Board = Board()
    laid: tuple[Placement, ...] = ()
    hand: tuple[int, ...] = ()
    drawn: tuple[int, ...] = ()


class OrchardScene(NamedTuple):
    phase: Phase
    trees: tuple[Tree, ...]
    wanting: tuple[Tree, ...]
    laid: tuple[Placement, ...]
    hand: tuple[int, ...]
    drawn: tuple[int, ...]
    to_draw: int
    dice_left: tuple[int, ...]
    """For apples, pears and plums."""
    tokens_left: int
    score: int
    pieces: Pieces = BOX

    @property
    def board(self) -> Board:
        return Board(self.trees, self.wanting, self.pieces)


# Answers leave out the box's pieces. In the class's body, mypy would take this for a field.
OrchardScene.sparse = ("pieces",)  # type: ignore[attr-defined]

OrchardView = View[OrchardOptions, OrchardScene]

_CARD = "([1-9]|1[0-8])"
_SPOT = "(0|-?[1-9][0-9]{0,5}),(0|-?[1-9][0-9]{0,5})"


class Orchard(State[OrchardOptions, Position, OrchardScene]):
    __slots__ = ()

    game = "orchard"
    notation = Notation(
        f"draw {_CARD}|place {_CARD} {_SPOT} (0|90|180|270)|die {_SPOT}|stop",
        ("draw 7", "place 14 1,-2 270", "die 2,0", "stop"),
    )

    @classmethod
    def dealing(cls, cards: int, pieces: Pieces = BOX) -> "Orchard":
        return cls(OrchardOptions(cards, *pieces))

    def _opening(self) -> Position:
        return Position(board=Board(pieces=self._options.pieces))

    @property
    def turn(self) -> int | None:
        if self._at.phase == "over":
            return None
        return CHANCE if self._at.phase == "draw" else 0

    @property
    def scores(self) -> tuple[int, ...]:
        return (self._at.board.score,)

    @property
    def key(self) -> Hashable:
        at = self._at
        return self._options, at.phase, at.board, frozenset(at.hand), frozenset(at.drawn)

    def legal(self) -> tuple[Step, ...]:
        at = self._at
        if at.phase == "draw":
            return tuple([DRAWS[card] for card in CARDS if card not in at.drawn])
        if at.phase == "die":
            return tuple(Step(f"die {tree.row},{tree.column}") for tree in at.board.wanting)
        if at.phase == "over":
            return ()
        steps = at.board.steps(at.hand)
        return tuple(steps) if at.board.fits_cleanly(at.hand) else (*steps, STOP)

    def chances(self) -> Chances:
        draws = self.legal() if self._at.phase == "draw" else ()
        return tuple((step, 1 / len(draws)) for step in draws)

    def scene(self, seat: int | None) -> OrchardScene:
        phase, board, laid, hand, drawn = self._at
        return OrchardScene(
            phase,
            board.trees,
            board.wanting,
            laid,
            hand,
            drawn,
            to_draw=self._options.cards - len(drawn),
            dice_left=tuple(map(board.dice_left, FRUITS)),
            tokens_left=board.tokens_left,
            score=board.score,
            pieces=board.pieces,
        )

    def source(self) -> Pile:
        seen = tuple(enumerate([DRAWS[card] for card in self._at.drawn]))
        return Pile("deck", tuple(DRAWS.values()), seen, len(seen))

    def _advance(self, step: Step) -> Position:
        phase, board, laid, hand, drawn = at = self._at
        match phase, step.verb:
            case "draw", "draw":
                card = int(step.words[0])
                if card in drawn:
                    raise IllegalStep(f"card {card} has already been drawn")
                if laid:
                    return self._settle(board, laid, (*hand, card), (*drawn, card))
                first = Placement(card, 0, 0, 0)
                return self._settle(board.place(first), (first,), (), (card,))
            case "place", "place":
                placement = Placement.read(step)
                kept = _without(hand, placement.card)
                return self._settle(board.place(placement), (*laid, placement), kept, drawn)
            case "die", "die":
                return self._settle(board.give_die(read_spot(step.words[0])), laid, hand, drawn)
            case "place", "stop":
                if board.fits_cleanly(hand):
                    raise IllegalStep("you cannot stop while a card fits without a rotten fruit")
                return at._replace(phase="over")
            case "draw", _:
                raise IllegalStep("a card must be drawn first")
            case "die", _:
                raise IllegalStep("first choose which tree gets the last die")
            case _:
                raise IllegalStep("a card from the hand must be placed now")

    def _settle(
        self, board: Board, laid: tuple[Placement, ...], hand: Cards, drawn: Cards
    ) -> Position:
        """Work out what comes next."""
        phase: Phase
        if board.wanting:
            phase = "die"
        elif len(hand) < HAND and len(drawn) < self._options.cards:
            phase = "draw"
        else:
            phase = "place" if board.has_room(hand) else "over"
        return Position(phase, board, laid, hand, drawn)


def _without(hand: Cards, card: int) -> Cards:
    if card not in hand:
        held = " and ".join(map(str, hand))
        raise IllegalStep(f"card {card} is not in the hand, which holds {held}")
    return tuple([each for each in hand if each != card])
