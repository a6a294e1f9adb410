"""Playing at a table: open one, look at it, take a step, undo, play again."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from windfall import games
from windfall.core.errors import IllegalStep
from windfall.core.options import read_setting
from windfall.core.plain import plain
from windfall.core.seats import Seat
from windfall.tables import results
from windfall.tables.table import Table
from windfall.web.access import admit, bearer, hall_of, require_host, unspoiled
from windfall.web.snapshots import Json, snapshot

router = APIRouter(prefix="/api")
HOST = [Depends(require_host)]

Number = Annotated[int | None, Query(ge=0, le=1_000_000)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class SeatBody(Body):
    name: str | None = None
    bot: str | None = None
    character: str | None = None

    def seat(self) -> Seat:
        return Seat(**self.model_dump(exclude_none=True))


class TableBody(Body):
    game: str
    options: dict[str, Any] = {}
    seats: Annotated[list[SeatBody], Field(min_length=1, max_length=4)]
    settings: dict[str, bool] = {}
    deal: str | None = None


class VersionBody(Body):
    version: int


class StepBody(VersionBody):
    step: str


class StepQuery(BaseModel):
    seat: Number = None
    since: Number = None


async def add_table(request: Request, table: Table) -> Json:
    hall = hall_of(request)
    tokens = await hall.stored(hall.store.add, table)
    if table.waits_for_bot:
        await hall.table(table.id)
    return Json({"id": table.id, "seats": [{"token": token} for token in tokens]}, 201)


@router.get("/games")
async def list_games() -> Json:
    return Json(
        {
            name: {
                "bots": list(game.bots),
                "usual_bot": game.usual_bot,
                "options": game.options().as_dict(),
                "pieces": plain(game.pieces()),
            }
            for name, game in games.CATALOGUE.items()
        }
    )


@router.get("/games/{name}/odds")
def odds(
    name: str, settings: Annotated[list[str], Query(alias="set", default_factory=list)]
) -> Json:
    """Not async, so that it gets a thread: the first answer takes a moment."""
    game = games.find(name)
    options = game.options.read(dict(map(read_setting, settings)))
    answers = {memory: game.odds(options, memory) for memory in ("none", "perfect")}
    return Json({memory: {"win": win, "turns": turns} for memory, (win, turns) in answers.items()})


@router.get("/host", dependencies=HOST)
async def check_host() -> Json:
    return Json({"host": True})


@router.post("/tables", dependencies=HOST)
async def open_table(request: Request, body: TableBody) -> Json:
    seats = [seat.seat() for seat in body.seats]
    table = Table.set_up(
        games.find(body.game), body.options, seats, body.deal, settings=body.settings
    )
    return await add_table(request, table)


async def note_seen(request: Request, deal: str, player: str) -> None:
    """A deal's cards are being shown, so no unfinished or later game on it is a blind one."""
    hall = hall_of(request)
    for table_id in await hall.stored(results.note_seen, hall.store.database, deal, player):
        table = await hall.table(table_id)
        if player in (results.EVERYONE, results.player_key(table.seats[0].name)):
            await hall.change(table_id, lambda table: table.marked(known=True))


async def note_if_a_friends(request: Request, table: Table) -> None:
    """Whoever opens an imported game sees its deal. That is `viewer`, or it may be anyone."""
    if table.marks.claimed and table.over and table.deal:
        name = request.query_params.get("viewer")
        await note_seen(
            request, table.deal, results.EVERYONE if name is None else results.player_key(name)
        )


@router.get("/tables/{table_id}")
async def look(request: Request, table_id: str, seat: Number = None, since: Number = None) -> Json:
    visit = await admit(request, bearer(request), table_id, seat)
    await note_if_a_friends(request, visit.table)
    return Json(snapshot(visit.table, visit.seat, since, visit.racing))


@router.post("/tables/{table_id}/steps")
async def take_step(request: Request) -> Json:
    # Nearly every request is a step, and FastAPI's reading of arguments costs more than the step.
    table_id = request.path_params["table_id"]
    try:
        asked = StepQuery.model_validate(dict(request.query_params))
        body = StepBody.model_validate_json(await request.body())
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
    own = (await admit(request, bearer(request), table_id, asked.seat)).seat
    if own is None:
        raise IllegalStep("an onlooker cannot play: name a seat")
    hall = hall_of(request)
    table = await hall.change(table_id, lambda table: table.play(own, body.step), body.version)
    return Json(snapshot(table, own, asked.since, await hall.racing(table)))


@router.post("/tables/{table_id}/undo", dependencies=HOST)
async def undo(request: Request, table_id: str, body: VersionBody) -> Json:
    return Json(snapshot(await hall_of(request).change(table_id, Table.undo, body.version), None))


@router.post("/tables/{table_id}/rematch", dependencies=HOST)
async def rematch(request: Request, table_id: str) -> Json:
    return await add_table(request, (await unspoiled(request, table_id)).rematch())
