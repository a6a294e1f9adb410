"""Values made ready for JSON."""

from typing import Any

_SIMPLE = frozenset({str, int, float, bool, type(None)})


def plain(value: Any) -> Any:
    """Named tuples and dataclasses as objects, other tuples as lists, and steps as text.

    A field that its class lists in `sparse` is left out while it has its default.
    """
    if isinstance(value, (tuple, list)):
        simple = _SIMPLE.issuperset(map(type, value))
        items = list(value) if simple else [plain(item) for item in value]
        names = getattr(value, "_fields", None)
        if not names:
            return items
        return _thinned(dict(zip(names, items, strict=True)), value)
    if hasattr(value, "__dataclass_fields__"):
        return _thinned(plain(vars(value)), value)
    if isinstance(value, dict):
        return {str(k): item if type(item) in _SIMPLE else plain(item) for k, item in value.items()}
    return str(value) if isinstance(value, str) else value


def _thinned(members: dict[str, Any], record: Any) -> dict[str, Any]:
    for name in getattr(record, "sparse", ()):
        defaults = getattr(record, "_field_defaults", None)
        if getattr(record, name) == (defaults[name] if defaults else getattr(type(record), name)):
            del members[name]
    return members
