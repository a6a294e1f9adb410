"""Leagues, and the code that holds one. `docs/records.md` describes the format."""

import re
from calendar import monthrange
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from windfall.core.errors import BadOption, quoted
from windfall.core.refusals import worded
from windfall.core.seats import LONGEST_NAME, clean_name
from windfall.core.spelling import Spelling
from windfall.games.orchard.deals import Deal, daily_deal, deal_number, numbered_deal
from windfall.games.orchard.tails import GAP

PREFIX, VERSION = "LGE", 1
MOST_DEALS = 100

_PRIME = 2**25 - 39
_GROUP, _GROUP_BYTES, _CHECK_BYTES = 8, 5, 4
_YEARS = range(1970, 3000)
_ANY_CASE = re.IGNORECASE | re.ASCII

START = re.compile(f"{GAP.join(PREFIX)}{GAP}([1-9]){GAP}([01]{GAP}[0-9]{GAP}[0-9])", _ANY_CASE)
"""A code's version, and how many groups of letters follow."""


class League(NamedTuple):
    name: str
    deals: tuple[Deal, ...]
    month: date | None = None
    """Its first day, if the deals are a month's daily ones."""

    @property
    def days(self) -> list[date | None]:
        """Each deal's, if it has one."""
        return [self.month and self.month.replace(day=n + 1) for n in range(len(self.deals))]


def league_of(name: str, deals: Iterable[Deal]) -> League:
    distinct = tuple(dict.fromkeys(deals))
    if not 0 < len(distinct) <= MOST_DEALS:
        raise BadOption(worded("league.size", most=MOST_DEALS))
    return League(clean_name(name), distinct)


def monthly_league(name: str, month: str) -> League:
    found = re.fullmatch(r"(\d{4})-(0[1-9]|1[0-2])", month, re.ASCII)
    if not (found and int(found[1]) in _YEARS):
        raise BadOption(f"a month must look like 2027-01, not {quoted(month)}")
    first = date(int(found[1]), int(found[2]), 1)
    days = range(1, monthrange(first.year, first.month)[1] + 1)
    return League(clean_name(name), tuple(daily_deal(first.replace(day=n)) for n in days), first)


def league_code(league: League) -> str:
    """Like a deal's code, it hides the cards from a glance, and is no secret from a program."""
    if month := league.month:
        data = b"\0" + month.year.to_bytes(2) + month.month.to_bytes(1)
    else:
        numbers = (deal_number(deal).to_bytes(_GROUP_BYTES) for deal in league.deals)
        data = len(league.deals).to_bytes(1) + b"".join(numbers)
    data += league.name.encode()
    data += bytes(-(len(data) + _CHECK_BYTES) % _GROUP_BYTES)
    count = (len(data) + _CHECK_BYTES) // _GROUP_BYTES
    letters = Spelling(count * _GROUP, _PRIME).write(int.from_bytes(data))
    groups = (letters[n : n + _GROUP] for n in range(0, len(letters), _GROUP))
    return "-".join((f"{PREFIX}{VERSION}", f"{count:03}", *groups))


def _unpacked(data: bytes) -> League:
    if not data[0]:
        month, name = f"{int.from_bytes(data[1:3])}-{data[3]:02}", data[4:]
        return monthly_league(_name_in(name), month)
    end = 1 + data[0] * _GROUP_BYTES
    numbers = [int.from_bytes(data[n : n + _GROUP_BYTES]) for n in range(1, end, _GROUP_BYTES)]
    deals = [deal for number in numbers if (deal := numbered_deal(number))]
    if len(deals) < len(numbers) or end > len(data):
        raise ValueError
    return league_of(_name_in(data[end:]), deals)


def _name_in(data: bytes) -> str:
    return data.rstrip(b"\0").decode()[:LONGEST_NAME]


def league_at(start: re.Match[str]) -> League | None:
    """The league whose code begins at a match of `START`. None if it has a slip, or is newer."""
    count = int(re.sub(r"\D", "", start[2]))
    pattern = re.compile(f"(?:{GAP}[0-9A-Z]){{{count * _GROUP}}}", _ANY_CASE)
    if int(start[1]) != VERSION or not (found := pattern.match(start.string, start.end())):
        return None
    number = Spelling(count * _GROUP, _PRIME).read(re.sub("[^0-9A-Za-z]", "", found[0]))
    if number is None:
        return None
    try:
        return _unpacked(number.to_bytes(count * _GROUP_BYTES - _CHECK_BYTES))
    except (BadOption, ValueError, OverflowError, IndexError):  # Its check holds only by chance.
        return None


@lru_cache(maxsize=256)
def read_league(code: str) -> League | None:
    return league_at(start) if (start := START.match(code)) else None
