"""Finding results and leagues in what people post, as forums and mail leave it."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from windfall.core.errors import BadOption, quoted
from windfall.core.files import MEGABYTE, decode
from windfall.core.refusals import worded
from windfall.core.seats import Marks, Seat, name_key
from windfall.games.orchard import leagues
from windfall.games.orchard.leagues import League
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

LARGEST_THREAD = 16 * MEGABYTE
MOST_CODES = 20_000
_MOST_COPIES = 10
"""Of each code on average, in quotations and links."""
_MOST_ALIKE = 1000
"""Results with the very same moves, each of which is compared with all the others."""
_MOST_LEAGUES_TRIED = 20
_LONGEST_TAIL = 2500

_ANY_CASE = re.IGNORECASE | re.ASCII
_START = re.compile(f"{GAP.join(PREFIX)}{GAP}([0-9IL])", _ANY_CASE)
_LETTERS = {
    version: re.compile(f"(?:{GAP}[0-9A-Z]){{{spelling.length}}}", _ANY_CASE)
    for version, spelling in SPELLINGS.items()
}
_ATTEMPTED = re.compile(f"{PREFIX}[0-9IL](?:-|(?=[0-9A-Z]{{20}}))[0-9A-Z-]{{2,40}}", _ANY_CASE)
_ATTEMPTED_LEAGUE = re.compile(f"{leagues.PREFIX}[1-9]-[0-9]{{3}}-[0-9A-Z]{{0,8}}", _ANY_CASE)


class Claim(NamedTuple):
    """A result code that passed its check, with what its poster says of it."""

    number: int
    """The game's, which is the same in every version."""
    written: str
    seat: Seat
    marks: Marks
    sealed: bool
    """Whether the check covers its marks."""
    line: int

    def harvest(self) -> Harvest | None:
        return replay(self.number)

    def best_fit(self, others: Iterable[tuple[str, Marks, bool]]) -> int | None:
        """Which of some results with the same moves is this one, if any is.

        Each is a name, marks, and whether those are sealed. A quotation may have lost the name,
        and in version 1 the marks.
        """
        mine, said, best, surest = letters_of(self.seat.name), _said(self.marks), None, 0
        for place, (name, marks, sealed) in enumerate(others):
            if mine and (theirs := letters_of(name)) and mine != theirs:
                continue
            same_marks = said == _said(marks)
            fit = 1 + same_marks + 2 * bool(mine and theirs)
            if fit > surest and (same_marks or not (self.sealed and sealed)):
                best, surest = place, fit
        return best

    def as_slip(self) -> "Unread":
        """For one whose number turns out to be no game."""
        return Unread(self.line, self.written, "slip")


class Unread(NamedTuple):
    """A code that was not taken."""

    line: int
    code: str
    fault: Literal["slip", "newer", "mangled"]
    """`newer`: than this Windfall reads. `mangled`: of version 1, and its marks may be lost."""


class Thread(NamedTuple):
    claims: list[Claim]
    unread: list[Unread]
    league: League | None
    """The first that it holds."""


@lru_cache(maxsize=4096)
def letters_of(name: str) -> str:
    """Markup and links add punctuation to a name, and take it away."""
    return "".join(filter(str.isalnum, name_key(name))) or name_key(name)


def _said(marks: Marks) -> tuple[object, ...]:
    """As much of them as a code holds."""
    attempt = min(marks.attempt, MOST_ATTEMPTS)
    return marks.assisted, bool(marks.undos), marks.practice, marks.known, attempt


def _letters(text: str) -> str:
    return re.sub("[^0-9A-Z]", "", text.upper())


@lru_cache(maxsize=256)
def _read(version: int, spelled: str) -> tuple[str, int | None]:
    """A code in its plain spelling, and its number. Its link and its quotations repeat it."""
    letters = _letters(spelled)
    return f"{PREFIX}{version}-{letters}", SPELLINGS[version].read(letters)


_seat = lru_cache(maxsize=4096)(Seat)


def _check_count(count: int, most: int) -> None:
    if count > most:
        raise BadOption(worded("result.many", most=min(most, MOST_CODES)))


def _codes(text: str) -> Iterator[tuple[int | None, Claim | Unread]]:
    """Every copy of a result code, with its game's number if it has one."""
    line, counted = 1, 0
    for count, start in enumerate(_START.finditer(text)):
        _check_count(count, _MOST_COPIES * MOST_CODES)
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        version = int(start[1]) if start[1].isdigit() else 1
        found = _LETTERS[version].match(text, start.end()) if version in _LETTERS else None
        written, number = _read(version, found[0]) if found else ("", None)
        if found and number is not None:
            game, tail = number % SPACE, text[found.end() : found.end() + _LONGEST_TAIL]
            if marks := marks_in(tail) if version == 1 else marks_of(number):
                yield game, Claim(game, written, _seat(name_in(tail)), marks, version > 1, line)
            else:
                yield game, Unread(line, written, "mangled")
        elif attempted := _ATTEMPTED.match(text, start.start()):
            yield None, Unread(line, attempted[0], "newer" if version > VERSION else "slip")


def _merged(first: Claim, again: Claim) -> Claim:
    """No copy that has lost something makes a result better."""
    surer = again if again.sealed or (first.marks.ranked and not first.sealed) else first
    return surer._replace(seat=first.seat if first.seat.name else again.seat, line=first.line)


def _once_each(copies: Iterable[Claim]) -> list[Claim]:
    """In the order of their first copies. Two people who made the same moves are two."""
    claims: list[Claim] = []
    alike: dict[int, list[int]] = {}
    for copy in copies:
        places = alike.setdefault(copy.number, [])
        others = (claims[place] for place in places)
        best = copy.best_fit((each.seat.name, each.marks, each.sealed) for each in others)
        if best is None:
            places.append(len(claims))
            claims.append(copy)
            _check_count(len(places), _MOST_ALIKE)
        else:
            claims[places[best]] = _merged(claims[places[best]], copy)
    return claims


def _slips(failed: Iterable[Unread], whole: Iterable[str]) -> list[Unread]:
    """Once each. A forum shows a long link cut short beside its address, and that is no slip."""
    codes, slips = sorted(map(_letters, whole)), dict[str, Unread]()
    for each in failed:
        place = bisect_left(codes, key := _letters(each.code))
        if place == len(codes) or not codes[place].startswith(key):
            slips.setdefault(key, each)
    return list(slips.values())


def _league(text: str) -> tuple[League | None, list[Unread]]:
    """A damaged code is worth telling of only if there is no whole one."""
    unread: list[Unread] = []
    for _, start in zip(range(_MOST_LEAGUES_TRIED), leagues.START.finditer(text), strict=False):
        if league := leagues.league_at(start):
            return league, []
        if not unread and (attempted := _ATTEMPTED_LEAGUE.match(text, start.start())):
            line, newer = text.count("\n", 0, start.start()) + 1, int(start[1]) > leagues.VERSION
            unread = [Unread(line, attempted[0], "newer" if newer else "slip")]
    return None, unread


def read_thread(thread: str) -> Thread:
    """Every result in some text, once each, and its league."""
    text = without_markup(thread)
    copies, failed, mangled = list[Claim](), list[Unread](), dict[int, Unread]()
    for number, code in _codes(text):
        if isinstance(code, Claim):
            copies.append(code)
        elif number is None:
            failed.append(code)
        else:
            mangled.setdefault(number, code)
    claims = [
        claim
        for claim in _once_each(copies)
        if claim.sealed or not (claim.marks.ranked and claim.number in mangled)
    ]
    whole = {copy.written for copy in copies} | {each.code for each in mangled.values()}
    kept = {claim.number for claim in claims}
    unread = _slips(failed, whole) + [each for n, each in mangled.items() if n not in kept]
    _check_count(len(claims) + len(unread), MOST_CODES)
    league, unread_league = _league(text)
    return Thread(claims, sorted(unread + unread_league), league)


def read_saved_thread(data: bytes) -> Thread:
    """From a paste or a file."""
    if len(data) > LARGEST_THREAD:
        most = LARGEST_THREAD // MEGABYTE
        english = f"a thread is at most {most} MB: give it in parts"
        raise BadOption(worded("file.large", english, most=most))
    return read_thread(decode(data))


def explained(unread: Unread) -> str:
    code = unread.code
    if unread.fault == "mangled":
        return worded("result.mangled", code=code)
    if unread.fault == "newer":
        advice = "upgrade Windfall, or check it for a slip"
        english = f"the code {quoted(code)} is newer than this Windfall reads: {advice}"
        return worded("result.newer", english, code=code)
    english = f"the code {quoted(code)} has a slip in it: check each character"
    return worded("deal.slip", english, code=code)


def single_result(text: str) -> tuple[Claim, Harvest] | None:
    """The one result in this text, or None if nothing in it looks like one."""
    claims, unread, _ = read_thread(text)
    for each in unread:
        if each.fault != "slip":
            raise BadOption(explained(each))
    if len(claims) > 1:
        raise BadOption(
            worded("result.several", f"there are {len(claims)} result codes here: give one of them")
        )
    if claims and (harvest := claims[0].harvest()):
        return claims[0], harvest
    for each in (*unread, *(claim.as_slip() for claim in claims)):
        raise BadOption(explained(each))
    return None
