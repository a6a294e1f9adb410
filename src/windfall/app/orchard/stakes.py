"""What an Orchard game is played for: a place on a board, a day's streak, a season's target."""

from datetime import timedelta
from typing import TypedDict

from windfall.app import access, marking
from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.app.orchard.days import calendar, streak
from windfall.app.orchard.friends import code_for
from windfall.app.orchard.seasons import SeasonGame, season_game
from windfall.games.orchard.coach import as_orchard
from windfall.games.orchard.deals import code_of, daily_deal, written
from windfall.tables.attempts import deal_key
from windfall.tables.store import Store
from windfall.tables.table import Table


class DailyGame(TypedDict):
    day: str
    code: str
    streak: int


class Stakes(TypedDict):
    shared: bool
    """Whether it is the player's own game on a deal that they chose, as others may."""
    first_attempt: str | None
    """Their unfinished ranked game on this deal, which playing on here would mark."""
    last_played: str
    """The day, on the player's calendar."""
    daily: DailyGame | None
    season: SeasonGame | None
    result_code: str | None
    """Once the game is over."""


def _first_attempt(store: Store, table: Table) -> str | None:
    if table.over or table.marks.attempt == 1:
        return None
    others = marking.unfinished(store, deal_key(table), table.player)
    return next((each.id for each in others if _is_own(each) and each.marks.ranked), None)


def _is_own(table: Table) -> bool:
    return table.competes and bool(table.player) and not table.lobby


@for_host
async def stakes(app: App, caller: Caller, table_id: str, clock: str = "") -> Stakes:
    days = calendar(app, clock)

    def read(store: Store) -> Stakes:
        table = access.unspoiled(store, table_id)
        as_orchard(table.state)
        day, daily = days.day_of(store.last_played(table_id)), None
        own = _is_own(table)
        # A friend's today may be our yesterday or our tomorrow.
        for near in (day, day - timedelta(1), day + timedelta(1)):
            if access.may_name_deal(store, table) and written(daily_deal(near)) == table.deal:
                length = streak(store, table.player, days) if own else 0
                daily = DailyGame(day=str(near), code=code_of(daily_deal(near)), streak=length)
        return {
            "shared": own and bool(table.dealer.deal),
            "first_attempt": _first_attempt(store, table) if own else None,
            "last_played": str(day),
            "daily": daily,
            "season": season_game(store, table_id),
            "result_code": code_for(table),
        }

    return await app.read(read)
