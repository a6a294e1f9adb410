"""A season sheet whose columns have headings."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import chain

from windfall.core.refusals import worded
from windfall.games.orchard.deals import FULL
from windfall.games.orchard.sheets.rows import HEADINGS, Row, at, holds_deal, meaning

HEADER_WITHIN = 50


def _is_header(cells: list[str]) -> bool:
    meanings = set(map(meaning, cells)) - {""}
    return len(meanings) > 1 and "cards" in meanings


def find_header(lines: list[str]) -> tuple[int, str] | None:
    """Its place among the lines, and what parts its cells."""
    filled = [number for number, line in enumerate(lines) if re.search(r"\w", line)]
    for number in filled[:HEADER_WITHIN]:
        for mark in ",;\t|":
            if _is_header(next(csv.reader([lines[number]], delimiter=mark, skipinitialspace=True))):
                return number, mark
    return None


def _columns(headings: list[str], line: int) -> dict[str, list[int]]:
    columns = {
        name: [n for n, each in enumerate(headings) if meaning(each) == name] for name in HEADINGS
    }
    numbered = {
        n: int(found[0]) for n in columns["cards"] if (found := re.search(r"\d{1,9}", headings[n]))
    }
    if len(numbered) > 1:
        columns["cards"] = sorted(numbered, key=numbered.__getitem__)
    elif len(columns["cards"]) == 1:
        # A heading that is merged over one column a card is saved with blanks after it.
        (first,) = columns["cards"]
        if [heading.strip() for heading in headings[first + 1 : first + FULL]] == [""] * (FULL - 1):
            columns["cards"] = list(range(first, first + FULL))
    if not columns["target"]:
        raise at(line, worded("sheet.noTarget", "the header has no column called target"))
    for name, places in columns.items():
        if len(places) > 1 and (name != "cards" or len(places) != FULL):
            english = f"the header has {len(places)} columns for {name}"
            raise at(line, worded("sheet.columns", english, heading=headings[places[0]]))
    return columns


def bare(cell: str) -> str:
    """A cell without what a spreadsheet adds to a whole number."""
    kept = "".join(char for char in cell if unicodedata.category(char) != "Cf").strip()
    found = re.fullmatch(r"""['=]?"?\+?(\d+)(?:[.,]0+)?"?""", kept)
    return found[1] if found else kept


def records(lines: list[str], first: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the line on which it begins."""
    body, line = io.StringIO("\n".join(lines[first:])), first + 1
    reader = csv.reader(body, delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            # A stray quotation mark makes one cell of the rows after it.
            if any(holds_deal(later) for cell in cells for later in cell.rstrip().split("\n")[1:]):
                raise at(line, worded("sheet.quote"))
            yield line, cells
            line = first + reader.line_num + 1
    except csv.Error as error:
        raise at(line, worded("sheet.quote")) from error


def rows_under(lines: list[str], header: int, delimiter: str, unread: list[str]) -> Iterator[Row]:
    """Each header holds until the next. Adds to `unread` each other column that has numbers."""
    for line, text in enumerate(lines[:header], 1):
        if holds_deal(text):
            raise at(line, worded("sheet.above"))
    for line, raw in records(lines, header, delimiter):
        if _is_header(raw):
            headings, columns = raw, _columns(raw, line)
            others = sorted(set(range(len(raw))) - set(chain(*columns.values())))
            continue
        cells = [bare(cell) for cell in raw]
        digits = len(re.findall(r"\d+", " ".join(cells)))
        if not digits or (digits < 5 and sum(map(bool, cells)) == 1):
            continue  # A blank row or a note.
        if any(cells[len(headings) :]):
            english = "more cells than headings; put the cards in quotes"
            raise at(line, worded("sheet.cells", english))
        cells += [""] * len(headings)
        for n in others:
            name = " ".join(headings[n].split()) or f"#{n + 1}"
            if (cells[n].isdecimal() or holds_deal(cells[n])) and name not in unread:
                unread.append(name)
        yield Row(line, *(" ".join(cells[n] for n in places) for places in columns.values()))
