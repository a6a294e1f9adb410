"""The orchard on the table: where a card may go, and what it does there."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from windfall.core.errors import IllegalStep
from windfall.core.steps import Step
from windfall.games.orchard.deck import BOX, FRUITS, Face, Pieces, Placement, Spot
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
        return self.pieces.dice - [tree.fruit for tree in self.trees if tree.die].count(fruit)

    def placements(self, hand: Sequence[int]) -> Iterator[tuple[Placement, int]]:
        """Every legal placement of these cards, with the tokens that it needs."""
        if not self.trees:
            return
        sites, tokens, faces = _sites(self.trees), self.tokens_left, self.pieces.faces
        for rotations in ((0, 180), (90, 270)):
            for card in hand:
                for rotation in rotations:
                    for row, column, rot in sites.fitting(faces[card, rotation], tokens):
                        yield _placement((card, row, column, rotation)), rot

    def fits_cleanly(self, hand: Sequence[int]) -> bool:
        """Whether any card can be placed without a token."""
        return any(_sites(self.trees).count(self._faces(card), 0) for card in hand)

    def pick_placement(self, hand: Sequence[int], choose: Callable[[int], int]) -> Placement:
        """`choose` is told how many there are, and answers with a place in their sorted order.

        It takes a tenth of the time of listing them.
        """
        sites, tokens, (first, *others) = _sites(self.trees), self.tokens_left, sorted(hand)
        counts = {card: sites.count(self._faces(card), tokens) for card in (first, *others)}
        card, place = first, choose(sum(counts.values()))
        while place >= counts[card]:
            card, place = others.pop(0), place - counts[card]
        row, column, turns = sites.nth(self._faces(card), tokens, place)
        return Placement(card, row, column, 90 * turns)

    def _faces(self, card: int) -> list[Face]:
        faces = self.pieces.faces
        return [faces[card, rotation] for rotation in range(0, 360, 90)]

    def has_room(self, hand: Sequence[int]) -> bool:
        """Whether any card can be placed. With all its tokens, one can cover a corner alone."""
        if hand and self.pieces.tokens and not any(tree.rotten for tree in self.trees):
            return True
        return any(self.placements(hand))

    def place(self, placement: Placement) -> "Board":
        """The board with this card on it, its rot settled and its dice set."""
        trees: dict[Spot, Tree] = {(tree.row, tree.column): tree for tree in self.trees}
        self._check(trees, placement)
        bare = []
        for spot, fruit in placement.trees(self.pieces):
            under, tree = trees.get(spot), Tree(*spot, fruit)
            if under and under.fruit != fruit:
                tree = Tree(*spot, fruit, rotten=True)
            elif under and under.die:
                tree = Tree(*spot, fruit, NEXT_DIE[under.die])
            elif under:
                bare.append(tree)
            trees[spot] = tree
        # New dice are handed out last, so that one freed by rot serves the same card.
        board = Board(tuple(sorted(trees.values())), (), self.pieces)
        for fruit in FRUITS:
            if wanting := [tree for tree in bare if tree.fruit == fruit]:
                board = board._share_dice(wanting, board.dice_left(fruit))
        return board

    def _share_dice(self, wanting: list[Tree], dice: int) -> "Board":
        if dice >= len(wanting):
            return self._with_dice(wanting)
        return self._replace(wanting=(*self.wanting, *wanting)) if dice else self

    def _with_dice(self, chosen: Sequence[Tree]) -> "Board":
        trees = [tree._replace(die=1) if tree in chosen else tree for tree in self.trees]
        return Board(tuple(trees), self.wanting, self.pieces)

    def give_die(self, spot: Spot) -> "Board":
        """The board once the player has given a fruit's last die to this tree."""
        for tree in self.wanting:
            if tree.spot == spot:
                others = tuple(other for other in self.wanting if other.fruit != tree.fruit)
                return self._with_dice([tree])._replace(wanting=others)
        raise IllegalStep(f"no tree at {spot[0]},{spot[1]} is waiting for a die")

    def _check(self, trees: dict[Spot, Tree], placement: Placement) -> None:
        landing = placement.trees(self.pieces)
        covered = [(fruit, trees[spot]) for spot, fruit in landing if spot in trees]
        if trees and not covered:
            raise IllegalStep("a card must cover at least one tree of the orchard")
        for _, under in covered:
            if under.rotten:
                raise IllegalStep(
                    f"the rotten fruit at {under.row},{under.column} cannot be covered"
                )
        clashes = [(fruit, under.fruit) for fruit, under in covered if fruit != under.fruit]
        if len(clashes) > self.tokens_left:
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
_placement = partial(tuple.__new__, Placement)
"""Makes a placement in about half the time that its constructor takes."""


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
