"""Result codes: a finished game in one short word. `docs/records.md` describes the format."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from windfall.core.dealer import Dealer
from windfall.core.records import Record
from windfall.core.seats import Marks
from windfall.core.spelling import Spelling
from windfall.core.steps import CHANCE, Step
from windfall.games.orchard.deals import SIZES, Deal
from windfall.games.orchard.deck import CARDS, DRAWS
from windfall.games.orchard.rules import Orchard, OrchardOptions

PREFIX, VERSION = "HRV", 2
SPELLINGS = {1: Spelling(length=30, prime=2**25 - 39), 2: Spelling(length=32, prime=2**25 - 39)}
SPACE = 2**125
"""More than there are games: see `docs/records.md`."""

_MIXER, _SHIFT = 0x13C6EF372FE94F82BE73980C0B9DB907, 0x0545F4914F6CDD1D2545F4914F6CDD1D
_GROUP = 8
_FLAGS = ("assisted", "undos", "practice", "known")
MOST_ATTEMPTS = 64


class Harvest(NamedTuple):
    """A finished game, and its deal."""

    game: Orchard
    deal: Deal | None
    """None if the game ended early, and nobody knows the cards that it never drew."""

    def record(self) -> Record:
        dealer = Dealer.fresh(tuple(DRAWS[card] for card in self.deal)) if self.deal else None
        return Record(Orchard.game, self.game.options.as_dict(), self.game.history, dealer=dealer)


@lru_cache(maxsize=16_384)
def _rank(step: Step) -> tuple[object, ...]:
    return step.verb, *map(int, re.findall(r"-?\d+", step))


def _in_order(state: Orchard) -> list[Step]:
    """The format's own order, so that the rules may list their steps as they like."""
    return sorted(state.legal(), key=_rank)


def _choices(game: Orchard, deal: Deal | None) -> Iterator[tuple[int, int]]:
    """Each choice that makes the game: which it was, and out of how many."""
    yield SIZES.index(game.options.cards), len(SIZES)
    for state, step in zip(game.line(), game.history, strict=False):
        steps = _in_order(state)
        yield steps.index(step), len(steps)
    scene = game.scene(0)
    if scene.to_draw:
        yield int(deal is not None), 2
        left = [card for card in CARDS if card not in scene.drawn]
        for card in (deal or ())[len(scene.drawn) :]:
            yield left.index(card), len(left)
            left.remove(card)


@lru_cache(maxsize=256)
def result_code(game: Orchard, deal: Deal | None, marks: Marks) -> str | None:
    """None unless the game is finished, and was played with what the box holds."""
    if game.turn is not None or game.options != OrchardOptions(cards=game.options.cards):
        return None
    number = 0
    for choice, choices in reversed(list(_choices(game, deal))):
        number = number * choices + choice
    said = sum(bool(getattr(marks, flag)) << bit for bit, flag in enumerate(_FLAGS))
    said += (min(marks.attempt, MOST_ATTEMPTS) - 1) << len(_FLAGS)
    letters = SPELLINGS[VERSION].write(said * SPACE + (number * _MIXER + _SHIFT) % SPACE)
    groups = (letters[n : n + _GROUP] for n in range(0, len(letters), _GROUP))
    return "-".join((f"{PREFIX}{VERSION}", *groups))


def marks_of(checked: int) -> Marks:
    """Those that a version 2 code's number holds above its game."""
    attempt, flags = divmod(checked // SPACE, 1 << len(_FLAGS))
    assisted, undos, practice, known = (flags >> bit & 1 for bit in range(len(_FLAGS)))
    return Marks(undos, bool(practice), bool(assisted), attempt + 1, bool(known))


def _pick(state: Orchard, choose: Callable[[int], int]) -> Step:
    """As from `_in_order`. Most turns have only placements, and those need not be listed."""
    if state.turn == 0:
        scene = state.scene(0)
        if scene.phase == "place" and scene.board.fits_cleanly(scene.hand):
            return scene.board.pick_placement(scene.hand, choose).step()
    steps = _in_order(state)
    return steps[choose(len(steps))]


@lru_cache(maxsize=1024)
def _opening(cards: int, draws: tuple[Step, ...]) -> Orchard:
    """All the games on one deal begin alike, so they share these states."""
    return _opening(cards, draws[:-1]).after(draws[-1]) if draws else Orchard.dealing(cards)


def replay(checked: int) -> Harvest | None:
    """The game that a code's number stands for, played by the rules. None if there is none."""
    number = (checked - _SHIFT) * pow(_MIXER, -1, SPACE) % SPACE

    def choose(choices: int) -> int:
        nonlocal number
        number, choice = divmod(number, choices)
        return choice

    cards, draws = SIZES[choose(len(SIZES))], tuple[Step, ...]()
    while (game := _opening(cards, draws)).turn == CHANCE:
        draws += (_pick(game, choose),)
    while game.turn is not None:
        game = game.after(_pick(game, choose))
    scene = game.scene(0)
    deal: Deal | None = None
    if not scene.to_draw or choose(2):
        left = [card for card in CARDS if card not in scene.drawn]
        deal = (*scene.drawn, *(left.pop(choose(len(left))) for _ in range(scene.to_draw)))
    return None if number else Harvest(game, deal)
