import json
from typing import Any, Literal, NamedTuple

from windfall.core.plain import plain


class Card(NamedTuple):
    colour: Literal["red", "blue"]
    numbers: tuple[int, ...] | None


class Hand(NamedTuple):
    piles: tuple[tuple[Card, ...], ...]
    top: Card | None
    named: dict[str, Card]
    anything: Any


def test_a_named_tuple_becomes_an_object_wherever_it_lies():
    card, written = Card("red", (1, 2)), {"colour": "red", "numbers": [1, 2]}
    hand = Hand(((card,), ()), card, {"a": card}, [card])
    assert json.loads(json.dumps(plain([hand]))) == [
        {"piles": [[written], []], "top": written, "named": {"a": written}, "anything": [written]}
    ]
