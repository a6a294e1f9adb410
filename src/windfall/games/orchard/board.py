"""The orchard on the table: where a card may go, and what it does there."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from windfall.core.errors import IllegalStep
from windfall.core.steps import Step
from windfall.games.orchard.deck import (
    BOX,
    FRUITS,
    ROTATIONS,
    Face,
    Pieces,
    Placement,
    Spot,
    place_steps,
)
from windfall.games.orchard.sites import Sites

DICE_PER_FRUIT = BOX.dice
TOKENS = BOX.tokens
"""The box's, and the most that a game may have."""
TOKEN_COST = 3
NEXT_DIE = {0: 1, 1: 3, 3: 6, 6: 10, 10: 10}


class Tree(NamedTuple):
    row: int
    column: int
    fruit: str
    die: int = 0
    """The value of the die on it, or 0 if it is bare."""
    rotten: bool = False

    @property
    def spot(self) -> Spot:
        return self.row, self.column


class Board(NamedTuple):
    trees: tuple[Tree, ...] = ()
    """The top tree on each spot, sorted."""
    wanting: tuple[Tree, ...] = ()
    """Pairs of bare trees that both want their fruit's last die."""
    pieces: Pieces = BOX

    @property
    def tokens_left(self) -> int:
        return self.pieces.tokens - sum([tree.rotten for tree in self.trees])

    @property
    def score(self) -> int:
        return sum([tree.die - TOKEN_COST * tree.rotten for tree in self.trees])

    def dice_left(self, fruit: str) -> int:
        return self.pieces.dice - _dice_on(self.trees, fruit)

    def placements(self, hand: Sequence[int], clean: bool = False) -> Iterator[Placement]:
        """Every legal placement of these cards, or only the `clean` ones, which need no token."""
        if not self.trees:
            return
        sites, tokens = _sites(self.trees), 0 if clean else self.tokens_left
        for card, rotation, face in self._ways(hand):
            for row, column in sites.spots(face, tokens):
                yield Placement(card, row, column, rotation)

    def steps(self, hand: Sequence[int]) -> list[Step]:
        """The legal placements as steps, in half the time that it takes to ask each for its own."""
        sites, tokens, steps = _sites(self.trees), self.tokens_left, list[Step]()
        for card, rotation, face in self._ways(hand):
            steps += place_steps(card, rotation, sites.spots(face, tokens))
        return steps

    def _ways(self, hand: Sequence[int]) -> Iterator[tuple[int, int, Face]]:
        """Each card in each rotation, the upright ones first. Seeded bots rely on this order."""
        faces = self.pieces.faces
        for rotations in ((0, 180), (90, 270)):
            for card in hand:
                for rotation in rotations:
                    yield card, rotation, faces[card, rotation]

    def has_room(self, hand: Sequence[int]) -> bool:
        """Whether any card can be placed. With all its tokens, one can cover a corner alone."""
        tokens = self.tokens_left
        return bool(hand) if 0 < tokens == self.pieces.tokens else self._fits(hand, tokens)

    def fits_cleanly(self, hand: Sequence[int]) -> bool:
        """Whether any card can be placed without a token."""
        return self._fits(hand, 0)

    def _fits(self, hand: Sequence[int], tokens: int) -> bool:
        sites = _sites(self.trees)
        return any(sites.count(face, tokens) for _, _, face in self._ways(hand))

    def pick_placement(self, hand: Sequence[int], choose: Callable[[int], int]) -> Placement:
        """`choose` is told how many there are, and answers with a place in their sorted order.

        It takes a fraction of the time of listing and sorting them.
        """
        sites, tokens, counts = _sites(self.trees), self.tokens_left, dict.fromkeys(sorted(hand), 0)
        for card, _, face in self._ways(hand):
            counts[card] += sites.count(face, tokens)
        (card, *others), place = counts, choose(sum(counts.values()))
        while place >= counts[card]:
            card, place = others.pop(0), place - counts[card]
        faces = self.pieces.faces
        row, column, turns = sites.nth([faces[card, each] for each in ROTATIONS], tokens, place)
        return Placement(card, row, column, ROTATIONS[turns])

    def place(self, placement: Placement) -> "Board":
        """The board with this card on it, its rot settled and its dice set."""
        trees: dict[Spot, Tree] = {(tree.row, tree.column): tree for tree in self.trees}
        landing = placement.trees(self.pieces)
        self._check([(fruit, trees[spot]) for spot, fruit in landing if spot in trees])
        bare: dict[str, list[Spot]] = {}
        for spot, fruit in landing:
            under, die, rotten = trees.get(spot), 0, False
            if under and under.fruit != fruit:
                rotten = True
            elif under and under.die:
                die = NEXT_DIE[under.die]
            elif under:
                bare.setdefault(fruit, []).append(spot)
            trees[spot] = Tree(*spot, fruit, die, rotten)
        # New dice are handed out last, so that one freed by rot serves the same card.
        wanting: list[Tree] = []
        for fruit in filter(bare.__contains__, FRUITS):
            dice = self.pieces.dice - _dice_on(trees.values(), fruit)
            if dice >= len(bare[fruit]):
                trees |= {spot: Tree(*spot, fruit, 1) for spot in bare[fruit]}
            elif dice:
                wanting += [trees[spot] for spot in bare[fruit]]
        return Board(tuple(sorted(trees.values())), tuple(wanting), self.pieces)

    def give_die(self, spot: Spot) -> "Board":
        """The board once the player has given a fruit's last die to this tree."""
        for chosen in self.wanting:
            if chosen.spot == spot:
                trees = [tree._replace(die=1) if tree == chosen else tree for tree in self.trees]
                others = [other for other in self.wanting if other.fruit != chosen.fruit]
                return Board(tuple(trees), tuple(others), self.pieces)
        raise IllegalStep(f"no tree at {spot[0]},{spot[1]} is waiting for a die")

    def _check(self, covered: list[tuple[str, Tree]]) -> None:
        """`covered` has each of a card's fruit that would land on a tree, with that tree."""
        if self.trees and not covered:
            raise IllegalStep("a card must cover at least one tree of the orchard")
        for _, under in covered:
            if under.rotten:
                raise IllegalStep(
                    f"the rotten fruit at {under.row},{under.column} cannot be covered"
                )
        clashes = [(fruit, under.fruit) for fruit, under in covered if fruit != under.fruit]
        if clashes and len(clashes) > self.tokens_left:
            top, bottom = map(_a, clashes[0])
            none_left = (
                "this game has no rotten fruit",
                "the one rotten fruit is used",
                "both rotten fruit are used",
            )
            reason = (
                none_left[self.pieces.tokens],
                f"{len(clashes)} trees would rot, and only one rotten fruit is left",
                f"{len(clashes)} trees would rot, and there are only two rotten fruit",
            )[self.tokens_left]
            raise IllegalStep(f"{top} cannot cover {bottom}: {reason}")


_sites = lru_cache(maxsize=4)(Sites)
"""One orchard is asked whether it has room, and then where."""


def _dice_on(trees: Iterable[Tree], fruit: str) -> int:
    return [tree.fruit for tree in trees if tree.die].count(fruit)


def _a(fruit: str) -> str:
    return f"an {fruit}" if fruit == "apple" else f"a {fruit}"


class Preview(NamedTuple):
    """What a placement would do."""

    gain: int
    raised: tuple[Tree, ...]
    """Trees that would get a die or a higher one."""
    rotted: tuple[Tree, ...]
    wanting: tuple[Tree, ...]


def preview(board: Board, placement: Placement) -> Preview:
    after = board.place(placement)
    changed = sorted(set(after.trees) - set(board.trees))
    return Preview(
        # One tree of each waiting pair is sure to get its die.
        gain=after.score + len(after.wanting) // 2 - board.score,
        raised=tuple(tree for tree in changed if tree.die),
        rotted=tuple(tree for tree in changed if tree.rotten),
        wanting=after.wanting,
    )


def previews(board: Board, steps: Iterable[Step]) -> dict[Step, Preview]:
    return {step: preview(board, Placement.read(step)) for step in steps if step.verb == "place"}
