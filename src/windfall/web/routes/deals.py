"""Shared Orchard deals: reading them, their scoreboards, and a player's statistics."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from windfall.core.errors import IllegalStep
from windfall.core.seats import LONGEST_NAME
from windfall.games.orchard import deals
from windfall.tables import results, statistics
from windfall.web.access import hall_of
from windfall.web.routes.coach import DealBody, analyst_of
from windfall.web.routes.tables import HOST, note_seen
from windfall.web.snapshots import Json

router = APIRouter(prefix="/api", dependencies=HOST)

Player = Annotated[str, Query(max_length=LONGEST_NAME)]

SOLVED_AT_ONCE = 5


@router.get("/deals")
async def todays_deals() -> Json:
    today = date.today()
    daily, monthly = deals.daily_deal(today), deals.monthly_deal(today)
    return Json(
        {
            "today": today.isoformat(),
            "daily": deals.code_of(daily),
            "monthly": deals.code_of(monthly),
        }
    )


@router.post("/deals")
async def read_deal(request: Request, body: DealBody) -> Json:
    """The code of each game in what a player typed. Whoever types the cards knows them."""
    found = deals.games_in(deals.read_deal(body.deal))
    for deal in [] if deals.is_code(body.deal) else found:
        await note_seen(request, deals.written(deal), results.player_key(body.player))
    return Json({"codes": [deals.code_of(deal) for deal in found]})


@router.get("/deals/{code}")
async def board(request: Request, code: str, player: Player = "") -> Json:
    hall, deal = hall_of(request), deals.single_deal(code)
    database, key = hall.store.database, deals.written(deal)
    played = await hall.stored(results.has_played, database, key, player)
    boards = {}
    for name, ranked in (("ranked", True), ("others", False)):
        lines = await hall.stored(results.scoreboard, database, key, ranked)
        # A game's id opens its orchard, so it waits until this player has had their go.
        boards[name] = lines if played else [line | {"id": None} for line in lines]
    return Json({"code": deals.code_of(deal), "cards": deal if played else None, **boards})


@router.get("/deals/{code}/optimum")
async def optimum(request: Request, code: str, player: Player = "") -> Json:
    hall, deal = hall_of(request), deals.single_deal(code)
    if not await hall.stored(results.has_played, hall.store.database, deals.written(deal), player):
        raise IllegalStep("the best possible score is shown once you have played the deal")
    score, proved, _ = await analyst_of(request).solve(deal)
    return Json({"score": score, "proved": proved})


@router.get("/players")
async def players(request: Request) -> Json:
    hall = hall_of(request)
    return Json({"players": await hall.stored(statistics.players, hall.store.database)})


@router.get("/statistics")
async def summary(request: Request, player: Player = "") -> Json:
    hall = hall_of(request)
    return Json(await hall.stored(statistics.summary, hall.store.database, player, date.today()))


@router.post("/statistics")
async def solve_more(request: Request, player: Player = "") -> Json:
    """The same, after solving a few more of the player's deals for their share of the optimum."""
    hall = hall_of(request)
    for deal in await hall.stored(statistics.unsolved, hall.store.database, player, SOLVED_AT_ONCE):
        await analyst_of(request).solve(deals.read_cards(deal))
    return await summary(request, player)


@router.get("/statistics.csv")
async def spreadsheet(request: Request, player: Player = "") -> Response:
    hall = hall_of(request)
    return Response(
        await hall.stored(statistics.spreadsheet, hall.store.database, player),
        media_type="text/csv",
    )
