"""Sweeps: several values for each of some options or settings, tried in every combination."""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import islice, product
from math import prod

from windfall.core.errors import BadOption, quoted
from windfall.core.options import Options, read_setting

MOST_VALUES = 100
MOST_POINTS = 400

Sweeps = Mapping[str, str | Iterable[object]]
"""For each name its values, or the text of them."""

Point = dict[str, object]
"""One value for each name."""


def read_sweeps(texts: Iterable[str]) -> dict[str, str]:
    """Each `KEY=VALUES` of a command line."""
    sweeps: dict[str, str] = {}
    for text in texts:
        key, equals, listed = (part.strip() for part in text.partition("="))
        if not (equals and key):
            raise BadOption(f"a sweep is written KEY=A,B or KEY=2..10, not {quoted(text)}")
        if key in sweeps:
            raise _twice(key)
        sweeps[key] = listed
    return sweeps


def option_name(key: str) -> str:
    return key.lower().replace("-", "_")


def _twice(key: str) -> BadOption:
    return BadOption(f"{quoted(key)} is swept twice: list all its values in one sweep")


def grid(sweeps: Sweeps, fixed: Collection[str], verbatim: Collection[str] = ()) -> list[Point]:
    """Every combination, the last name changing fastest. `verbatim` names are not options.

    >>> grid({"head-start": "0..1", "ending": ["tree"]}, fixed=["path"])
    [{'head_start': 0, 'ending': 'tree'}, {'head_start': 1, 'ending': 'tree'}]
    >>> [point["path"] for point in grid({"path": "2..4, 10"}, fixed=[])]
    [2, 3, 4, 10]
    """
    if not isinstance(sweeps, Mapping):
        raise BadOption(f"a sweep is a dict such as {{'path': [4, 6]}}, not {quoted(sweeps)}")
    axes: dict[str, list[object]] = {}
    for key, given in sweeps.items():
        name = key if key in verbatim else option_name(key)
        if name in axes:
            raise _twice(name)
        if name in fixed:
            raise BadOption(f"{quoted(name)} is both set and swept: choose one")
        if not isinstance(given, Iterable):
            raise BadOption(f"the sweep of {quoted(name)} needs a list, not {quoted(given)}")
        values = _read(name, given, key in verbatim) if isinstance(given, str) else given
        axes[name] = list(islice(values, MOST_VALUES + 1))
        if not 0 < len(axes[name]) <= MOST_VALUES:
            raise BadOption(f"a sweep has at least one value, and at most {MOST_VALUES}")
    if (size := prod(map(len, axes.values()))) > MOST_POINTS:
        raise BadOption(f"these sweeps make {size:,} combinations, and the most is {MOST_POINTS}")
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]


def shown_options(options: Options, point: Point) -> dict[str, object]:
    """Those in a record, and any that is swept, so that all of a grid has the same columns."""
    names = {*options.as_dict(), *point}
    return {name: value for name, value in options.as_dict(whole=True).items() if name in names}


def _read(name: str, listed: str, verbatim: bool) -> Iterable[object]:
    for part in map(str.strip, listed.split(",")):
        if span := re.fullmatch(r"(\d{1,9}) *(?:\.\.|-|:) *(\d{1,9})", part):
            low, high = sorted(map(int, span.groups()))
            yield from range(low, high + 1)
        else:
            yield part if verbatim else read_setting(f"{name}={part}")[1]
