"""The dealer: the one holder of what is to come, kept outside the state."""

import secrets
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from windfall.core.chance import derive, fraction, pick_weighted
from windfall.core.errors import IllegalStep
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


@dataclass(frozen=True)
class Dealer:
    """Picks chance's steps. The same dealer in the same state always picks the same one.

    A seed fixes everything. `deal` fixes the top of a one-pile game, as when players share a deal.
    """

    seed: int
    deal: tuple[Step, ...] = ()
    continues: bool = False
    """Whether `deal` is what the game before left in the pile."""

    @classmethod
    def fresh(cls, deal: tuple[Step, ...] = (), continues: bool = False) -> Self:
        """A dealer whose seed is too long to find from the cards."""
        return cls(secrets.randbits(128), deal, continues)

    def step(self, state: AnyState) -> Step:
        """The outcome of chance's turn."""
        if state.turn != CHANCE:
            raise IllegalStep("it is not chance's turn")
        source = state.source()
        if isinstance(source, Stream):
            return pick_weighted(state.chances(), fraction(self.seed, *source))
        return self.order(source)[source.place]

    def order(self, pile: Pile) -> list[Step]:
        """The whole pile from the top, made to agree with the deal and with the cards seen."""
        order = list(_shuffled(self.seed, pile.name, pile.cards))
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


@lru_cache(maxsize=1024)
def _shuffled(seed: int, name: str, cards: tuple[Step, ...]) -> tuple[Step, ...]:
    places = sorted(range(len(cards)), key=lambda place: derive(seed, name, place))
    return tuple(cards[place] for place in places)
