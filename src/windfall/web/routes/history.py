"""The host's past games: list, export, import and delete."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from windfall.core.errors import IllegalStep
from windfall.core.records import read_record
from windfall.tables.folder import StorageError
from windfall.web.access import hall_of, unspoiled
from windfall.web.routes.tables import HOST
from windfall.web.snapshots import Json

router = APIRouter(prefix="/api", dependencies=HOST)


@router.get("/tables")
async def list_tables(
    request: Request,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Json:
    hall = hall_of(request)
    return Json({"tables": await hall.stored(hall.store.history, limit, offset)})


@router.get("/tables/{table_id}/record")
async def export(request: Request, table_id: str) -> Response:
    table = await unspoiled(request, table_id)
    if table.strict and not table.over:
        raise IllegalStep("its record would give away the cards to come: finish the game first")
    if table.competes and not table.over:  # The file names the cards to come.
        table = await hall_of(request).change(table_id, lambda table: table.marked(known=True))
    headers = {"Content-Disposition": f'attachment; filename="{table.file_name}"'}
    return Response(table.record().write(), headers=headers, media_type="application/json")


@router.post("/records")
async def import_record(request: Request) -> Json:
    hall, data = hall_of(request), await request.body()
    table = await hall.stored(lambda: hall.store.adopt(read_record(data)))
    return Json({"id": table.id, "over": table.over, "deal": table.debrief().get("code")}, 201)


@router.delete("/tables/{table_id}")
async def delete(request: Request, table_id: str) -> Response:
    with suppress(StorageError):  # A damaged game can always be deleted.
        await unspoiled(request, table_id)
    await hall_of(request).delete(table_id)
    return Response(status_code=204)
