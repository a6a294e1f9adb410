"""Values made ready for JSON."""

from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

_SIMPLE = frozenset({str, int, float, bool, type(None)})


def plain(value: Any) -> Any:
    """Named tuples as objects, which `json` would write as bare lists."""
    if isinstance(value, (tuple, list)):
        if names := getattr(value, "_fields", None):
            fields = dict(zip(names, value, strict=True))
            for name in _nesting(type(value)):
                fields[name] = plain(fields[name])
            return fields
        return [item if type(item) in _SIMPLE else plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return value


@cache
def _nesting(kind: Any) -> tuple[str, ...]:
    """The fields that may hold a named tuple. Most cannot, and need no looking into."""
    hints = get_type_hints(kind)
    return tuple(name for name in kind._fields if not _is_simple(hints.get(name)))


def _is_simple(hint: Any) -> bool:
    if get_origin(hint) is Literal or hint is ...:
        return True
    parts = get_args(hint)
    return all(map(_is_simple, parts)) if parts else hint in _SIMPLE
