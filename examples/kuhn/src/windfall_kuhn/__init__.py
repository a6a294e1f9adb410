"""Kuhn poker: three cards, one each, an ante of one chip, and at most one bet of another."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from windfall import kit

CARDS = ("jack", "queen", "king")
DEALS = tuple(kit.Step(f"deal {card}") for card in CARDS)
CHECK, BET, CALL, FOLD = MOVES = tuple(map(kit.Step, ("check", "bet", "call", "fold")))


@dataclass(frozen=True)
class KuhnOptions(kit.TurnOptions):
    players: int = kit.option(2, (2,))


class Position(NamedTuple):
    cards: tuple[str, ...] = ()
    moves: tuple[kit.Step, ...] = ()


class Scene(NamedTuple):
    player: int
    """Who is dealt a card next, or moves next."""
    cards: tuple[str, ...]
    """Each seat's card, or `?`."""
    moves: tuple[kit.Step, ...]


KuhnView = kit.View[KuhnOptions, Scene]


class Kuhn(kit.State[KuhnOptions, Position, Scene]):
    game = "kuhn"
    notation = kit.Notation("|".join(DEALS + MOVES), MOVES)

    def _opening(self) -> Position:
        return Position()

    @property
    def _player(self) -> int:
        cards, moves = self._at
        return len(cards) if len(cards) < 2 else (self.options.first + len(moves)) % 2

    @property
    def _showdown(self) -> bool:
        return CALL in self._at.moves or self._at.moves == (CHECK, CHECK)

    @property
    def turn(self) -> int | None:
        if self.winners:
            return None
        return kit.CHANCE if len(self._at.cards) < 2 else self._player

    @property
    def winners(self) -> tuple[int, ...]:
        if self._showdown:
            return (self._at.cards.index(max(self._at.cards, key=CARDS.index)),)
        return (self._player,) if FOLD in self._at.moves else ()

    @property
    def scores(self) -> tuple[int, ...]:
        if not self.winners:
            return 0, 0
        chips = 2 if CALL in self._at.moves else 1
        return tuple(chips if seat in self.winners else -chips for seat in (0, 1))

    def legal(self) -> tuple[kit.Step, ...]:
        if self.turn is None:
            return ()
        if self.turn == kit.CHANCE:
            return tuple(deal for deal in DEALS if deal.words[0] not in self._at.cards)
        return (CALL, FOLD) if BET in self._at.moves else (CHECK, BET)

    def chances(self) -> kit.Chances:
        deals = self.legal() if self.turn == kit.CHANCE else ()
        return tuple((deal, 1 / len(deals)) for deal in deals)

    def source(self) -> kit.Pile:
        return kit.Pile("deck", DEALS, tuple(enumerate(self.history)), len(self.history))

    def _advance(self, step: kit.Step) -> Position:
        if step not in self.legal():
            raise kit.IllegalStep(f"the choice now is {' or '.join(self.legal())}")
        cards, moves = self._at
        if step in DEALS:
            return Position((*cards, step.words[0]))
        return Position(cards, (*moves, step))

    def scene(self, seat: int | None) -> Scene:
        cards = enumerate(self._at.cards)
        seen = (card if owner == seat or self._showdown else "?" for owner, card in cards)
        return Scene(self._player, tuple(seen), self._at.moves)

    def _shows_next_step(self, seat: int | None) -> bool:
        return self.turn != kit.CHANCE or seat == self._player

    @classmethod
    def unmask(cls, view: KuhnView, rng: Random) -> Sequence[kit.Step]:
        unseen = [card for card in CARDS if card not in view.scene.cards]
        rng.shuffle(unseen)
        cards = (unseen.pop() if card == "?" else card for card in view.scene.cards)
        return [*(kit.Step(f"deal {card}") for card in cards), *view.scene.moves]


class KuhnEncoding(kit.Encoding):
    decisions = MOVES
    outcomes = DEALS
    highest = 1
    longest = 4

    def observe(self, view: KuhnView) -> list[int]:
        card = next(iter(view.scene.cards[view.seat or 0 :]), None)
        moves = (*view.scene.moves, None, None)[:2]
        return [*kit.one_hot(card, CARDS), *(n for m in moves for n in kit.one_hot(m, MOVES))]


class KuhnGame(kit.Game[Kuhn, KuhnOptions, Scene]):
    title = "Kuhn poker"
    rules = Kuhn
    options = KuhnOptions
    bots = MappingProxyType({"random": kit.RandomBot})
    usual_bot = "random"
    hidden_hands = True
    encoding = KuhnEncoding()
    how_to_play = "Type check or bet. After a bet, type call or fold. The higher card wins."

    def pays(self, options: KuhnOptions) -> kit.Scores:
        return kit.Scores(least=-2, most=2, total=0)

    def draw(self, view: KuhnView, names: Sequence[str]) -> list[kit.Line]:
        cards = [f"{name}: {card}" for name, card in zip(names, view.scene.cards, strict=False)]
        news = [f"{names[seat]} wins {view.scores[seat]}!" for seat in view.winners]
        return [[line] for line in cards + news]

    def tell(self, before: Scene, step: kit.Step, names: Sequence[str]) -> str:
        did = f"is dealt {step.words[0]}" if step.words else f"{step}s"
        return f"{names[before.player]} {did}."
