"""Deals: card numbers in the order drawn, as people post them and as short codes."""

import re
from collections import Counter
from datetime import date
from math import perm

from windfall.core.chance import derive
from windfall.core.errors import BadOption
from windfall.core.refusals import noted, worded
from windfall.core.spelling import Spelling, untypeset
from windfall.games.orchard.deck import CARDS

Deal = tuple[int, ...]

LONGEST_TEXT = 1000
SIZES = range(3, 10)
FULL = SIZES[-1]

_CODE = re.compile(r"(?:.*/deal/)?W([0-9A-Z\s-]*)", re.IGNORECASE | re.ASCII)
_WRITTEN_CODE = re.compile(r"\bW([0-9A-Z]{4}-[0-9A-Z]{5})\b", re.IGNORECASE | re.ASCII)
_SPELLING = Spelling(length=9, prime=1021)
_SPACE = 2**35
_MIXER, _SHIFT = 0x4F1BBCDCB, 0x2545F4914


def written(deal: Deal) -> str:
    return " ".join(map(str, deal))


def from_written(text: str) -> Deal:
    """The reverse of `written`, for text that is ours."""
    return tuple(map(int, text.split()))


def _tidy(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise BadOption(
            worded(
                "text.long", f"a deal is at most {LONGEST_TEXT} characters long", most=LONGEST_TEXT
            )
        )
    return untypeset(text).strip()


def _codes(text: str) -> list[str]:
    """The codes in a message, or else the whole text if it is one code, however it is spaced."""
    text = _tidy(text)
    if found := _WRITTEN_CODE.findall(text):
        # "World-class" has a code's shape too.
        return [code for code in found if _number(code) is not None] or found
    return [code[1]] if (code := _CODE.fullmatch(text)) else []


def is_code(text: str) -> bool:
    return bool(_codes(text))


def read_cards(text: str) -> Deal:
    """Card numbers, however many. A repeated or unknown one is named."""
    words = re.findall(r"""[^\s,;\u060c\u061b:#/|>.()\[\]"'-]+""", _tidy(text))
    for word in words:
        if not word.isdecimal() or int(word) not in CARDS:
            raise BadOption(worded("deal.card", text=word))
    deal = tuple(map(int, words))
    for card, copies in Counter(deal).items():
        if copies > 1:
            repeat = worded("deal.repeat", f"card {card} is in the deal {copies} times", card=card)
            raise BadOption(noted(repeat, after=_missing(deal)))
    return deal


def _missing(deal: Deal) -> str:
    absent = [card for card in CARDS if card not in deal]
    if len(deal) <= FULL + 1 or not absent:
        return ""
    english = f"; missing from all 18: {', '.join(map(str, absent))}"
    return worded("note.missing", english, cards=absent)


def read_deal(text: str) -> Deal:
    """Read 3 to 9 card numbers, all 18 for a pair of games, or text with a code, or a pair's two.

    >>> read_deal("#4, #7 - 8")
    (4, 7, 8)
    >>> read_deal(code_of((4, 7, 8)).lower())
    (4, 7, 8)
    """
    if deals := list(dict.fromkeys(map(_decode, _codes(text)))):
        cards = tuple(card for deal in deals for card in deal)
        if len(deals) > 1 and not (len(deals) == 2 and sorted(cards) == list(CARDS)):
            raise BadOption(
                worded(
                    "deal.several", f"this has the codes of {len(deals)} deals: give one of them"
                )
            )
        return cards
    deal = read_cards(text)
    if len(deal) not in SIZES and len(deal) != len(CARDS):
        raise BadOption(noted(worded("deal.size", found=len(deal)), after=_missing(deal)))
    return deal


def games_in(deal: Deal) -> list[Deal]:
    return [deal[:FULL], deal[FULL:]] if len(deal) > FULL else [deal]


def single_deal(text: str) -> Deal:
    """Read one game's cards."""
    first, *second = games_in(read_deal(text))
    if second:
        one, other = written(first), written(second[0])
        english = f'these 18 cards are two deals: "{one}" and "{other}"; give one of them'
        raise BadOption(worded("deal.two", english, first=one, second=other))
    return first


def _scramble(number: int) -> int:
    return number ^ number >> 18  # Its own inverse, on 35 bits.


def deal_number(deal: Deal) -> int:
    """Of 35 bits, and mixed so that it shows no card."""
    cards, number = list(CARDS), 0
    for card in deal:
        number = number * len(cards) + cards.index(card)
        cards.remove(card)
    number += sum(perm(len(CARDS), size) for size in range(SIZES[0], len(deal)))
    return _scramble((number * _MIXER + _SHIFT) % _SPACE)


def numbered_deal(number: int) -> Deal | None:
    number = (_scramble(number) - _SHIFT) * pow(_MIXER, -1, _SPACE) % _SPACE
    for size in SIZES:
        if number < perm(len(CARDS), size):
            cards = list(CARDS)
            places = [number // perm(17 - n, size - 1 - n) % (18 - n) for n in range(size)]
            return tuple(cards.pop(place) for place in places)
        number -= perm(len(CARDS), size)
    return None


def code_of(deal: Deal) -> str:
    """A deal's short code. It hides the cards from a glance, and is no secret from a program."""
    letters = _SPELLING.write(deal_number(deal))
    return f"W{letters[:4]}-{letters[4:]}"


def _number(text: str) -> int | None:
    return _SPELLING.read(re.sub(r"[\s-]", "", text))


def _decode(text: str) -> Deal:
    if (number := _number(text)) is not None and (deal := numbered_deal(number)):
        return deal
    raise BadOption(worded("deal.slip", code="W" + text))


def coded_deals(text: str) -> list[Deal]:
    """Of every code in a list of them. A slip in any is named."""
    return [_decode(code) for code in _WRITTEN_CODE.findall(untypeset(text)) or _codes(text)]


def seeded_deal(*key: object) -> Deal:
    return tuple(sorted(CARDS, key=lambda card: derive(*key, card))[:FULL])


def daily_deal(day: date) -> Deal:
    """The same on every installation and in every release."""
    return seeded_deal("daily", day.isoformat())


def monthly_deal(day: date) -> Deal:
    return seeded_deal("monthly", f"{day.year}-{day.month:02}")
