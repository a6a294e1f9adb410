"""Lists of deals: as people write them, as a club keeps them, and as the lab gave them out."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from windfall.core.errors import BadOption, WindfallError, quoted
from windfall.core.files import MEGABYTE, read_start
from windfall.core.json_text import parse_json
from windfall.games.orchard.deals import Deal, games_in, read_deal
from windfall.games.orchard.deck import BOX, Pieces
from windfall.games.orchard.rules import OrchardOptions
from windfall.games.orchard.sheets import pages_of, read_sheet
from windfall.games.orchard.sheets.columns import HEADER_WITHIN, bare, records
from windfall.games.orchard.sheets.rows import meaning
from windfall.lab.sweeps import Sweeps, option_name

MOST_LISTED = 10_000
LARGEST_LIST = 32 * MEGABYTE

_DEAL_COLUMNS = ("cards", "deal", "code")
"""In a row, `cards` says how many and `deal` which. In a survey's CSV, `deal` is its number."""
_FOOTER = re.compile("total|sum|mean|average", re.IGNORECASE)

Rows = Iterable[tuple[str, Mapping[str, object]]]
"""Each row, after the words that tell a user where it is."""


class DealList(NamedTuple):
    deals: tuple[Deal, ...]
    pieces: tuple[Pieces, ...] = ()
    """Each set of pieces that the list's rows name."""

    def with_pieces(
        self, values: Mapping[str, Any], sweep: Sweeps
    ) -> tuple[Mapping[str, Any], Sweeps]:
        """A user's options and sweep, with the list's own pieces where they name none."""
        if not isinstance(sweep, Mapping):  # Whoever reads it says why.
            return values, sweep
        chosen = {*values, *map(option_name, sweep)}
        for name in (name for name in Pieces._fields if name not in chosen):
            named = list(dict.fromkeys(getattr(each, name) for each in self.pieces))
            if named[1:]:
                sweep = {**sweep, name: named}
            elif named not in ([], [getattr(BOX, name)]):
                values = {**values, name: named[0]}
        return values, sweep


def deals_from(given: object) -> DealList:
    """A file, one deal's text, or a list of deals or of a run's rows."""
    if isinstance(given, PathLike):
        return read_deals(read_start(Path(given), LARGEST_LIST))
    if not isinstance(given, Iterable):
        raise BadOption(f"deals is a list of deals, such as [[4, 7, 8]], not {quoted(given)}")
    listed = enumerate([given] if isinstance(given, str) else given, 1)
    return _gathered((f"deal {number}", _row(each)) for number, each in listed)


def _row(deal: object) -> Mapping[str, object]:
    if not isinstance(deal, Iterable):
        raise BadOption(f"deals is a list of deals, such as [[4, 7, 8]], and has {quoted(deal)}")
    if isinstance(deal, Mapping):
        return deal
    return {"deal": deal if isinstance(deal, str) else " ".join(map(str, deal))}


def read_deals(data: bytes) -> DealList:
    """A deal on each line, the lab's own CSV or JSON, or else a club's sheet."""
    if len(data) > LARGEST_LIST:
        raise BadOption(
            f"the file is too large: a list of deals is at most {LARGEST_LIST >> 20} MB"
        )
    label, lines, _ = next((page for page in pages_of(data) if any(page.lines)), ("", [], ""))
    filled = [(n, line) for n, line in enumerate(lines, 1) if line.strip(" \t,;")]
    if not filled:
        raise BadOption("the file holds no deal")
    if filled[0][1].lstrip().startswith("{"):
        return _gathered(_json_rows("\n".join(lines)))
    if filled[0][1].lower().startswith("<!doctype html"):
        raise BadOption("this is a report, which lists no deals: give the run's --csv or --rows")
    try:
        read_deal(filled[0][1])
    except BadOption as error:
        for number, line in islice(filled, HEADER_WITHIN):
            for mark in "\t,;" if len(line) < csv.field_size_limit() else "":
                if _headings(next(csv.reader([line], delimiter=mark, skipinitialspace=True))):
                    return _gathered(_table_rows(label, lines, number - 1, mark))
        return _from_sheet(data, f"{label}line {filled[0][0]}: {error}")
    return _gathered((f"{label}line {n}", _row(line)) for n, line in filled)


def _headings(cells: Sequence[str]) -> list[str]:
    """Empty unless they head a table of deals. One with targets is a club's sheet."""
    names = [cell.strip().lower() for cell in cells]
    is_sheet = "target" in map(meaning, names)
    return names if not is_sheet and set(names) & set(_DEAL_COLUMNS) else []


def _table_rows(label: str, lines: list[str], header: int, mark: str) -> Rows:
    headings: list[str] = []
    for line, cells in records(lines, header, mark):
        if found := _headings(cells):
            if {"lineup", "by"} <= set(headings := found):
                raise BadOption("these are a simulation's totals: its deals are in its --rows")
            continue
        if any(cells[len(headings) :]):
            raise BadOption(
                f"{label}line {line}: more cells than headings; put the cards in quotes"
            )
        row = dict(zip(headings, map(bare, cells), strict=False))
        is_note = not any(re.search(r"\d|^W", row.get(name, "")) for name in _DEAL_COLUMNS)
        if not (is_note or _FOOTER.match(cells[0])):
            yield f"{label}line {line}", row


def _json_rows(text: str) -> Rows:
    try:
        top = parse_json(text)
        return [
            (f"deal {number}", {**each, **_row(solved["cards"])})
            for each in top.get("results", [top])
            for number, solved in enumerate(each["solved"], 1)
        ]
    except WindfallError as error:
        raise BadOption(f"this is not a survey's JSON: {error}") from error
    except (AttributeError, KeyError, TypeError) as error:
        raise BadOption(
            "this JSON lists no solved deals: give a survey's --json, --csv or --rows"
        ) from error


def _gathered(rows: Rows) -> DealList:
    """A run has a row for each deal under each set-up. Only a repeat within one is a repeat."""
    deals: dict[tuple[Deal, int], None] = {}
    times: Counter[object] = Counter()
    pieces: dict[tuple[str, ...], Pieces] = {}
    for where, row in rows:
        cells = {name: _cell(row.get(name)) for name in ("lineup", *_DEAL_COLUMNS, *Pieces._fields)}
        texts = [cells[name] for name in _DEAL_COLUMNS]
        text = next((text for text in texts if text and not text.isdecimal()), max(texts))
        named = tuple(cells[name] for name in Pieces._fields)
        with _naming(where):
            if named not in pieces:
                pieces[named] = _pieces(named)
            for deal in games_in(read_deal(text)):
                times[setup := (deal, pieces[named], cells["lineup"])] += 1
                deals[deal, times[setup]] = None
        if len(deals) > MOST_LISTED:
            raise BadOption(f"a list has at most {MOST_LISTED:,} deals")
    if not deals:
        raise BadOption("the list of deals is empty")
    return DealList(tuple(deal for deal, _ in deals), tuple(dict.fromkeys(pieces.values())))


def _cell(value: object) -> str:
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else bare(str(value))
    return "" if text in ("None", "nan") else text


def _pieces(cells: Sequence[str]) -> Pieces:
    given = ((name, cell) for name, cell in zip(Pieces._fields, cells, strict=True) if cell)
    values = {name: int(cell) if re.fullmatch(r"\d{1,9}", cell) else cell for name, cell in given}
    return OrchardOptions.read(values).pieces


@contextmanager
def _naming(where: str) -> Iterator[None]:
    try:
        yield
    except BadOption as error:
        raise BadOption(f"{where}: {error}") from error


def _from_sheet(data: bytes, not_a_list: str) -> DealList:
    try:
        return DealList(tuple(challenge.cards for challenge in read_sheet(data).season))
    except WindfallError as error:
        raise BadOption(
            f"this is neither a list of deals ({not_a_list}) nor a club's sheet ({error})"
        ) from error
