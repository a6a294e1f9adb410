"""Finding the deals in a post or a list."""

import re
from contextlib import suppress
from typing import NamedTuple

from windfall.core.errors import BadOption
from windfall.core.refusals import noted, worded
from windfall.games.orchard.deals import FULL, Deal, coded_deals, games_in, read_deal
from windfall.games.orchard.deck import CARDS
from windfall.games.orchard.markup import without_markup

LONGEST_CHALLENGE = 4000

_LABEL = re.compile(
    r"\b(?:game|deal|round|challenge|day)\s{0,3}#?\d+|^\W{0,5}\d+[.):]\s", re.IGNORECASE | re.ASCII
)
_CARD = r"(?<!\d)(?:1[0-8]|0?[1-9])(?!\d)"
_RUN = re.compile(rf"{_CARD}(?:[ \t,;#/|>.-]{{1,6}}{_CARD}){{6,}}")
"""Seven or more, which no date or time is."""
_WHEN = re.compile(r"(?<![\d/.-])\d{1,4}([/.-])\d\d?\1\d{1,4}(?![/.-]?\d)|\b\d\d?:\d\d\b")


class Posted(NamedTuple):
    deals: list[Deal]
    unread: list[int]
    """The lines that may have held more cards: wrapped, or with a slip."""


def _deals_in(line: str, number: int) -> list[Deal]:
    deals = []
    for run in _RUN.findall(line):
        cards = tuple(map(int, re.findall(r"\d+", run)))
        if len(cards) not in (FULL, len(CARDS)):
            english = f"line {number} has {len(cards)} cards, and a deal has 9 or 18"
            raise BadOption(worded("challenge.size", english, line=number, found=len(cards)))
        if len(set(cards)) < len(cards):
            raise BadOption(worded("challenge.repeat", line=number))
        deals += games_in(cards)
    return deals


def _has_stray_cards(line: str) -> bool:
    """A target and a record may follow a deal, so it takes three."""
    return len(re.findall(rf"\b{_CARD}\b", _WHEN.sub(" ", _RUN.sub(" ", line)))) >= 3


def read_challenge(post: str) -> Posted:
    """Its reader has not looked at it, so no refusal names a card."""
    if len(post) > LONGEST_CHALLENGE:
        english = f"a challenge is at most {LONGEST_CHALLENGE:,} characters long"
        raise BadOption(worded("text.long", english, most=LONGEST_CHALLENGE))
    text = without_markup(post)
    with suppress(BadOption):
        return Posted(games_in(read_deal(text)), [])
    lines = list(enumerate((_LABEL.sub(" ", line) for line in text.splitlines()), 1))
    deals = [deal for number, line in lines for deal in _deals_in(line, number)]
    unread = [number for number, line in lines if _has_stray_cards(line)]
    if not deals:
        english = f" Lines that were not understood: {', '.join(map(str, unread))}"
        note = worded("note.unread", f".{english}", lines=unread) if unread else ""
        raise BadOption(noted(worded("challenge.none"), after=note))
    return Posted(list(dict.fromkeys(deals)), unread)


def read_chosen(text: str) -> tuple[list[Deal], list[Deal]]:
    """A list that its writer can see: each line has codes, or one deal's or pair's cards.

    Gives all of its deals, and those of them whose cards it shows.
    """
    deals, shown = [], []
    for line in filter(str.strip, text.splitlines()):
        if not (found := coded_deals(line)):
            shown += (found := games_in(read_deal(_LABEL.sub(" ", line))))
        deals += found
    return deals, shown
