"""Deals: card numbers in the order drawn."""

import re
from collections import Counter

from windfall.core.errors import BadOption, quoted
from windfall.games.orchard.deck import CARDS

Deal = tuple[int, ...]

LONGEST_TEXT = 1000


def read_deal(text: str) -> Deal:
    """Read 3 to 9 card numbers, or all 18 for a pair of games.

    >>> read_deal("#4, #7 - 8")
    (4, 7, 8)
    """
    if len(text) > LONGEST_TEXT:
        raise BadOption(f"a deal is at most {LONGEST_TEXT} characters long")
    words = re.findall(r"[^\s,;#-]+", text)
    for word in words:
        if not word.isdecimal() or int(word) not in CARDS:
            raise BadOption(f"there is no card {quoted(word)}: cards are numbered 1 to 18")
    deal = tuple(map(int, words))
    for card, copies in Counter(deal).items():
        if copies > 1:
            raise BadOption(f"card {card} is in the deal {copies} times")
    if not 3 <= len(deal) <= 9 and len(deal) != len(CARDS):
        raise BadOption(f"a deal has 3 to 9 cards, or all 18, and this has {len(deal)}")
    return deal


def written(deal: Deal) -> str:
    return " ".join(map(str, deal))


def single_deal(text: str) -> Deal:
    """Read one game's cards."""
    deal = read_deal(text)
    if len(deal) == len(CARDS):
        first, second = written(deal[:9]), written(deal[9:])
        raise BadOption(f'these 18 cards are two deals: "{first}" and "{second}"; give one of them')
    return deal
