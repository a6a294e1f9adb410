"""The cards of Save Your Acorns. A card is its name in the notation."""

from bisect import bisect
from functools import lru_cache

Cards = tuple[str, ...]

VALUES = {"1": 1, "2": 2, "5": 5}
GRANDPA, BEAR, MONKEY = "grandpa", "bear", "monkey"
SPECIALS = (BEAR, BEAR, GRANDPA, MONKEY)
KINDS = (*VALUES, BEAR, GRANDPA, MONKEY)
"""Every kind of card. Hands and the tree are kept in this order, which is also sorted order."""

_NAMES = {GRANDPA: "Grandpa", BEAR: "a Bear", MONKEY: "the Monkey", "?": "a card"}


def name(card: str) -> str:
    return _NAMES.get(card) or f"a {card}"


@lru_cache(maxsize=4096)
def worth(cards: Cards) -> int:
    return sum(VALUES.get(card, 0) for card in cards)


def without(cards: Cards, card: str) -> Cards:
    rest = [*cards]
    rest.remove(card)
    return tuple(rest)


@lru_cache(maxsize=4096)
def with_card(cards: Cards, card: str) -> Cards:
    place = bisect(cards, card)
    return (*cards[:place], card, *cards[place:])
