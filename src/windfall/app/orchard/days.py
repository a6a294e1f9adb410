"""The player's own calendar, and their streak on it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from windfall.app.application import App
from windfall.core.errors import BadOption, quoted
from windfall.games.orchard.deals import daily_deal, written
from windfall.games.orchard.rules import Orchard
from windfall.tables.attempts import DealKey
from windfall.tables.results import Finish, finishes_on
from windfall.tables.store import Store

PAST_MIDNIGHT = 3 * 3600
"""A day's game that was begun on that day still counts if it took no longer than this."""
JUST_NOW = 15 * 60
"""For so many seconds after a game, the player's clock is taken to be the one they played by."""
DAYS_BACK = 366
"""How long a missed day stays open."""
DAYS_AHEAD = 2
"""How far a friend's date can be ahead of the player's."""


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


@lru_cache(maxsize=2 * DAYS_BACK)
def daily_key(day: date) -> DealKey:
    return DealKey(Orchard.game, written(daily_deal(day)))


def day_of_deal(deal: str, begun: date) -> date | None:
    """The day whose deal this is, if it is a daily one."""
    days = (begun - timedelta(ago) for ago in range(-DAYS_AHEAD, DAYS_BACK + 1))
    return next((day for day in days if daily_key(day).deal == deal), None)


def _ended_after(store: Store, game: Finish, day: date, day_of: Callable[[float], date]) -> bool:
    """A friend's today may be our tomorrow, so a game that was early is in time."""
    begun = min(store.begun(game.table_id), game.finished)
    return day_of(begun if game.finished - begun <= PAST_MIDNIGHT else game.finished) > day


def lateness_to_note(store: Store, player: str, day: date, days: Calendar) -> dict[str, bool]:
    """By game, whether it was late. Once that is stored, no journey or clock change alters it."""
    return {
        game.table_id: _ended_after(store, game, day, days.day_of)
        for game in finishes_on(store, daily_key(day), player)
        if game.late is None and store.now - game.finished <= JUST_NOW
    }


class PlayedDay(NamedTuple):
    first: Finish
    late: bool
    """Whether all of the player's games on it were."""


def played_day(store: Store, player: str, day: date, days: Calendar) -> PlayedDay | None:
    def is_late(game: Finish) -> bool:
        if game.late is not None:
            return bool(game.late)
        # Nobody knows where it was played, so it may have been by this computer's clock.
        return all(_ended_after(store, game, day, by) for by in (days.day_of, date.fromtimestamp))

    games = finishes_on(store, daily_key(day), player)
    return PlayedDay(games[0], all(map(is_late, games))) if games else None


def streak(store: Store, player: str, days: Calendar) -> int:
    """Days in a row whose deals were played in time. Today may still be to come."""

    def kept(day: date) -> bool:
        played = played_day(store, player, day, days)
        return played is not None and not played.late

    last = days.today if kept(days.today) else days.today - timedelta(1)
    length = 0
    while kept(last - timedelta(length)):
        length += 1
    return length
