"""Orchard seasons."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from windfall.games.orchard.seasons import generate
from windfall.games.orchard.sheets import read_sheet
from windfall.tables.seasons import Seasons
from windfall.web.access import hall_of
from windfall.web.routes.deals import Player
from windfall.web.routes.tables import HOST, Body
from windfall.web.snapshots import Json

router = APIRouter(prefix="/api/seasons", dependencies=HOST)


class SeasonBody(Body):
    name: str
    difficulty: str
    deals: Annotated[int, Field(ge=1, le=24)]


def _seasons(request: Request) -> Seasons:
    return Seasons(hall_of(request).store)


@router.get("")
async def listed(request: Request, player: Player = "") -> Json:
    return Json({"seasons": await hall_of(request).stored(_seasons(request).listed, player)})


@router.post("")
async def make(request: Request, body: SeasonBody) -> Json:
    hall = hall_of(request)
    season = await hall.workers.run(generate, body.difficulty, body.deals, secrets.randbits(64))
    return Json({"id": await hall.stored(_seasons(request).add, body.name, season)}, 201)


@router.post("/import")
async def import_sheet(request: Request, name: Annotated[str, Query(max_length=300)] = "") -> Json:
    data = await request.body()
    season_id = await hall_of(request).stored(lambda: _seasons(request).add(name, read_sheet(data)))
    return Json({"id": season_id}, 201)


@router.get("/{season_id}")
async def standing(request: Request, season_id: str, player: Player = "") -> Json:
    return Json(await hall_of(request).stored(_seasons(request).standing, season_id, player))


@router.post("/{season_id}/games")
async def play(request: Request, season_id: str, player: Player = "") -> Json:
    return Json({"id": await hall_of(request).stored(_seasons(request).play, season_id, player)})


@router.delete("/{season_id}")
async def delete(request: Request, season_id: str) -> Response:
    await hall_of(request).stored(_seasons(request).delete, season_id)
    return Response(status_code=204)
