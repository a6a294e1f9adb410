"""A hand of Acorns cards, and what may be done with it."""

from functools import cache, cached_property
from typing import Any

from windfall.core.state import Chances
from windfall.core.steps import Step
from windfall.games.acorns.cards import (
    BEAR,
    GRANDPA,
    KINDS,
    MONKEY,
    STEPS,
    VALUES,
    Cards,
    steps_for,
    without,
)


class Hand(tuple[str, ...]):
    """Sorted cards. There are only some hundreds of hands, so each works its answers out once."""

    @cached_property
    def cards(self) -> Cards:
        """As a view has them: a plain tuple, which leads to no other hand."""
        return tuple(self)

    @cached_property
    def less(self) -> dict[str, "Hand"]:
        """The hand without each of its cards."""
        return {card: hand_of(without(self, card)) for card in self}

    @cached_property
    def more(self) -> dict[str, "Hand"]:
        """The hand with each kind of card added."""
        return {card: hand_of(tuple(sorted((*self, card)))) for card in KINDS}

    @cached_property
    def saves(self) -> tuple[Step, ...]:
        return steps_for("save", self)

    @cached_property
    def meals(self) -> tuple[Step, ...]:
        """What may be eaten or played. Grandpa or a Bear takes the place of eating."""
        special = GRANDPA in self or BEAR in self
        return steps_for("eat", set(self).difference(VALUES) if special else self)

    @cached_property
    def last_meals(self) -> tuple[Step, ...]:
        """The same in a turn that began with two cards."""
        return steps_for("eat", [MONKEY]) if MONKEY in self else self.meals

    @cached_property
    def takes(self) -> tuple[Step, ...]:
        return steps_for("take", self)

    @cached_property
    def odds(self) -> Chances:
        """Of a blind take."""
        takes = STEPS["take"].items()
        return tuple((step, self.count(card) / len(self)) for card, step in takes if card in self)

    def __reduce__(self) -> tuple[Any, ...]:
        return hand_of, (self.cards,)


@cache
def hand_of(cards: Cards) -> Hand:
    """The one `Hand` of these sorted cards."""
    return Hand(cards)
