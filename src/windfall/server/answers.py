"""An operation's answer or refusal, as an HTTP response."""

import json

from pydantic_core import to_json
from starlette.responses import Response

from windfall.app.errors import status_of
from windfall.app.wire import Download
from windfall.core.errors import WindfallError
from windfall.core.refusals import explanation


def as_json(content: object) -> bytes:
    try:
        return to_json(content)
    except ValueError:  # Half of a surrogate pair, in a user's text, can only be escaped.
        return json.dumps(content).encode()


class Json(Response):
    media_type = "application/json"

    def render(self, content: object) -> bytes:
        return as_json(content)


def attachment(file: Download) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file["name"]}"'}
    return Response(file["data"], headers=headers, media_type=file["media_type"])


def refusal(error: WindfallError, token: str) -> Json:
    status = status_of(error)
    if status == 403 and not token:
        return Json(explanation(error), 401, {"WWW-Authenticate": "Bearer"})
    return Json(explanation(error), status)
