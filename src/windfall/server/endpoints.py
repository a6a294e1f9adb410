"""One route at work: from a request to its operation, and from the answer to a response."""

from functools import cached_property, partial
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from windfall.app import App
from windfall.app.access import require_host
from windfall.app.operations import OPERATIONS
from windfall.core.errors import BadOption, WindfallError
from windfall.core.json_text import parse_json
from windfall.core.refusals import explanation
from windfall.server.answers import Json, attachment, refusal
from windfall.server.arguments import Shape, wire_parameters
from windfall.server.callers import bearer, caller_of
from windfall.server.routes import Route
from windfall.server.streams import JSON_LINES, with_progress


class Endpoint:
    def __init__(self, name: str, route: Route) -> None:
        self._name, self._route, self._operation = name, route, OPERATIONS[name]

    @cached_property
    def _body(self) -> Shape:
        return Shape(self._operation.function, self._route.body, exact=True)

    @cached_property
    def _query(self) -> Shape:
        function, route = self._operation.function, self._route
        names = {name for name in wire_parameters(function) if f"{{{name}}}" not in route.path}
        return Shape(function, names - {*route.body, "data"}, exact=False)

    async def answer(self, request: Request) -> Response:
        app: App = request.app.state.app
        caller = caller_of(request, bearer(request), request.query_params.get("viewer"))
        try:
            if self._operation.host_only:
                require_host(caller)  # Before a stranger's upload is read.
            ask = partial(app.call, self._name, await self._arguments(request), caller)
            if request.headers.get("accept") == JSON_LINES and not self._route.download:
                return with_progress(ask)
            answer = await ask()
        except WindfallError as error:
            return refusal(error, caller.token)
        except HTTPException as error:  # The guard's, as the body is read.
            return Json(explanation(error.detail), error.status_code)
        except ClientDisconnect:
            return Response(status_code=400)
        if self._route.download:
            return attachment(answer)
        return Response(status_code=204) if answer is None else Json(answer, self._route.status)

    async def _arguments(self, request: Request) -> dict[str, Any]:
        query = request.query_params
        listed = {name: query.getlist(name) for name in self._query.lists}
        arguments = request.path_params | self._query.read({**query, **listed})
        if self._route.upload:
            arguments["data"] = await request.body()
        elif self._route.body:
            try:
                body = parse_json(await request.body() or b"{}")
            except WindfallError as error:
                raise BadOption(f"'body': invalid json: {error}") from error
            arguments |= self._body.read(body)
        return arguments
