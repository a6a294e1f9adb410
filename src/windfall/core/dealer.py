"""The dealer: the one holder of what is to come, kept outside the state."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self, SupportsIndex

from windfall.core.chance import derive, fraction, pick_weighted, plain_seed, shuffle
from windfall.core.errors import BadOption, IllegalStep, quoted
from windfall.core.state import AnyState
from windfall.core.steps import CHANCE, Step


class Pile(NamedTuple):
    """Cards that are shuffled once. Each card is written as the step that reveals it."""

    name: str
    cards: tuple[Step, ...]
    seen: tuple[tuple[int, Step], ...]
    """The places already revealed and their cards, oldest first."""
    place: int
    """The place that is revealed next."""


class Stream(NamedTuple):
    """Independent events, such as rolls, numbered by how many the game already holds."""

    name: str
    number: int


@dataclass(frozen=True, init=False)
class Dealer:
    """Picks chance's steps. The same dealer in the same state always picks the same one.

    A seed fixes everything. `deal` fixes the top of a one-pile game, as when players share a deal.
    """

    seed: int
    deal: tuple[Step, ...]
    continues: bool
    """Whether `deal` is what the game before left in the pile."""

    def __init__(
        self,
        seed: SupportsIndex | None = None,
        deal: Iterable[SupportsIndex | str] = (),
        continues: bool = False,
    ) -> None:
        """With no seed it picks its own. A card of `deal` is a step, or a number to draw."""
        object.__setattr__(
            self, "seed", secrets.randbits(128) if seed is None else plain_seed(seed)
        )
        object.__setattr__(self, "deal", _draws(deal))
        object.__setattr__(self, "continues", continues)

    @classmethod
    def fresh(cls, deal: tuple[Step, ...] = (), continues: bool = False) -> Self:
        """A dealer whose seed is too long to find from the cards."""
        return cls(None, deal, continues)

    def step(self, state: AnyState) -> Step:
        """The outcome of chance's turn."""
        if state.turn != CHANCE:
            raise IllegalStep("it is not chance's turn")
        return Dealing(self).step(state)

    def order(self, pile: Pile) -> list[Step]:
        """The whole pile from the top, made to agree with the deal and with the cards seen."""
        order = list(_shuffled(self.seed, pile.name, pile.cards))
        fixed: list[int] = []
        # A game begun under another dealer has seen other cards. Each is swapped in from a
        # random one of its equals, which keeps the rest of the pile evenly shuffled.
        for place, card in (dict(enumerate(self.deal)) | dict(pile.seen)).items():
            if order[place] != card:
                equals = [n for n, each in enumerate(order) if each == card and n not in fixed]
                if not equals:
                    raise IllegalStep(f"the deal has '{card}' out of place")
                spot = equals[derive(self.seed, pile.name, "swap", place) % len(equals)]
                order[place], order[spot] = card, order[place]
            fixed.append(place)
        return order


class Dealing:
    """A dealer at one game, who deals every step, and so need put each pile in order only once."""

    __slots__ = ("_dealer", "_piles")

    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._piles: dict[str, tuple[tuple[Step, ...], list[Step]]] = {}

    def step(self, state: AnyState) -> Step:
        """The outcome of the game's next turn of chance."""
        source = state.source()
        if isinstance(source, Stream):
            odds = state.chances()
            if len(odds) == 1:
                return odds[0][0]
            return pick_weighted(odds, fraction(self._dealer.seed, source.name, source.number))
        known = self._piles.get(source.name)
        if known is None or (known[0] is not source.cards and known[0] != source.cards):
            known = self._piles[source.name] = source.cards, self._dealer.order(source)
        return known[1][source.place]


def _draws(deal: Iterable[SupportsIndex | str]) -> tuple[Step, ...]:
    if not isinstance(deal, Iterable):
        raise BadOption(f"a deal is a list of cards, such as [4, 7, 8], not {quoted(deal)}")
    cards = deal.replace(",", " ").split() if isinstance(deal, str) else map(str, deal)
    return tuple([Step(card if " " in card else f"draw {card}") for card in cards])


@lru_cache(maxsize=512)
def _shuffled(seed: int, name: str, cards: tuple[Step, ...]) -> tuple[Step, ...]:
    return tuple([cards[place] for place in shuffle(len(cards), seed, name)])
