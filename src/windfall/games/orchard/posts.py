"""Finding results and challenges in what people post, as forums and mail leave it."""

import html
import re
from typing import NamedTuple
from urllib.parse import unquote_plus

from windfall.core.errors import BadOption, quoted
from windfall.core.files import MEGABYTE
from windfall.core.refusals import worded
from windfall.core.seats import LONGEST_NAME, Marks, Seat
from windfall.games.orchard.deals import FULL, Deal, games_in, read_deal
from windfall.games.orchard.deck import CARDS
from windfall.games.orchard.result_codes import PREFIX, SPELLING, VERSION, Harvest, replay
from windfall.games.orchard.spelling import untypeset

LARGEST_THREAD = MEGABYTE
MOST_CODES = 200
LONGEST_CHALLENGE = 4000

_ANY_CASE = re.IGNORECASE | re.ASCII
_NEW_LINE = re.compile(r"<br ?/?>|</(?:p|div|li|tr)>", _ANY_CASE)
# A link's tag stays, because its address may be the only whole copy of a code.
_MARKUP = re.compile(
    r"\[(?!url=)/?[a-z]{1,10}(?:=[^\[\]\n]{0,80})?\]|<(?!a )/?[a-z]{1,10}(?: [^<>\n]{0,200})?>"
    r"|=\r?\n",
    _ANY_CASE,
)
_GAP = r"[\s>|\\*_-]{0,24}"
"""What may come between a code's letters: a wrapped line, its quote marks, or emphasis."""
_START = re.compile(f"{_GAP.join(PREFIX)}{_GAP}([0-9IL])", _ANY_CASE)
_LETTERS = re.compile(f"(?:{_GAP}[0-9A-Z]){{{SPELLING.length}}}", _ANY_CASE)
_ATTEMPTED = re.compile(f"{PREFIX}[0-9IL](?:-|(?=[0-9A-Z]{{20}}))[0-9A-Z-]{{2,40}}", _ANY_CASE)
_SIGNATURE = re.compile(
    r"(?:\+(?P<marks>[AUPK]{0,4})(?P<attempt>[1-9][0-9]{0,5})?\b)?"
    rf"(?:\?by=(?P<linked>[\w%+.*~-]{{1,720}})|{_GAP}\(by\s(?P<name>[^()]{{1,120}})\))?",
    _ANY_CASE,
)


class Claim(NamedTuple):
    """A result code that passed its check, with what its poster says of it."""

    number: int
    written: str
    seat: Seat
    marks: Marks

    def harvest(self) -> Harvest | None:
        return replay(self.number)


class Thread(NamedTuple):
    claims: list[Claim]
    slips: list[str]
    newer: list[str]
    """Codes of a later version than this Windfall reads."""


def _plain(text: str) -> str:
    return untypeset(html.unescape(_MARKUP.sub("", _NEW_LINE.sub("\n", text))))


def _letters(text: str) -> str:
    return re.sub("[^0-9A-Z]", "", text.upper())


def _claim(text: str, start: re.Match[str]) -> Claim | None:
    letters = _LETTERS.match(text, start.end())
    if not letters or (number := SPELLING.read(_letters(letters[0]))) is None:
        return None
    signed = _SIGNATURE.match(text, letters.end())
    assert signed, "every part of a signature is optional"
    name = re.sub(r"\s[\s>|]*", " ", signed["name"] or unquote_plus(signed["linked"] or ""))
    said = (signed["marks"] or "").upper()
    marks = Marks(
        undos=int("U" in said),
        practice="P" in said,
        assisted="A" in said,
        attempt=int(signed["attempt"] or 1),
        known="K" in said,
    )
    written = f"{PREFIX}{VERSION}-{_letters(letters[0])}"
    return Claim(number, written, Seat(name[:LONGEST_NAME]), marks)


def _merged(first: Claim, again: Claim) -> Claim:
    """A quotation may have lost the name or the marks."""
    seat = first.seat if first.seat.name else again.seat
    return first._replace(seat=seat, marks=again.marks if first.marks.ranked else first.marks)


def read_thread(thread: str) -> Thread:
    """Every result code in some text, once each."""
    text = _plain(thread)
    claims: dict[int, Claim] = {}
    failed: dict[str, tuple[str, bool]] = {}
    for start in _START.finditer(text):
        newer = start[1].isdigit() and int(start[1]) > VERSION
        if start[1].upper() in f"{VERSION}IL" and (claim := _claim(text, start)):
            claims[claim.number] = _merged(claims.get(claim.number, claim), claim)
        elif attempted := _ATTEMPTED.match(text, start.start()):
            failed.setdefault(_letters(attempted[0]), (attempted[0], newer))
        if len(claims) + len(failed) > 2 * MOST_CODES:  # Each may have a shortened copy.
            break
    # A forum shows a long link cut short, beside its whole address.
    whole = [_letters(claim.written) for claim in claims.values()]
    bad = [each for key, each in failed.items() if not any(w.startswith(key) for w in whole)]
    if len(claims) + len(bad) > MOST_CODES or len(claims) + len(failed) > 2 * MOST_CODES:
        raise BadOption(worded("result.many", most=MOST_CODES))
    return Thread(
        list(claims.values()),
        slips=[code for code, newer in bad if not newer],
        newer=[code for code, newer in bad if newer],
    )


def single_result(text: str) -> tuple[Claim, Harvest] | None:
    """The one result in this text, or None if nothing in it looks like one."""
    claims, slips, newer = read_thread(text)
    if newer:
        raise BadOption(
            worded(
                "result.newer",
                f"the result code {quoted(newer[0])} is newer than this Windfall reads "
                f"(version {VERSION}): upgrade Windfall, or check it for a slip",
                code=newer[0],
            )
        )
    if len(claims) > 1:
        raise BadOption(
            worded("result.several", f"there are {len(claims)} result codes here: give one of them")
        )
    if claims and (harvest := claims[0].harvest()):
        return claims[0], harvest
    for code in (*slips, *(claim.written for claim in claims)):
        raise BadOption(
            worded(
                "deal.slip",
                f"the result code {quoted(code)} has a slip in it: check each character",
                code=code,
            )
        )
    return None


_LABEL = re.compile(
    r"\b(?:game|deal|round|challenge|day)\s{0,3}#?\d+|^\W{0,5}\d+[.):]\s", _ANY_CASE
)
_CARD = r"(?<!\d)(?:1[0-8]|0?[1-9])(?!\d)"
_RUN = re.compile(rf"{_CARD}(?:[ \t,;#/|>.-]{{1,6}}{_CARD}){{6,}}")
"""Seven or more, which no date or time is."""


def read_challenge(post: str) -> list[Deal]:
    """The deals in a post that its reader has not looked at. So no refusal names a card."""
    if len(post) > LONGEST_CHALLENGE:
        raise BadOption(
            worded(
                "text.long",
                f"a challenge is at most {LONGEST_CHALLENGE:,} characters long",
                most=LONGEST_CHALLENGE,
            )
        )
    text = _plain(post)
    try:
        return games_in(read_deal(text))
    except BadOption:
        lines = [_LABEL.sub(" ", line) for line in text.splitlines()]
    deals = []
    for number, line in enumerate(lines, 1):
        for run in _RUN.findall(line):
            cards = tuple(map(int, re.findall(r"\d+", run)))
            if len(cards) not in (FULL, len(CARDS)):
                raise BadOption(
                    worded(
                        "challenge.size",
                        f"line {number} has {len(cards)} cards, and a deal has 9 or 18",
                        line=number,
                        found=len(cards),
                    )
                )
            if len(set(cards)) < len(cards):
                raise BadOption(worded("challenge.repeat", line=number))
            deals += games_in(cards)
    if not deals:
        raise BadOption(worded("challenge.none"))
    return list(dict.fromkeys(deals))
