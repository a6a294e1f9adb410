"""The cards of Save Your Acorns, and the steps that move them. A card is its name in a step."""

from collections.abc import Container

from windfall.core.steps import Step

Cards = tuple[str, ...]

VALUES = {"1": 1, "2": 2, "5": 5}
GRANDPA, BEAR, MONKEY = "grandpa", "bear", "monkey"
SPECIALS = (BEAR, BEAR, GRANDPA, MONKEY)
KINDS = (*VALUES, BEAR, GRANDPA, MONKEY)
"""Every kind of card. Hands and the tree are kept in this order, which is also sorted order."""

STEPS = {
    verb: {card: Step(f"{verb} {card}") for card in cards}
    for verb, cards in (("draw", KINDS), ("take", KINDS), ("save", VALUES), ("give", VALUES))
}
STEPS["eat"] = {card: Step(f"{'eat' if card in VALUES else 'play'} {card}") for card in KINDS}
CARD_OF = {step: card for steps in STEPS.values() for card, step in steps.items()}

_NAMES = {GRANDPA: "Grandpa", BEAR: "a Bear", MONKEY: "the Monkey", "?": "a card"}


def name(card: str) -> str:
    return _NAMES.get(card) or f"a {card}"


def worth(cards: Cards) -> int:
    return sum(VALUES.get(card, 0) for card in cards)


def without(cards: Cards, card: str) -> Cards:
    rest = [*cards]
    rest.remove(card)
    return tuple(rest)


def steps_for(verb: str, cards: Container[str]) -> tuple[Step, ...]:
    """A step for each kind among these cards."""
    return tuple([step for card, step in STEPS[verb].items() if card in cards])
