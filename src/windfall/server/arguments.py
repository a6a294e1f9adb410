"""Checking what a request holds against its operation's annotations."""

import inspect
from collections.abc import Callable, Collection, Sequence
from typing import Any, get_origin, get_type_hints

from pydantic import ConfigDict, ValidationError, create_model

from windfall.core.errors import BadOption, quoted


def wire_parameters(function: Callable[..., Any]) -> dict[str, tuple[Any, Any]]:
    """The type and default of each argument after the app and the caller. `...` is no default."""
    hints, (_, _, *parameters) = (
        get_type_hints(function),
        inspect.signature(function).parameters.values(),
    )
    return {
        each.name: (hints[each.name], ... if each.default is each.empty else each.default)
        for each in parameters
        if each.kind is not each.KEYWORD_ONLY
    }


class Shape:
    """Some of an operation's arguments. JSON must be exact; a query's text is converted."""

    def __init__(self, function: Callable[..., Any], names: Collection[str], exact: bool) -> None:
        fields: dict[str, Any] = {n: f for n, f in wire_parameters(function).items() if n in names}
        config = ConfigDict(strict=exact, extra="forbid" if exact else "ignore")
        self._model = create_model("Arguments", __config__=config, **fields)
        self.lists = {name for name, (kind, _) in fields.items() if get_origin(kind) is Sequence}

    def read(self, values: object) -> dict[str, Any]:
        if not isinstance(values, dict):
            raise BadOption("'body': input should be a JSON object")
        try:
            return dict(vars(self._model.model_validate(values)))
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"])) or "body"
            raise BadOption(f"{quoted(place)}: {first['msg'].lower()}") from None
