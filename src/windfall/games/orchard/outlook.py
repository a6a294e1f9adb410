"""What a step leads to, and what the cards still to be played could do there."""

from collections.abc import Iterator
from functools import cached_property

from windfall.core.steps import Step
from windfall.games.orchard.board import Board, Preview, Tree, preview
from windfall.games.orchard.deck import CARDS, Placement, Spot, read_spot
from windfall.games.orchard.rules import STOP, OrchardScene


def result(scene: OrchardScene, step: Step) -> tuple[Board, tuple[int, ...]]:
    """The board after a step, and what is left in the hand."""
    if step == STOP:
        return scene.board, ()
    if step.verb == "die":
        return scene.board.give_die(read_spot(step.words[0])), scene.hand
    placement = Placement.read(step)
    return scene.board.place(placement), tuple(c for c in scene.hand if c != placement.card)


def settled(board: Board) -> Iterator[Board]:
    """Each way to give out the last dice."""
    if not board.wanting:
        yield board
    for tree in board.wanting[:2]:
        yield from settled(board.give_die(tree.spot))


class Outlook:
    """The position after a step. Where a last die is still to be given, either tree may get it."""

    def __init__(self, scene: OrchardScene, step: Step) -> None:
        self.board, hand = result(scene, step)
        self._boards = list(settled(self.board))
        self.held = hand[0] if hand else None
        self.to_draw = 0 if step == STOP else scene.to_draw
        self.unseen = [card for card in CARDS if self.to_draw and card not in scene.drawn]
        self.to_play = len(hand) + self.to_draw
        self.gain = self._boards[0].score - next(settled(scene.board)).score
        changed = sorted(set(self.board.trees) - set(scene.trees))
        self.raised = [tree for tree in changed if tree.die]
        self.rotted = [tree for tree in changed if tree.rotten]

    def dice_left(self, fruit: str) -> int:
        return self._boards[0].dice_left(fruit)

    @cached_property
    def follow_up(self) -> Preview | None:
        """The held card's best placement, if it has one that scores."""
        previews = [
            preview(board, placement)
            for board in self._boards
            for placement in board.placements([self.held] if self.held else [])
        ]
        scoring = [each for each in previews if each.gain > 0]
        return max(scoring, key=lambda each: (each.gain, -len(each.rotted)), default=None)

    @cached_property
    def fits(self) -> dict[int, list[Preview]]:
        """For each card that could be laid next, what it could do without a token."""
        cards = [*self.unseen, *([self.held] if self.held else [])]
        fits: dict[int, list[Preview]] = {card: [] for card in cards}
        for board in self._boards:
            planted = {tree.spot for tree in board.trees}
            # With no rot, all placements that cover the same trees do the same.
            known: dict[frozenset[Spot], Preview] = {}
            for placement in board.placements(cards, clean=True):
                landing = placement.trees(board.pieces)
                covered = frozenset(spot for spot, _ in landing if spot in planted)
                if covered not in known:
                    known[covered] = preview(board, placement)
                fits[placement.card].append(known[covered])
        return fits

    def best_fits(self) -> list[Preview]:
        """The best that each unseen card could do without a token, if it fits at all."""
        fitting = (self.fits[card] for card in self.unseen)
        return [max(fits, key=lambda each: each.gain) for fits in fitting if fits]

    def growers(self, tree: Tree) -> list[int]:
        """The cards that could raise this tree's die next, without a token."""
        return [
            card
            for card, fits in self.fits.items()
            if any(raised.spot == tree.spot for each in fits for raised in each.raised)
        ]
