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
            return tuple(DRAWS[card] for card in CARDS if card not in at.drawn)
        if at.phase == "die":
            return tuple(Step(f"die {tree.row},{tree.column}") for tree in at.board.wanting)
        if at.phase == "over":
            return ()
        placements = list(at.board.placements(at.hand))
        steps = tuple([placement.step() for placement, _ in placements])
        return (*steps, STOP) if all(rot for _, rot in placements) else steps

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
        at = self._at
        match at.phase, step.verb:
            case "draw", "draw":
                return self._settle(_draw(at, int(step.words[0])))
            case "place", "place":
                return self._settle(_place(at, Placement.read(step)))
            case "die", "die":
                return self._settle(at._replace(board=at.board.give_die(read_spot(step.words[0]))))
            case "place", "stop":
                if STOP not in self.legal():
                    raise IllegalStep("you cannot stop while a card fits without a rotten fruit")
                return at._replace(phase="over")
            case "draw", _:
                raise IllegalStep("a card must be drawn first")
            case "die", _:
                raise IllegalStep("first choose which tree gets the last die")
            case _:
                raise IllegalStep("a card from the hand must be placed now")

    def _settle(self, at: Position) -> Position:
        """Work out what comes next."""
        if at.board.wanting:
            return at._replace(phase="die")
        if len(at.hand) < HAND and len(at.drawn) < self._options.cards:
            return at._replace(phase="draw")
        return at._replace(phase="place" if at.board.has_room(at.hand) else "over")


def _draw(at: Position, card: int) -> Position:
    if card in at.drawn:
        raise IllegalStep(f"card {card} has already been drawn")
    at = at._replace(hand=(*at.hand, card), drawn=(*at.drawn, card))
    return at if at.laid else _place(at, Placement(card, 0, 0, 0))


def _place(at: Position, placement: Placement) -> Position:
    if placement.card not in at.hand:
        held = " and ".join(map(str, at.hand))
        raise IllegalStep(f"card {placement.card} is not in the hand, which holds {held}")
    return at._replace(
        board=at.board.place(placement),
        laid=(*at.laid, placement),
        hand=tuple(card for card in at.hand if card != placement.card),
    )
