"""Values made ready for JSON."""

from typing import Any

_SIMPLE = frozenset({str, int, bool, type(None)})


def plain(value: Any) -> Any:
    """Named tuples as objects, which `json` would write as bare lists."""
    if isinstance(value, (tuple, list)):
        names = getattr(value, "_fields", None)
        if not names and _SIMPLE.issuperset(map(type, value)):
            return list(value)
        items = [item if type(item) in _SIMPLE else plain(item) for item in value]
        return dict(zip(names, items, strict=True)) if names else items
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return value
