"""Values made ready for JSON."""

from typing import Any

_SIMPLE = frozenset({str, int, float, bool, type(None)})


def plain(value: Any) -> Any:
    """Named tuples and dataclasses as objects, other tuples as lists, and steps as text."""
    if isinstance(value, (tuple, list)):
        simple = _SIMPLE.issuperset(map(type, value))
        items = list(value) if simple else [plain(item) for item in value]
        names = getattr(value, "_fields", None)
        return dict(zip(names, items, strict=True)) if names else items
    if hasattr(value, "__dataclass_fields__"):
        value = vars(value)
    if isinstance(value, dict):
        return {str(k): item if type(item) in _SIMPLE else plain(item) for k, item in value.items()}
    return str(value) if isinstance(value, str) else value
