"""The rules of Save Your Acorns: what is legal, who sees what, and who wins."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

from windfall.core.dealer import Pile, Stream
from windfall.core.errors import IllegalStep
from windfall.core.state import Chances, State, View
from windfall.core.steps import CHANCE, Notation, Step
from windfall.games.acorns import trees, turns
from windfall.games.acorns.cards import CARD_OF, MONKEY, Cards, name
from windfall.games.acorns.guess import Evidence, guess_history
from windfall.games.acorns.turns import DRAWING, AcornsOptions, Phase, Position, neighbour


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

_make = tuple.__new__
"""Makes a named tuple from all its fields, in half the time that its constructor takes."""


def caught(at: Position) -> int | None:
    """The seat that ended the game with the Monkey in hand."""
    if at.phase != "over":
        return None
    return next((seat for seat, hand in enumerate(at.hands) if MONKEY in hand), None)


def scores(at: Position) -> tuple[int, ...]:
    jars, loser = at.savings, caught(at)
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
        return self._at.copy()

    @property
    def turn(self) -> int | None:
        return self._at.turn

    @property
    def actor(self) -> int | None:
        return self._at.player if self._at.phase in ("share", "collect", "refill") else None

    @property
    def scores(self) -> tuple[int, ...]:
        return scores(self._at) if self._at.turn is None else self._at.savings

    @property
    def winners(self) -> tuple[int, ...]:
        if self._at.phase != "over":
            return ()
        final, favoured = self.scores, self._options.wins_ties
        best = tuple(seat for seat, score in enumerate(final) if score == max(final))
        return (favoured,) if favoured is not None and favoured in best else best

    @property
    def key(self) -> Hashable:
        at = self._at
        saved = tuple(tuple(sorted(pile)) for pile in at.saved)
        moment = at.phase, at.player, at.waiting, at.began_with_two
        return self._options, moment, tuple(at.hands), saved, at.tree

    def legal(self) -> tuple[Step, ...]:
        return self._at.legal

    def chances(self) -> Chances:
        at = self._at
        if at.phase in DRAWING:
            return trees.odds(at.tree)
        return at.hands[neighbour(at)].odds if at.phase == "share" else ()

    def scene(self, seat: int | None) -> AcornsScene:
        at = self._at
        # That a hand holds no acorn to save is its owner's secret until they play.
        secretly_skipping = seat != at.player and self._skips_save()
        seen = (
            "save" if secretly_skipping else at.phase,
            at.player,
            at.waiting,
            None if seat is None else at.hands[seat].cards,
            tuple(map(len, at.hands)),
            at.saved,
            at.savings,
            at.discards,
            len(at.tree),
            caught(at) if at.turn is None else None,
        )
        return _make(AcornsScene, seen)

    def _skips_save(self) -> bool:
        at = self._at
        return at.phase == "eat" and self._last.verb != "save" and len(at.hands[at.player]) > 1

    def source(self) -> Pile | Stream:
        at = self._at
        if at.phase == "share":
            return _make(Stream, ("take", at.takes))
        name, drawn = "deal" if at.phase == "deal" else "tree", at.drawn
        return _make(Pile, (name, trees.every_draw(at.shuffled), drawn, len(drawn)))

    @classmethod
    def unmask(cls, view: AcornsView, rng: Random) -> Sequence[Step]:
        over = view.turn is None
        return guess_history(Evidence(view.options, view.history, over, view.scene.caught), rng)

    def _shows_next_step(self, seat: int | None) -> bool:
        at = self._at
        if at.turn != CHANCE:
            return True
        if at.phase == "share":
            return seat == at.player or seat == neighbour(at)
        return seat == at.waiting[0]

    def _advance(self, step: Step) -> Position:
        if step not in self._at.legal:
            raise IllegalStep(self._why_not(step))
        at = self._at.copy()
        turns.MOVES[at.phase](self._options, at, CARD_OF[step])
        return at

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
