"""The rules of Save Your Acorns: what is legal, who sees what, and who wins."""

from bisect import bisect
from collections.abc import Hashable, Sequence
from functools import lru_cache
from operator import add
from random import Random
from typing import NamedTuple

from windfall.core.dealer import Pile, Stream
from windfall.core.errors import IllegalStep
from windfall.core.state import Chances, State, View
from windfall.core.steps import CHANCE, Notation, Step
from windfall.games.acorns import turns
from windfall.games.acorns.cards import KINDS, MONKEY, VALUES, Cards, name, worth
from windfall.games.acorns.guess import Evidence, guess_history
from windfall.games.acorns.turns import DRAWING, AcornsOptions, Phase, Position, neighbour

_STEPS = {
    verb: {card: Step(f"{verb} {card}") for card in cards}
    for verb, cards in (("draw", KINDS), ("take", KINDS), ("save", VALUES), ("give", VALUES))
}
_STEPS["eat"] = {card: Step(f"{'eat' if card in VALUES else 'play'} {card}") for card in KINDS}
CARD_OF = {step: card for steps in _STEPS.values() for card, step in steps.items()}


class AcornsScene(NamedTuple):
    phase: Phase
    player: int
    waiting: tuple[int, ...]
    hand: Cards | None
    """This seat's own cards. An onlooker has none."""
    hand_sizes: tuple[int, ...]
    saved: tuple[Cards, ...]
    savings: tuple[int, ...]
    """What each seat's saved cards are worth, with any head start."""
    discards: Cards
    tree_size: int
    caught: int | None
    """The seat that had to show the Monkey when the game ended."""


AcornsView = View[AcornsOptions, AcornsScene]


@lru_cache(maxsize=8192)
def _steps(verb: str, cards: Cards) -> tuple[Step, ...]:
    return tuple([step for card, step in _STEPS[verb].items() if card in cards])


def _odds(verb: str, cards: Cards) -> Chances:
    """The cards are sorted, so each kind is one run."""
    steps, size, odds, start = _STEPS[verb], len(cards), [], 0
    while start < size:
        end = bisect(cards, cards[start], start)
        odds.append((steps[cards[start]], (end - start) / size))
        start = end
    return tuple(odds)


_hand_odds = lru_cache(maxsize=1024)(_odds)


def legal_steps(at: Position) -> tuple[Step, ...]:
    phase = at.phase
    if phase in DRAWING:
        return _steps("draw", at.tree)
    if phase == "save":
        return _steps("save", at.hands[at.player])
    if phase == "eat":
        return _steps("eat", turns.edible(at.hands[at.player], at.began_with_two))
    if phase == "share":
        return _steps("take", at.hands[neighbour(at)])
    return _steps("give", at.saved[at.waiting[0]]) if phase == "give" else ()


def caught(at: Position) -> int | None:
    """The seat that ended the game with the Monkey in hand."""
    if at.phase != "over":
        return None
    return next((seat for seat, hand in enumerate(at.hands) if MONKEY in hand), None)


def savings(options: AcornsOptions, at: Position) -> tuple[int, ...]:
    jars = map(worth, at.saved)
    return tuple(map(add, options.head_starts, jars) if options.fair_start else jars)


def scores(options: AcornsOptions, at: Position) -> tuple[int, ...]:
    jars, loser = savings(options, at), caught(at)
    return jars if loser is None else (*jars[:loser], 0, *jars[loser + 1 :])


class Acorns(State[AcornsOptions, Position, AcornsScene]):
    __slots__ = ()

    game = "acorns"
    notation = Notation("|".join(CARD_OF), ("save 5", "eat 1", "play bear", "give 2"))

    def _opening(self) -> Position:
        return turns.opening(self._options)

    @property
    def position(self) -> Position:
        """Where every card is, secrets included."""
        return self._at

    @property
    def turn(self) -> int | None:
        phase = self._at.phase
        if phase == "save" or phase == "eat":
            return self._at.player
        if phase == "give":
            return self._at.waiting[0]
        return None if phase == "over" else CHANCE

    @property
    def actor(self) -> int | None:
        return self._at.player if self._at.phase in ("share", "collect", "refill") else None

    @property
    def scores(self) -> tuple[int, ...]:
        return scores(self._options, self._at)

    @property
    def winners(self) -> tuple[int, ...]:
        if self._at.phase != "over":
            return ()
        final, favoured = self.scores, self._options.wins_ties
        best = tuple(seat for seat, score in enumerate(final) if score == max(final))
        return (favoured,) if favoured is not None and favoured in best else best

    @property
    def key(self) -> Hashable:
        saved = tuple(tuple(sorted(pile)) for pile in self._at.saved)
        return self._options, self._at._replace(saved=saved, discards=())

    def legal(self) -> tuple[Step, ...]:
        return legal_steps(self._at)

    def chances(self) -> Chances:
        at = self._at
        if at.phase in DRAWING:
            return _odds("draw", at.tree)
        return _hand_odds("take", at.hands[neighbour(at)]) if at.phase == "share" else ()

    def scene(self, seat: int | None) -> AcornsScene:
        at = self._at
        # That a hand holds no acorn to save is its owner's secret until they play.
        secretly_skipping = seat != at.player and self._skips_save()
        return AcornsScene(
            "save" if secretly_skipping else at.phase,
            at.player,
            at.waiting,
            None if seat is None else at.hands[seat],
            tuple(map(len, at.hands)),
            at.saved,
            savings(self._options, at),
            at.discards,
            len(at.tree),
            caught(at),
        )

    def _skips_save(self) -> bool:
        at = self._at
        return at.phase == "eat" and self._last.verb != "save" and len(at.hands[at.player]) > 1

    def source(self) -> Pile | Stream:
        """It goes on from the last source that was asked for, so it seldom looks far back."""
        self._source = self._takes() if self._at.phase == "share" else self._pile()
        return self._source

    def _takes(self) -> Stream:
        state, newer = self, 0
        while not isinstance(state._source, Stream):
            if state._previous is None:
                return Stream("take", newer)
            state = state._previous
            newer += state._at.phase == "share"
        return Stream("take", state._source.number + newer)

    def _pile(self) -> Pile:
        # The deal comes from the acorns alone. What is left is shuffled again as the tree.
        dealing = self._at.phase == "deal"
        state = self
        newer: list[Step] = []
        while not isinstance(pile := state._source, Pile):
            before = state._previous
            if before is None or (before._at.phase == "deal") != dealing:
                cards = tuple([_STEPS["draw"][card] for card in state._at.tree])
                pile = Pile("deal" if dealing else "tree", cards, (), 0)
                break
            if before._at.phase in DRAWING:
                newer.append(state._last)
            state = before
        seen = pile.seen + tuple(enumerate(reversed(newer), pile.place))
        return Pile(pile.name, pile.cards, seen, len(seen))

    @classmethod
    def unmask(cls, view: AcornsView, rng: Random) -> Sequence[Step]:
        over = view.turn is None
        return guess_history(Evidence(view.options, view.history, over, view.scene.caught), rng)

    def _shows_next_step(self, seat: int | None) -> bool:
        at = self._at
        if at.phase in DRAWING:
            return seat == at.waiting[0]
        return at.phase != "share" or seat in (at.player, neighbour(at))

    def _advance(self, step: Step) -> Position:
        at, card = self._at, CARD_OF[step]
        if at.phase in DRAWING:  # Trees seldom repeat, so listing their steps would miss the cache.
            allowed = step == _STEPS["draw"][card] and card in at.tree
        else:
            allowed = step in legal_steps(at)
        if not allowed:
            raise IllegalStep(self._why_not(step))
        return turns.advance(self._options, at, card)

    def _why_not(self, step: Step) -> str:
        at, card = self._at, CARD_OF[step]
        verb = "eat" if step.verb == "play" else step.verb
        if verb != self.legal()[0].verb.replace("play", "eat"):
            if verb == "save" and self._skips_save():
                return "there is no acorn to save: play a special card"
            return _NOW[at.phase]
        if verb == "draw":
            return f"the tree does not hold {name(card)}"
        if verb == "take":
            return f"the next squirrel does not hold {name(card)}"
        if verb == "give":
            return f"the Bear takes a saved card, and this squirrel has not saved {name(card)}"
        if card not in at.hands[at.player]:
            return f"this squirrel does not hold {name(card)}"
        if at.began_with_two and MONKEY in at.hands[at.player]:
            return "the Monkey must be played: the turn began with only two cards"
        return "with Grandpa or a Bear in hand, a special card is played in place of eating"


_NOW = {
    "deal": "the cards are still being dealt",
    "save": "it is time to Save an acorn card",
    "eat": "it is time to Eat, or to play a special card",
    "grandpa": "Grandpa is still handing out cards from the tree",
    "give": "the Bear is waiting to be given a saved card",
    "share": "it is time to Share: take a card from the next squirrel",
    "collect": "it is time to Collect a card from the tree",
    "refill": "a squirrel who is down to one card draws two from the tree",
}
