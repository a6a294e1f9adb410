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
        source = state.source()
        if isinstance(source, Stream):
            return pick_weighted(state.chances(), fraction(self.seed, *source))
        shuffled = _shuffled(self.seed, source.name, source.cards)
        # The usual case: this dealer has dealt every card so far, from the top.
        if not self.deal and source.seen == shuffled[: len(source.seen)]:
            return shuffled[source.place][1]
        return self.order(source)[source.place]

    def order(self, pile: Pile) -> list[Step]:
        """The whole pile from the top, made to agree with the deal and with the cards seen."""
        order = [card for _, card in _shuffled(self.seed, pile.name, pile.cards)]
        free = set(range(len(order)))
        # A game begun under another dealer has seen other cards. Each is swapped in from a
        # random one of its equals, which keeps the rest of the pile evenly shuffled.
        for place, card in (dict(enumerate(self.deal)) | dict(pile.seen)).items():
            if order[place] != card:
                equals = [spot for spot in sorted(free) if order[spot] == card]
                if not equals:
                    raise IllegalStep(f"the deal has '{card}' out of place")
                spot = equals[derive(self.seed, pile.name, "swap", place) % len(equals)]
                order[place], order[spot] = card, order[place]
            free.discard(place)
        return order


def _draws(deal: Iterable[SupportsIndex | str]) -> tuple[Step, ...]:
    if not isinstance(deal, Iterable):
        raise BadOption(f"a deal is a list of cards, such as [4, 7, 8], not {quoted(deal)}")
    cards = deal.replace(",", " ").split() if isinstance(deal, str) else map(str, deal)
    return tuple([Step(card if " " in card else f"draw {card}") for card in cards])


@lru_cache(maxsize=512)
def _shuffled(seed: int, name: str, cards: tuple[Step, ...]) -> tuple[tuple[int, Step], ...]:
    """Each place from the top, with its card."""
    return tuple(enumerate([cards[place] for place in shuffle(len(cards), seed, name)]))
