"""A finished table's sums as twelve characters, for a child to read out and a teacher to type.

A code is one number in mixed radix. From its lowest digit up, it holds the version, the rules,
whether the game was a long one, and the sums. All the room that is left tells tables apart.
"""

import unicodedata
import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from windfall.core.errors import BadOption
from windfall.core.refusals import worded
from windfall.core.spelling import Spelling, untypeset
from windfall.games.acorns.lesson import Sums

SPELLING = Spelling(length=12, prime=509)
VERSION = 1
"""One bit. A later layout has 0 there, and its own number above it."""

# These are part of the layout, so they do not follow the rules. A test holds them to the rules.
USUAL_ACORNS, MOST_ACORNS = 92, 320
"""What the usual deck is worth, and the largest."""
MOST_CARDS, SPECIALS, BEST_CARD = 120, 4, 5
MOST_GIVEN = 30
"""Two Bears each ask three squirrels for a card."""
MOST_HEAD_STARTS = 12

_GROUP = 4
_ROOM = 1 << 5 * SPELLING.length - SPELLING.prime.bit_length()


class TableCode(NamedTuple):
    text: str
    """As it is shown, however it was typed."""
    advanced: bool
    sums: Sums


def _layout(known: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    """Each digit's name and largest value. Those before it must be `known` by then."""
    yield from (("version", 1), ("advanced", 1), ("long", 1))
    # A card leaves the hands once, to be saved or eaten.
    acorns = MOST_ACORNS if known["long"] else USUAL_ACORNS
    yield "saved", acorns
    yield "eaten", acorns - known["saved"]
    # One card is shared for each that is eaten or played.
    yield "shared", BEST_CARD * (min(known["eaten"], MOST_CARDS) + SPECIALS)
    # Such a turn uses two cards: it saves at least one acorn, and eats at least two.
    yield "ate_more", min(known["saved"], known["eaten"] // 2, MOST_CARDS // 2)
    if known["advanced"]:  # It has no fair start, one Monkey and one Grandpa.
        yield from (("given", MOST_GIVEN), ("lost", known["saved"]))
        yield from (("began_again", 1), ("grandpas", 1))
    else:
        yield "began", MOST_HEAD_STARTS


def _shown(number: int) -> str:
    letters = SPELLING.write(number)
    return "-".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))


def write_code(game_id: str, advanced: bool, sums: Sums) -> str:
    long = sums.saved + sums.eaten > USUAL_ACORNS
    digits = {"version": VERSION, "advanced": advanced, "long": long, **sums._asdict()}
    number, place = 0, 1
    for name, most in _layout(digits):
        number, place = number + digits[name] * place, place * (most + 1)
    return _shown(number + zlib.crc32(game_id.encode()) % (_ROOM // place) * place)


def read_code(typed: str) -> TableCode:
    """Case, spaces, dashes, look-alike letters and any script's digits are forgiven."""
    letters = [str(unicodedata.digit(c, c)) for c in untypeset(typed) if c.isalnum()]
    if len(letters) != SPELLING.length:
        raise BadOption(worded("lesson.codeLength", length=SPELLING.length, found=len(letters)))
    number = SPELLING.read("".join(letters))
    if number is None:
        raise BadOption(worded("lesson.codeSlip"))
    rest, digits = number, dict[str, int]()
    for name, most in _layout(digits):
        rest, digits[name] = divmod(rest, most + 1)
    if digits["version"] != VERSION:
        raise BadOption(worded("lesson.codeVersion"))
    sums = Sums(*(digits.get(name, 0) for name in Sums._fields))
    return TableCode(_shown(number), bool(digits["advanced"]), sums)
