"""Shared Orchard deals: reading them, and their scoreboards."""

from typing import TypedDict

from windfall.app import marking
from windfall.app.access import Caller, may_see_deal
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.app.orchard.searches import Searches
from windfall.core.errors import IllegalStep
from windfall.core.seats import Marks, player_key
from windfall.games import find
from windfall.games.orchard import deals
from windfall.games.orchard.deals import Deal, code_of
from windfall.games.orchard.rules import Orchard
from windfall.tables import results
from windfall.tables.store import Store


class TodaysDeals(TypedDict):
    today: str
    daily: str
    monthly: str


class DealCodes(TypedDict):
    codes: list[str]


class BoardLine(TypedDict):
    id: str | None
    """A game's id opens its orchard, so it waits until this player has had their go."""
    place: int
    name: str
    score: int
    tokens: int
    dice: int
    marks: Marks


class Scoreboard(TypedDict):
    code: str
    cards: Deal | None
    ranked: list[BoardLine]
    others: list[BoardLine]


class Optimum(TypedDict):
    score: int
    proved: bool


def _key(deal: Deal) -> results.DealKey:
    return results.DealKey(Orchard.game, deals.written(deal))


@for_host
async def todays_deals(app: App, caller: Caller) -> TodaysDeals:
    today = app.today()
    daily, monthly = deals.daily_deal(today), deals.monthly_deal(today)
    return {"today": today.isoformat(), "daily": code_of(daily), "monthly": code_of(monthly)}


@for_host
async def read_deal(app: App, caller: Caller, deal: str, player: str = "") -> DealCodes:
    """The code of each game in what a player typed."""
    found = deals.games_in(deals.read_deal(deal))
    await app.write(marking.note_typed, find(Orchard.game), deal, player_key(player))
    return {"codes": [code_of(each) for each in found]}


def _lines(store: Store, deal: Deal, ranked: bool, played: bool) -> list[BoardLine]:
    lines = results.scoreboard(store, _key(deal), ranked)
    places = results.places([line.result for line in lines])
    return [
        {
            "id": table_id if played else None,
            "place": place,
            "name": name,
            "score": score,
            "tokens": tokens,
            "dice": dice,
            "marks": marks,
        }
        for (table_id, name, (score, tokens, dice), marks), place in zip(lines, places, strict=True)
    ]


@for_host
async def scoreboard(app: App, caller: Caller, code: str, player: str = "") -> Scoreboard:
    deal = deals.single_deal(code)

    def read(store: Store) -> Scoreboard:
        played = may_see_deal(store, _key(deal), player_key(player))
        return {
            "code": code_of(deal),
            "cards": deal if played else None,
            "ranked": _lines(store, deal, ranked=True, played=played),
            "others": _lines(store, deal, ranked=False, played=played),
        }

    return await app.read(read)


@for_host
async def optimum(app: App, caller: Caller, code: str, player: str = "") -> Optimum:
    deal = deals.single_deal(code)
    if not await app.read(may_see_deal, _key(deal), player_key(player)):
        raise IllegalStep("the best possible score is shown once you have played the deal")
    score, proved, _ = await app.service(Searches).solve(deal)
    return {"score": score, "proved": proved}
