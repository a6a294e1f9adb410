"""The daily and monthly deals, by the player's own date."""

import re
from calendar import monthrange
from datetime import date, timedelta
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.app.orchard.days import DAYS_BACK, Calendar, calendar, daily_key, played_day, streak
from windfall.app.orchard.deals import prospect
from windfall.app.orchard.searches import Searches
from windfall.app.people.players import viewer_id
from windfall.core.errors import BadOption, quoted
from windfall.games.orchard.deals import code_of, daily_deal, monthly_deal, single_deal, written
from windfall.games.orchard.rules import Orchard
from windfall.tables.attempts import DealKey
from windfall.tables.results import finishes_on
from windfall.tables.store import Store

WEEK = 7
UNFINISHED_TRIED = 5
"""A few, since the latest may be today's or be damaged."""


class DatedDeal(TypedDict):
    """A day's deal or a month's, and what the player has made of it."""

    code: str | None
    """None if it is not open: still to come, or missed long ago."""
    playing: bool
    score: int | None
    """Of their first game that was not practice."""
    table_id: str | None
    """That game."""


class Day(DatedDeal):
    day: str
    late: bool


class Today(TypedDict):
    code: str
    streak: int
    playing: bool
    played: bool
    week: list[Day]
    """It ends today."""
    unfinished: str | None
    """Their latest game to go on with, other than on today's deal."""


class Month(TypedDict):
    today: str
    streak: int
    days: list[Day]
    monthly: DatedDeal


class Par(TypedDict):
    score: int


def _day(store: Store, player: str, day: date, days: Calendar) -> Day:
    deal, played = daily_deal(day), played_day(store, player, day, days)
    playing = prospect(store, deal, player)["playing"] is not None
    is_open = playing or played or 0 <= (days.today - day).days <= DAYS_BACK
    return {
        "day": day.isoformat(),
        "code": code_of(deal) if is_open else None,
        "playing": playing,
        "score": played.first.score if played else None,
        "table_id": played.first.table_id if played else None,
        "late": played is not None and played.late,
    }


def _today(store: Store, caller: Caller, days: Calendar) -> Today:
    player, deal = viewer_id(store, caller), daily_deal(days.today)
    mine = prospect(store, deal, player)
    unfinished = store.unfinished_by(Orchard.game, player, UNFINISHED_TRIED)
    others = (each.id for each in unfinished if each.deal != daily_key(days.today).deal)
    week = [days.today - timedelta(ago) for ago in reversed(range(WEEK))]
    return {
        "code": code_of(deal),
        "streak": streak(store, player, days),
        "playing": mine["playing"] is not None,
        "played": mine["played"],
        "week": [_day(store, player, day, days) for day in week],
        "unfinished": next(others, None),
    }


@for_host
async def look_at_today(app: App, caller: Caller, clock: str = "") -> Today:
    return await app.read(_today, caller, calendar(app, clock))


def _monthly(store: Store, player: str, first: date, days: Calendar) -> DatedDeal:
    deal = monthly_deal(first)
    games = finishes_on(store, DealKey(Orchard.game, written(deal)), player)
    return {
        "code": code_of(deal) if first <= days.today else None,
        "playing": prospect(store, deal, player)["playing"] is not None,
        "score": games[0].score if games else None,
        "table_id": games[0].table_id if games else None,
    }


def _month(store: Store, caller: Caller, first: date, days: Calendar) -> Month:
    player, (_, length) = viewer_id(store, caller), monthrange(first.year, first.month)
    return {
        "today": days.today.isoformat(),
        "streak": streak(store, player, days),
        "days": [_day(store, player, first + timedelta(n), days) for n in range(length)],
        "monthly": _monthly(store, player, first, days),
    }


@for_host
async def look_at_month(app: App, caller: Caller, month: str, clock: str = "") -> Month:
    if not re.fullmatch(r"[12]\d{3}-(0[1-9]|1[0-2])", month, re.ASCII):
        raise BadOption(f"a month must look like 2026-12, not {quoted(month)}")
    return await app.read(_month, caller, date.fromisoformat(f"{month}-01"), calendar(app, clock))


@for_host
async def par(app: App, caller: Caller, code: str) -> Par:
    """What the expert scores on a deal, with the cards to come as hidden as they are from you."""
    return {"score": await app.service(Searches).par(single_deal(code))}
