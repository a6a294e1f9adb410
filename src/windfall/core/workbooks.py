"""Reading the cells of an .xlsx workbook. openpyxl is loaded only when there is one to read."""

import io
import warnings
from collections.abc import Iterator
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from windfall.core.errors import WindfallError
from windfall.core.files import MEGABYTE
from windfall.core.refusals import worded

if TYPE_CHECKING:
    from openpyxl import Workbook

LARGEST_UNPACKED = 4 * MEGABYTE
MOST_WORKSHEETS = 50
MOST_CHARACTERS = 2_000_000
"""As text, with one more for each cell and row. A small file can name far cells, or repeat text."""

_ZIP, _COMPOUND_FILE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_OTHERWISE = "save it as .xlsx or CSV"


class Worksheet(NamedTuple):
    title: str
    rows: list[list[str]]
    """From row 1. Each ends at its last cell that holds something."""


def is_workbook(data: bytes) -> bool:
    """Of any kind, so that one that cannot be read is named for what it is."""
    return data.startswith((_ZIP, _COMPOUND_FILE))


def read_workbook(data: bytes) -> list[Worksheet]:
    """The visible worksheets, from the one that was open. A formula gives its saved value."""
    if data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise WindfallError(
                worded(
                    "sheet.encrypted", "this workbook is encrypted: save a copy with no password"
                )
            )
        raise WindfallError(
            worded(
                "sheet.format", f"this is an .xls workbook or another old Office file: {_OTHERWISE}"
            )
        )
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # Of styles and extensions that it skips.
            book = openpyxl.load_workbook(
                _unpacked(data), read_only=True, data_only=True, keep_links=False
            )
            return list(_worksheets(book))
    except WindfallError:
        raise
    except Exception as error:  # openpyxl lets out whatever its parsers raise.
        raise WindfallError(worded("sheet.damaged")) from error


def _unpacked(data: bytes) -> io.BytesIO:
    """A copy with no compression, so that no part can grow past the size that it declares."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

    unpacked = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(unpacked, "w") as copy:
        parts, names = archive.infolist(), archive.namelist()
        if any(part.flag_bits & 1 for part in parts):
            raise WindfallError(worded("sheet.encrypted"))
        if "META-INF/manifest.xml" in names:
            raise WindfallError(
                worded("sheet.format", f"this is an OpenDocument file, such as .ods: {_OTHERWISE}")
            )
        if "xl/workbook.xml" not in names:
            raise WindfallError(
                worded(
                    "sheet.format", f"this is a zip file, but not an .xlsx workbook: {_OTHERWISE}"
                )
            )
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            limit = f"it may unpack to {LARGEST_UNPACKED // MEGABYTE} MB"
            raise WindfallError(worded("sheet.large", f"the workbook is too large: {limit}"))
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile("the format allows no other compression")
            with archive.open(part) as file:
                copy.writestr(part.filename, file.read(part.file_size))
    return unpacked


def _worksheets(book: "Workbook") -> Iterator[Worksheet]:
    if len(book.worksheets) > MOST_WORKSHEETS:
        raise WindfallError(
            worded("sheet.large", f"a workbook has at most {MOST_WORKSHEETS} worksheets")
        )
    room = MOST_CHARACTERS
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
        if sheet.sheet_state != "visible":
            continue
        # Some programs declare too small a range.
        sheet.reset_dimensions()
        rows: dict[int, list[str]] = {}
        for number, values in enumerate(sheet.iter_rows(values_only=True)):
            room -= 1 + len(values)
            cells = [_text(value) for value in values]
            room -= sum(map(len, cells))
            if room < 0:
                raise WindfallError(
                    worded(
                        "sheet.large",
                        f"the workbook is too large: it may hold {MOST_CHARACTERS:,} characters, "
                        "counting one for each empty cell",
                    )
                )
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows[number] = cells
        yield Worksheet(sheet.title, [rows.get(n, []) for n in range(max(rows, default=-1) + 1)])


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
