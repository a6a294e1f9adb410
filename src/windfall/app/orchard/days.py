"""The player's own calendar, and their streak on it."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from windfall.app.application import App
from windfall.core.errors import BadOption, quoted
from windfall.games.orchard.deals import daily_deal, written
from windfall.games.orchard.rules import Orchard
from windfall.tables.attempts import DealKey
from windfall.tables.results import finishes_on
from windfall.tables.store import Store

PAST_MIDNIGHT = 3 * 3600
"""A day's game that was begun on that day still counts if it took no longer than this."""


class Calendar(NamedTuple):
    today: date
    ahead: timedelta = timedelta()
    """How far the player's clock is ahead of this computer's."""

    def day_of(self, moment: float) -> date:
        return (datetime.fromtimestamp(moment) + self.ahead).date()


def calendar(app: App, clock: str) -> Calendar:
    """`clock` is the date and time on the player's device. Without it, this computer's are used."""
    if not clock:
        return Calendar(app.today())
    with suppress(ValueError):
        theirs = datetime.fromisoformat(clock).replace(tzinfo=None)
        if 1970 <= theirs.year < 3000:
            minutes = (theirs - datetime.fromtimestamp(app.platform.now())) / timedelta(minutes=1)
            return Calendar(theirs.date(), timedelta(minutes=round(minutes)))
    raise BadOption(f"the clock must look like 2026-12-26T08:30, not {quoted(clock)}")


def streak(store: Store, player: str, days: Calendar) -> int:
    """Days in a row on which that day's deal was played. Today may still be to come."""

    def played(day: date) -> bool:
        games = finishes_on(store, DealKey(Orchard.game, written(daily_deal(day))), player)
        times = [(min(store.begun(table_id), finished), finished) for table_id, finished in games]
        # This computer's calendar counts too, so that a journey breaks no streak made at home.
        return any(
            day_of(finished) == day or (finished - begun <= PAST_MIDNIGHT and day_of(begun) == day)
            for begun, finished in times
            for day_of in (days.day_of, date.fromtimestamp)
        )

    last = days.today if played(days.today) else days.today - timedelta(1)
    length = 0
    while played(last - timedelta(length)):
        length += 1
    return length
