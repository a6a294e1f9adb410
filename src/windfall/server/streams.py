"""An answer that comes after its progress, as lines of JSON. Hanging up ends the work."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

from starlette.responses import StreamingResponse

from windfall.app.errors import status_of
from windfall.core.errors import WindfallError
from windfall.core.progress import ON_PROGRESS, ON_TALLY
from windfall.core.refusals import explanation
from windfall.server.answers import as_json

JSON_LINES = "application/x-ndjson"


def with_progress(ask: Callable[[], Awaitable[object]]) -> StreamingResponse:
    """Any number of `{progress}`, then `{answer}`, or a refusal with its `status`."""
    headers = {"X-Accel-Buffering": "no"}  # Or a proxy may hold the lines back.
    return StreamingResponse(_lines(ask), headers=headers, media_type=JSON_LINES)


async def _lines(ask: Callable[[], Awaitable[object]]) -> AsyncIterator[bytes]:
    reports = asyncio.Queue[object]()

    def tell(progress: object) -> None:
        reports.put_nowait({"progress": progress})

    async def last_line() -> object:
        ON_PROGRESS.set(tell)
        ON_TALLY.set(tell)
        try:
            return {"answer": await ask()}
        except WindfallError as error:
            return {"status": status_of(error), **explanation(error)}
        finally:
            reports.put_nowait(None)

    asking = asyncio.create_task(last_line())
    try:
        while report := await reports.get():
            yield as_json(report) + b"\n"
        yield as_json(await asking) + b"\n"
    finally:
        asking.cancel()
