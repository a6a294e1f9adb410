"""Values made ready for JSON."""

from typing import Any


def plain(value: Any) -> Any:
    """Named tuples as objects, which `json` would write as bare lists."""
    if isinstance(value, tuple | list):
        items = [item if isinstance(item, str | int) else plain(item) for item in value]
        names = getattr(value, "_fields", None)
        return dict(zip(names, items, strict=True)) if names else items
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return value
