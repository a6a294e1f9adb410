"""CSV that a spreadsheet opens with the right characters, and never runs."""

import csv
import io
from collections.abc import Iterable

MARK = "\ufeff"
"""Tells Excel that the text is UTF-8."""


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    # Text is quoted so that a semicolon in it splits nothing where that is the separator.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return MARK + text.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet runs a cell that begins like a formula, unless a quote comes first."""
    if not isinstance(cell, str):
        return cell
    # Some spreadsheets split at a semicolon even inside quotes, which would begin a new cell.
    return "'" * cell.startswith(("=", "+", "-", "@")) + cell.replace(";", ",")
