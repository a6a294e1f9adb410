"""Values made ready for JSON."""

from dataclasses import is_dataclass
from typing import Any

_SIMPLE = frozenset({str, int, float, bool, type(None)})


def plain(value: Any) -> Any:
    """Named tuples and dataclasses as objects, other tuples as lists, and steps as text."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, dict):
        return {str(k): item if type(item) in _SIMPLE else plain(item) for k, item in value.items()}
    if isinstance(value, (tuple, list)):
        items = [item if type(item) in _SIMPLE else plain(item) for item in value]
        names = getattr(value, "_fields", None)
        return dict(zip(names, items, strict=True)) if names else items
    return plain(vars(value)) if is_dataclass(value) else value
