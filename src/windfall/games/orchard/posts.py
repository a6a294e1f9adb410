"""Finding results in what people post, as forums and mail leave it."""

import re
from typing import NamedTuple

from windfall.core.errors import BadOption, quoted
from windfall.core.files import MEGABYTE
from windfall.core.refusals import worded
from windfall.core.seats import Marks, Seat, name_key
from windfall.games.orchard.markup import without_markup
from windfall.games.orchard.result_codes import (
    MOST_ATTEMPTS,
    PREFIX,
    SPACE,
    SPELLINGS,
    VERSION,
    Harvest,
    marks_of,
    replay,
)
from windfall.games.orchard.tails import GAP, marks_in, name_in

LARGEST_THREAD = MEGABYTE
MOST_CODES = 200
_LONGEST_TAIL = 2500
_MOST_COPIES = 50
"""Of each code on average, in quotations and links."""

_ANY_CASE = re.IGNORECASE | re.ASCII
_START = re.compile(f"{GAP.join(PREFIX)}{GAP}([0-9IL])", _ANY_CASE)
_LETTERS = {
    version: re.compile(f"(?:{GAP}[0-9A-Z]){{{spelling.length}}}", _ANY_CASE)
    for version, spelling in SPELLINGS.items()
}
_ATTEMPTED = re.compile(f"{PREFIX}[0-9IL](?:-|(?=[0-9A-Z]{{20}}))[0-9A-Z-]{{2,40}}", _ANY_CASE)


class Claim(NamedTuple):
    """A result code that passed its check, with what its poster says of it."""

    number: int
    """The game's, which is the same in every version."""
    written: str
    seat: Seat
    marks: Marks
    sealed: bool
    """Whether the check covers its marks."""

    def harvest(self) -> Harvest | None:
        return replay(self.number)

    def fit(self, name: str, marks: Marks, sealed: bool = True) -> int:
        """How surely another result with the same moves is this one. Zero if it is not.

        A quotation may have lost the name, and in version 1 the marks.
        """
        mine, theirs = _letters_of(self.seat.name), _letters_of(name)
        same_marks = _said(self.marks) == _said(marks)
        if (mine and theirs and mine != theirs) or (self.sealed and sealed and not same_marks):
            return 0
        return 1 + same_marks + 2 * (mine == theirs != "")


def _letters_of(name: str) -> str:
    """Markup and links add punctuation to a name, and take it away."""
    return "".join(filter(str.isalnum, name_key(name))) or name_key(name)


def _said(marks: Marks) -> tuple[object, ...]:
    """As much of them as a code holds."""
    attempt = min(marks.attempt, MOST_ATTEMPTS)
    return marks.assisted, bool(marks.undos), marks.practice, marks.known, attempt


class Thread(NamedTuple):
    claims: list[Claim]
    slips: list[str]
    newer: list[str]
    """Codes of a later version than this Windfall reads."""
    mangled: list[str]
    """Codes of version 1 whose marks may have been lost."""


def _letters(text: str) -> str:
    return re.sub("[^0-9A-Z]", "", text.upper())


def _merged(first: Claim, again: Claim) -> Claim:
    """No copy that has lost something makes a result better."""
    surer = again if again.sealed or (first.marks.ranked and not first.sealed) else first
    return surer._replace(seat=first.seat if first.seat.name else again.seat)


def _add(claims: list[Claim], claim: Claim) -> None:
    """To those with the same moves."""
    fits = [claim.fit(each.seat.name, each.marks, each.sealed) for each in claims]
    if any(fits):
        best = fits.index(max(fits))
        claims[best] = _merged(claims[best], claim)
    else:
        claims.append(claim)


def read_thread(thread: str) -> Thread:
    """Every result in some text, once each. Two people who made the same moves are two."""
    text = without_markup(thread)
    games: dict[int, list[Claim]] = {}
    failed: dict[str, tuple[str, bool]] = {}
    mangled: dict[int, str] = {}
    for count, start in enumerate(_START.finditer(text)):
        if count > _MOST_COPIES * MOST_CODES:
            raise BadOption(worded("result.many", most=MOST_CODES))
        version = int(start[1]) if start[1].isdigit() else 1
        letters = _LETTERS[version].match(text, start.end()) if version in _LETTERS else None
        if letters and (number := SPELLINGS[version].read(_letters(letters[0]))) is not None:
            tail = text[letters.end() : letters.end() + _LONGEST_TAIL]
            written = f"{PREFIX}{version}-{_letters(letters[0])}"
            if marks := marks_in(tail) if version == 1 else marks_of(number):
                claim = Claim(number % SPACE, written, Seat(name_in(tail)), marks, version > 1)
                _add(games.setdefault(claim.number, []), claim)
                if len(games[claim.number]) > MOST_CODES:
                    raise BadOption(worded("result.many", most=MOST_CODES))
            else:
                mangled[number] = written
        elif attempted := _ATTEMPTED.match(text, start.start()):
            failed.setdefault(_letters(attempted[0]), (attempted[0], version > VERSION))
    if len(games) + len(failed) > 2 * MOST_CODES:  # Each may have a shortened copy.
        raise BadOption(worded("result.many", most=MOST_CODES))
    claims = [
        claim
        for number, same in games.items()
        for claim in same
        if claim.sealed or not (claim.marks.ranked and number in mangled)
    ]
    # A forum shows a long link cut short, beside its whole address.
    whole = [_letters(code) for code in (*(claim.written for claim in claims), *mangled.values())]
    bad = [each for key, each in failed.items() if not any(w.startswith(key) for w in whole)]
    if len(claims) + len(bad) + len(mangled) > MOST_CODES:
        raise BadOption(worded("result.many", most=MOST_CODES))
    kept = {claim.number for claim in claims}
    return Thread(
        claims,
        slips=[code for code, newer in bad if not newer],
        newer=[code for code, newer in bad if newer],
        mangled=[code for number, code in mangled.items() if number not in kept],
    )


def single_result(text: str) -> tuple[Claim, Harvest] | None:
    """The one result in this text, or None if nothing in it looks like one."""
    claims, slips, newer, mangled = read_thread(text)
    if mangled:
        raise BadOption(worded("result.mangled", code=mangled[0]))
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
