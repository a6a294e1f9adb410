"""Why one step is better than another, in a fact that a player can check on the table.

Each finder yields the facts of its kind that favour the better step, with a rough worth in
points. The worth only chooses which true fact to tell, and is never shown.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from windfall.core.steps import Step
from windfall.games.orchard.board import NEXT_DIE, Tree
from windfall.games.orchard.deck import FRUITS, Spot
from windfall.games.orchard.outlook import Outlook
from windfall.games.orchard.rules import OrchardView

ReasonKind = Literal["points", "token", "rot", "held", "reach", "dice", "fit", "none"]

LEAST_WORTH = 0.25
"""A smaller edge is true, but explains nothing."""
FEW_DICE = 1
MOST_MARKED = 3


class TreeSpot(NamedTuple):
    row: int
    column: int


class Reason(NamedTuple):
    kind: ReasonKind
    values: dict[str, int | str]
    """What its sentence needs. `other` is always the worse step's figure."""
    trees: tuple[TreeSpot, ...]
    """The trees that it is about, as they stand after the better step."""


_Facts = Iterator[tuple[float, Reason]]


def _reason(kind: ReasonKind, trees: Iterable[Tree], **values: int | str) -> Reason:
    return Reason(kind, values, tuple(sorted(TreeSpot(*tree.spot) for tree in trees)))


def _points(better: Outlook, worse: Outlook) -> _Facts:
    """It scores more now, and perhaps does so in spite of a token."""
    if (edge := better.gain - worse.gain) <= 0:
        return
    if len(better.rotted) > len(worse.rotted):
        trees, count = [*better.raised, *better.rotted], len(better.rotted)
        yield edge, _reason("token", trees, count=count, gain=better.gain, other=worse.gain)
    else:
        trees = [*better.raised, *better.board.wanting]
        yield edge, _reason("points", trees, gain=better.gain, other=worse.gain)


def _rot(better: Outlook, worse: Outlook) -> _Facts:
    """It saves a token, which is worth more the longer the game has to run."""
    if (saved := len(worse.rotted) - len(better.rotted)) > 0 and better.to_play:
        spoiled = {tree.spot for tree in worse.rotted}
        trees = [tree for tree in better.board.trees if tree.spot in spoiled and not tree.rotten]
        count, other = better.board.tokens_left, worse.board.tokens_left
        yield saved * 0.5 * better.to_play, _reason("rot", trees, count=count, other=other)


def _held(better: Outlook, worse: Outlook) -> _Facts:
    """The card left in the hand scores more next, by more than is given up now."""
    if not (better.held and better.follow_up):
        return
    gain, other = better.follow_up.gain, worse.follow_up.gain if worse.follow_up else 0
    edge = gain - other - max(worse.gain - better.gain, 0)
    if edge > 0:
        trees = [*better.follow_up.raised, *better.follow_up.wanting]
        reason = _reason("held", trees, card=better.held, gain=gain, other=other)
        # While there are cards to draw, the held one may not be the next to be laid.
        yield edge * (0.6 if better.to_draw else 1), reason


def _reach(better: Outlook, worse: Outlook) -> _Facts:
    """A die that both steps leave as it is can be raised by more of the cards."""
    for tree in sorted(set(better.board.trees) & set(worse.board.trees)):
        if tree.die and (growth := NEXT_DIE[tree.die] - tree.die):
            count, other = len(better.growers(tree)), len(worse.growers(tree))
            if count > 2 * other:
                values = {"die": tree.die, "count": count, "other": other}
                worth = 0.7 * growth * (count - other) / len(better.fits)
                yield worth, _reason("reach", [tree], fruit=tree.fruit, **values)


def _dice(better: Outlook, worse: Outlook) -> _Facts:
    """The worse step all but uses up one fruit's dice, with cards still to be played."""
    for fruit in FRUITS:
        count, other = better.dice_left(fruit), worse.dice_left(fruit)
        if other <= FEW_DICE and count > other:
            trees = [tree for tree in better.board.trees if tree.die and tree.fruit == fruit]
            worth = (count - other) * min(better.to_play, 4) * (0.15 if other else 0.25)
            yield worth, _reason("dice", trees, fruit=fruit, count=count, other=other)


def _fit(better: Outlook, worse: Outlook) -> _Facts:
    """More of the unseen cards would score well next. The bar is set where they differ most."""
    ours, theirs = better.best_fits(), worse.best_fits()

    def counts(least: int) -> list[int]:
        return [sum(each.gain >= least for each in fits) for fits in (ours, theirs)]

    edge = sum(each.gain for each in ours) - sum(each.gain for each in theirs)
    if edge <= 0:
        return
    bars = sorted({each.gain for each in ours if each.gain}, reverse=True)
    gain = max(bars, key=lambda least: counts(least)[0] - counts(least)[1])
    (count, other), unseen = counts(gain), len(better.unseen)
    used: Counter[Spot] = Counter(
        tree.spot for each in ours if each.gain >= gain for tree in (*each.raised, *each.wanting)
    )
    spots = dict(used.most_common(MOST_MARKED))
    trees = [tree for tree in better.board.trees if tree.spot in spots]
    yield edge / unseen, _reason("fit", trees, count=count, other=other, unseen=unseen, gain=gain)


def explain(view: OrchardView, step: Step, other: Step) -> Reason:
    """Why `step` is better than `other`. Both must be legal. Its kind is "none" if nothing fits."""
    better, worse = Outlook(view.scene, step), Outlook(view.scene, other)
    facts = [
        fact
        for find in (_points, _rot, _held, _reach, _dice, _fit)
        for fact in find(better, worse)
        if fact[0] >= LEAST_WORTH
    ]
    return max(facts, key=lambda fact: fact[0])[1] if facts else Reason("none", {}, ())
