"""Hints, reviews and solutions."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import Field

from windfall.core.errors import IllegalStep
from windfall.core.plain import plain
from windfall.core.records import Record
from windfall.core.seats import LONGEST_NAME
from windfall.core.steps import Step
from windfall.games.orchard import coach
from windfall.games.orchard.board import preview
from windfall.games.orchard.deals import Deal, single_deal, written
from windfall.games.orchard.deck import Placement
from windfall.games.orchard.rules import Orchard, OrchardScene
from windfall.tables.results import player_key
from windfall.tables.table import Table
from windfall.web.access import admit, bearer, hall_of, unspoiled
from windfall.web.analyst import Analyst
from windfall.web.routes.tables import HOST, Body, Number, VersionBody, add_table, note_seen
from windfall.web.snapshots import Json, snapshot

router = APIRouter(prefix="/api")


class DealBody(Body):
    deal: str
    player: Annotated[str, Field(max_length=LONGEST_NAME)] = ""


class RetryBody(Body):
    steps: Annotated[int, Field(ge=0)]


def analyst_of(request: Request) -> Analyst:
    analyst: Analyst = request.app.state.analyst
    return analyst


async def _finished(request: Request, table_id: str) -> Table:
    table = await unspoiled(request, table_id)
    coach.as_orchard(table.state)
    if not table.over:
        raise IllegalStep("this would spoil the game: finish it first")
    return table


async def _solution(request: Request, deal: Deal) -> Json:
    solution = await analyst_of(request).solve(deal)
    line = Table.from_record(Record(Orchard.game, {"cards": len(deal)}, solution.steps))
    return Json({**solution._asdict(), "line": snapshot(line, None, since=0)})


def _drawable(scene: OrchardScene, step: Step) -> Any:
    return plain(preview(scene.board, Placement.read(step))) if step.verb == "place" else None


@router.post("/coach", dependencies=HOST)
async def prepare(request: Request) -> Json:
    return Json({"ready": await analyst_of(request).ready()})


@router.post("/tables/{table_id}/hints", dependencies=HOST)
async def hints(request: Request, table_id: str, body: VersionBody, seat: Number = 0) -> Json:
    hall, table = hall_of(request), (await admit(request, bearer(request), table_id, seat)).table
    if seat is None or table.state.turn != seat:
        raise IllegalStep("it is not your turn")
    table.assisted()  # Refuse before any search, if this table allows no hints.
    choices = await hall.workers.run(table.game.hints, table.state.view(seat))
    await hall.change(table_id, Table.assisted, body.version)
    return Json({"hints": plain(choices)})


@router.get("/tables/{table_id}/review", dependencies=HOST)
async def review(request: Request, table_id: str) -> Json:
    game = (await _finished(request, table_id)).state
    line, turns = game.line(), []
    for turn in await analyst_of(request).judge_turns(game):
        scene = line[turn.number].scene(0)
        previews = {step: _drawable(scene, step) for step, _ in (turn.played, turn.expert)}
        turns.append({**plain(turn), "scene": plain(scene), "previews": previews})
    return Json({"score": game.scores[0], "turns": turns})


@router.get("/tables/{table_id}/solution", dependencies=HOST)
async def best_line(request: Request, table_id: str) -> Json:
    table = await _finished(request, table_id)
    deal = coach.deal_of(table.state, table.true_dealer)
    return await _solution(request, deal) if deal else Json({"score": None})


@router.post("/solve", dependencies=HOST)
async def solve(request: Request, body: DealBody) -> Json:
    deal = single_deal(body.deal)
    await note_seen(request, written(deal), player_key(body.player))
    return await _solution(request, deal)


@router.post("/tables/{table_id}/retry", dependencies=HOST)
async def retry(request: Request, table_id: str, body: RetryBody) -> Json:
    return await add_table(request, (await _finished(request, table_id)).retry(body.steps))
