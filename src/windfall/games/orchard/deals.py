"""Deals: card numbers in the order drawn, as people post them and as short codes."""

import re
import unicodedata
from collections import Counter
from datetime import date
from math import perm

from windfall.core.chance import derive
from windfall.core.errors import BadOption, quoted
from windfall.games.orchard.deck import CARDS

Deal = tuple[int, ...]

LONGEST_TEXT = 1000
SIZES = range(3, 10)
FULL = SIZES[-1]

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no letter that looks like a digit.
_CODE = re.compile(r"(?:.*/deal/)?W([0-9A-Z\s-]*)", re.IGNORECASE | re.ASCII)
_CODE_LENGTH = 9
_SPACE = 2**35
_MIXER, _SHIFT = 0x4F1BBCDCB, 0x2545F4914
_CHECK = 1021  # A prime, so no one wrong character and no swapped pair leaves a code valid.


def written(deal: Deal) -> str:
    return " ".join(map(str, deal))


def _tidy(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise BadOption(f"a deal is at most {LONGEST_TEXT} characters long")
    letters = unicodedata.normalize("NFKC", text)
    kept = (char for char in letters if unicodedata.category(char) != "Cf")
    return "".join("-" if unicodedata.category(char) == "Pd" else char for char in kept).strip()


def is_code(text: str) -> bool:
    return bool(_CODE.fullmatch(_tidy(text)))


def read_cards(text: str) -> Deal:
    """Card numbers, however many. A repeated or unknown one is named."""
    words = re.findall(r"""[^\s,;:#/|>.()\[\]"'-]+""", _tidy(text))
    for word in words:
        if not word.isdecimal() or int(word) not in CARDS:
            raise BadOption(f"there is no card {quoted(word)}: cards are numbered 1 to 18")
    deal = tuple(map(int, words))
    for card, copies in Counter(deal).items():
        if copies > 1:
            raise BadOption(f"card {card} is in the deal {copies} times{_missing(deal)}")
    return deal


def _missing(deal: Deal) -> str:
    absent = [str(card) for card in CARDS if card not in deal]
    return f"; missing from all 18: {', '.join(absent)}" if len(deal) > FULL + 1 and absent else ""


def read_deal(text: str) -> Deal:
    """Read 3 to 9 card numbers, all 18 for a pair of games, or a deal's code or link.

    >>> read_deal("#4, #7 - 8")
    (4, 7, 8)
    >>> read_deal(code_of((4, 7, 8)).lower())
    (4, 7, 8)
    """
    if code := _CODE.fullmatch(_tidy(text)):
        return _decode(code[1])
    deal = read_cards(text)
    if len(deal) not in SIZES and len(deal) != len(CARDS):
        raise BadOption(
            f"a deal has 3 to 9 cards, or all 18, and this has {len(deal)}{_missing(deal)}"
        )
    return deal


def games_in(deal: Deal) -> list[Deal]:
    return [deal[:FULL], deal[FULL:]] if len(deal) > FULL else [deal]


def single_deal(text: str) -> Deal:
    """Read one game's cards."""
    first, *second = games_in(read_deal(text))
    if second:
        both = f'"{written(first)}" and "{written(second[0])}"'
        raise BadOption(f"these 18 cards are two deals: {both}; give one of them")
    return first


def _scramble(number: int) -> int:
    return number ^ number >> 18  # Its own inverse, on 35 bits.


def code_of(deal: Deal) -> str:
    """A deal's short code. It hides the cards from a glance, and is no secret from a program."""
    cards, number = list(CARDS), 0
    for card in deal:
        number = number * len(cards) + cards.index(card)
        cards.remove(card)
    number += sum(perm(len(CARDS), size) for size in range(SIZES[0], len(deal)))
    number = _scramble((number * _MIXER + _SHIFT) % _SPACE) << 10
    number += -number % _CHECK
    letters = "".join(
        _ALPHABET[number >> 5 * place & 31] for place in reversed(range(_CODE_LENGTH))
    )
    return f"W{letters[:4]}-{letters[4:]}"


def _decode(text: str) -> Deal:
    letters = re.sub(r"[\s-]", "", text).upper().translate(str.maketrans("OIL", "011"))
    number = sum(_ALPHABET.find(char) << 5 * place for place, char in enumerate(reversed(letters)))
    if len(letters) == _CODE_LENGTH and "U" not in letters and number % _CHECK == 0:
        number = (_scramble(number >> 10) - _SHIFT) * pow(_MIXER, -1, _SPACE) % _SPACE
        for size in SIZES:
            if number < perm(len(CARDS), size):
                cards = list(CARDS)
                places = [number // perm(17 - n, size - 1 - n) % (18 - n) for n in range(size)]
                return tuple(cards.pop(place) for place in places)
            number -= perm(len(CARDS), size)
    raise BadOption(f"the code {quoted('W' + text)} has a slip in it: check each character")


def seeded_deal(*key: object) -> Deal:
    return tuple(sorted(CARDS, key=lambda card: derive(*key, card))[:FULL])


def daily_deal(day: date) -> Deal:
    """The same on every installation and in every release."""
    return seeded_deal("daily", day.isoformat())


def monthly_deal(day: date) -> Deal:
    return seeded_deal("monthly", f"{day.year}-{day.month:02}")
