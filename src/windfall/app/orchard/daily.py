"""Today's deal, by the player's own date."""

from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.app.orchard.days import calendar, streak
from windfall.app.orchard.deals import prospect
from windfall.app.orchard.searches import Searches
from windfall.app.people.players import viewer_id
from windfall.games.orchard.deals import code_of, daily_deal, monthly_deal, single_deal
from windfall.tables.store import Store


class TodaysDeals(TypedDict):
    today: str
    daily: str
    monthly: str


class Today(TypedDict):
    code: str
    streak: int
    playing: bool
    played: bool


class Par(TypedDict):
    score: int


@for_host
async def todays_deals(app: App, caller: Caller, clock: str = "") -> TodaysDeals:
    today = calendar(app, clock).today
    daily, monthly = daily_deal(today), monthly_deal(today)
    return {"today": today.isoformat(), "daily": code_of(daily), "monthly": code_of(monthly)}


@for_host
async def look_at_today(app: App, caller: Caller, clock: str = "") -> Today:
    days = calendar(app, clock)
    deal = daily_deal(days.today)

    def read(store: Store) -> Today:
        player = viewer_id(store, caller)
        mine = prospect(store, deal, player)
        return {
            "code": code_of(deal),
            "streak": streak(store, player, days),
            "playing": mine["playing"] is not None,
            "played": mine["played"],
        }

    return await app.read(read)


@for_host
async def par(app: App, caller: Caller, code: str) -> Par:
    """What the expert scores on a deal, with the cards to come as hidden as they are from you."""
    return {"score": await app.service(Searches).par(single_deal(code))}
