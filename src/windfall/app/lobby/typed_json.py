"""Parsed JSON as dataclasses, checked against their annotations."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

_hints = cache(get_type_hints)


def read_as(kind: Any, value: Any) -> Any:
    """Raises `TypeError` or `KeyError` unless every part has its type."""
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(kind, type) and is_dataclass(kind) and type(value) is dict:
        return kind(**{name: read_as(_hints(kind)[name], part) for name, part in value.items()})
    if origin is tuple and type(value) is list:
        return tuple(read_as(parts[0], item) for item in value)
    if origin is Mapping and type(value) is dict:
        return {key: read_as(parts[1], item) for key, item in value.items()}
    if kind in (object, type(value)) or (kind, type(value)) == (float, int):
        return value
    if origin is Literal and value in parts:
        return value
    raise TypeError(f"{value!r:.40} is not {kind}")
