"""What an Orchard game is played for: a place on a board, a day's streak, a season's target."""

from datetime import date
from typing import TypedDict

from windfall.app import access, marking
from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.app.orchard.days import (
    Calendar,
    calendar,
    day_of_deal,
    lateness_to_note,
    played_day,
    streak,
)
from windfall.app.orchard.friends import code_for
from windfall.app.orchard.seasons import SeasonGame, season_game
from windfall.games.orchard.coach import as_orchard
from windfall.games.orchard.deals import code_of, daily_deal
from windfall.tables import results
from windfall.tables.attempts import deal_key
from windfall.tables.store import Store
from windfall.tables.table import Table


class DailyGame(TypedDict):
    day: str
    code: str
    streak: int
    late: bool
    """Whether the player has finished it only after its day."""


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


def _day(store: Store, table: Table, days: Calendar) -> date | None:
    """Whose deal it is played on."""
    if not (table.deal and table.dealer.deal and access.may_name_deal(store, table)):
        return None
    return day_of_deal(
        table.deal, days.day_of(min(store.begun(table.id), store.last_played(table.id)))
    )


def _daily(store: Store, table: Table, days: Calendar) -> DailyGame | None:
    if not (day := _day(store, table, days)):
        return None
    own = _is_own(table)
    played = played_day(store, table.player, day, days) if own else None
    return {
        "day": str(day),
        "code": code_of(daily_deal(day)),
        "streak": streak(store, table.player, days) if own else 0,
        "late": played is not None and played.late,
    }


def _to_note(store: Store, table_id: str, days: Calendar) -> dict[str, bool]:
    table = access.unspoiled(store, table_id)
    day = _day(store, table, days) if table.over and _is_own(table) else None
    return lateness_to_note(store, table.player, day, days) if day else {}


def _stakes(store: Store, table_id: str, days: Calendar) -> Stakes:
    table = access.unspoiled(store, table_id)
    as_orchard(table.state)
    own = _is_own(table)
    return {
        "shared": own and bool(table.dealer.deal),
        "first_attempt": _first_attempt(store, table) if own else None,
        "last_played": str(days.day_of(store.last_played(table_id))),
        "daily": _daily(store, table, days),
        "season": season_game(store, table_id),
        "result_code": code_for(table),
    }


@for_host
async def stakes(app: App, caller: Caller, table_id: str, clock: str = "") -> Stakes:
    return await app.read(_stakes, table_id, calendar(app, clock))


@for_host
async def note_ending(app: App, caller: Caller, table_id: str, clock: str) -> Stakes:
    """The stakes, once it is settled whether a day's game was in time. No step has a clock."""
    days = calendar(app, clock)
    for game, late in (await app.read(_to_note, table_id, days)).items():
        await app.write(results.note_late, game, late)
    return await app.read(_stakes, table_id, days)
