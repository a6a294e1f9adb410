"""A designer's deck, as people type it, paste it or save it from a spreadsheet."""

import re

from windfall.core.errors import BadOption, counted
from windfall.core.refusals import noted, worded
from windfall.core.spelling import untypeset
from windfall.games.orchard.deck import CARDS, LETTERS

LONGEST_DECK = 20_000

_COMMENT = re.compile(r"#(?!\d).*")
_BETWEEN_ROWS = re.compile(r"(?<=[A-Z])(?: ?[/\\] ?|-)(?=[A-Z])")
_BETWEEN_CARDS = re.compile(r"""[\s,;:#|.()\[\]"'`*•“”‘’-]+""")  # noqa: RUF001
_LIKE_A_CARD = re.compile(r"\w{1,3}(/\w{1,3}){2,}|[APU/]{5,}")
_CARD = re.compile(r"([APU]{2})/?([APU]{2})/?([APU]{2})")


def read_deck(text: str) -> str:
    """The eighteen cards in order, with spaces between. `BadOption` names a bad one.

    Case, separators, `#` comments and a heading do not matter. Cards may have their numbers.
    """
    if len(text) > LONGEST_DECK:
        raise BadOption(
            worded(
                "text.long",
                f"a deck is at most {LONGEST_DECK:,} characters long",
                most=LONGEST_DECK,
            )
        )
    numbers: list[str] = []
    cards: list[str] = []
    for word in _words(text):
        if word.isdecimal():
            numbers.append(word)
        else:
            numbered = len(numbers) == len(cards) + 1
            cards.append(_card(word, numbers[-1][:9] if numbered else str(len(cards) + 1)))
    if len(cards) != len(CARDS):
        raise BadOption(
            worded(
                "deck.size",
                f"a deck has {len(CARDS)} cards, each written like UA/AU/PP, "
                f"and this has {counted(len(cards), 'card')}",
                found=len(cards),
            )
        )
    if not numbers:
        return " ".join(cards)
    by_number = dict(zip((number.lstrip("0") for number in numbers), cards, strict=False))
    missing = [card for card in CARDS if str(card) not in by_number]
    if missing or len(numbers) > len(cards):
        fault = f"no card is numbered {missing[0]}" if missing else "there are too many numbers"
        raise BadOption(
            worded(
                "deck.numbers",
                f"number the deck's cards from 1 to {len(CARDS)}, or not at all: {fault}",
            )
        )
    return " ".join(by_number[str(card)] for card in CARDS)


def _words(text: str) -> list[str]:
    """Numbers and cards, from the first line that has a card."""
    lines: list[list[str]] = []
    for line in untypeset(text).upper().splitlines():
        tidied = _BETWEEN_ROWS.sub("/", " ".join(_COMMENT.sub("", line).split()))
        found = [word for word in _BETWEEN_CARDS.split(tidied) if word not in ("", "CARD")]
        rows = [word for word in found if not word.isdecimal()]
        if len(rows) == 3 and all(len(row) == 2 for row in rows):  # A column for each row.
            found = [*(word for word in found if word.isdecimal()), "/".join(rows)]
        if found and (lines or any(map(_LIKE_A_CARD.fullmatch, found))):
            lines.append(found)
    cards = [list(filter(_LIKE_A_CARD.fullmatch, line)) for line in lines]
    if [len(each) for each in cards] == [1] * len(CARDS):  # So what follows a card is a note.
        lines = [line[: line.index(card) + 1] for line, (card,) in zip(lines, cards, strict=True)]
    return [word for line in lines for word in line]


def _card(word: str, number: str) -> str:
    if not (rows := _CARD.fullmatch(word)):
        raise BadOption(worded("deck.rows", card=number, text=word))
    counts = {fruit: word.count(letter) for fruit, letter in LETTERS.items()}
    if set(counts.values()) != {2}:
        has = ", ".join(counted(count, fruit) for fruit, count in counts.items())
        uneven = worded("deck.fruit", card=number, text=word)
        raise BadOption(noted(uneven, after=f", and has {has}"))
    return "/".join(rows.groups())
