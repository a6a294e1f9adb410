"""JSON from a user: a file, or the body of a request."""

import json
from typing import Any

from windfall.core.errors import WindfallError, quoted

DEEPEST_NESTING = 20
MOST_PARTS = 100_000

_TOO_DEEP = f"it is nested more than {DEEPEST_NESTING} deep"


def parse_json(text: str | bytes) -> Any:
    if not text.strip():
        raise WindfallError("it is empty")
    # Each list or object takes far more memory than its brackets, so they are counted unread.
    brackets = ("[", "{") if isinstance(text, str) else (b"[", b"{")
    if sum(map(text.count, brackets)) > MOST_PARTS:  # type: ignore[arg-type]
        raise WindfallError(f"it has more than {MOST_PARTS:,} lists and objects")
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise WindfallError(f"it is cut off or is not valid JSON, at {where}") from error
    except RecursionError as error:
        raise WindfallError(_TOO_DEEP) from error
    except WindfallError:
        raise
    except ValueError as error:
        raise WindfallError("it holds a number that is too long, or is not text") from error
    level = [value]
    for _ in range(DEEPEST_NESTING):
        level = [part for each in level for part in _parts(each) if isinstance(part, (list, dict))]
        if not level:
            return value
    raise WindfallError(_TOO_DEEP)


def _parts(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key in values and values[key] != value:
            raise WindfallError(f"it gives {quoted(key)} twice, with different values")
        values[key] = value
    return values
