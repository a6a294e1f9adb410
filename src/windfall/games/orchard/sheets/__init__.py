"""Reading a club's season sheet: a table with a header, or rows pasted from a printed sheet."""

import re
import unicodedata
from typing import NamedTuple

from windfall.core.errors import BadOption, WindfallError, quoted
from windfall.core.file_kinds import where_it_goes
from windfall.core.files import MEGABYTE, decode
from windfall.core.refusals import noted, worded
from windfall.core.workbooks import MOST_CHARACTERS, is_workbook, read_workbook
from windfall.games.orchard.deals import FULL, read_cards
from windfall.games.orchard.seasons import Challenge
from windfall.games.orchard.sheets.columns import find_header, rows_under
from windfall.games.orchard.sheets.printed import printed_rows
from windfall.games.orchard.sheets.rows import NOTHING, Row, at, holds_deal
from windfall.games.orchard.sheets.rows import BadSheet as BadSheet

LARGEST_SHEET = MEGABYTE
MOST_DEALS = 500
LONGEST_LINE = 5000
HIGHEST_SCORE = 150

_GAME_NUMBER = re.compile(r"(?:game|round|deal|no)?\W{0,3}(\d{1,3})[.):]?", re.IGNORECASE)


class Page(NamedTuple):
    label: str
    """What a message says before the number of one of these lines."""
    lines: list[str]
    title: str = ""


class Sheet(NamedTuple):
    season: list[Challenge]
    unread_columns: list[str]
    """Those with numbers in them whose headings were not understood."""
    unread_worksheets: list[str]
    """A workbook's others that have deals too."""


def read_sheet(data: bytes) -> Sheet:
    """The whole season, or `BadSheet` naming the first bad row."""
    if elsewhere := where_it_goes(data):
        raise BadSheet(noted(worded("sheet.other"), after=elsewhere))
    if len(data) > LARGEST_SHEET:
        raise BadSheet(
            worded(
                "file.large",
                "the file is too large: a season sheet is at most 1 MB",
                most=LARGEST_SHEET // MEGABYTE,
            )
        )
    pages = pages_of(data)
    for number, page in enumerate(pages, 1):
        unread: list[str] = []
        try:
            if season := _season(page.lines, unread):
                others = [each.title for each in pages[number:] if any(map(holds_deal, each.lines))]
                return Sheet(season, unread, others)
        except BadSheet as error:
            raise BadSheet(noted(error, before=page.label)) from error
    raise BadSheet(
        worded(
            "sheet.empty",
            "no deals were found: give columns cards and target, or rows like 'GAME 1 ...'",
        )
    )


def pages_of(data: bytes) -> list[Page]:
    """A text file's one page, or a workbook's worksheets with a line for each row."""
    if data.startswith(b"%PDF"):
        raise BadSheet(worded("sheet.pdf"))
    try:
        if not is_workbook(data):
            return [Page("", re.split(r"\r*\n|\r", decode(data)))]
        return [
            Page(
                worded("note.worksheet", f"worksheet {quoted(title)}, ", title=title),
                _as_lines(rows),
                title,
            )
            for title, rows in read_workbook(data)
        ]
    except WindfallError as error:
        raise BadSheet(*error.args) from error


def _as_lines(rows: list[list[str]]) -> list[str]:
    """Tab-separated, and with blanks to the widest row's end, as a spreadsheet saves text."""
    width = max(map(len, rows), default=0)
    if width * sum(map(bool, rows)) > MOST_CHARACTERS:
        raise BadSheet(
            worded(
                "sheet.large",
                f"a worksheet has at most {MOST_CHARACTERS:,} cells, empty ones included",
            )
        )
    # With no tab, line break or quotation mark inside a cell, none needs quoting.
    tidy = ([" ".join(cell.replace('"', " ").split()) for cell in row] for row in rows)
    return ["\t".join(row + [""] * (width - len(row))) if row else "" for row in tidy]


def _season(lines: list[str], unread: list[str]) -> list[Challenge]:
    lines = [unicodedata.normalize("NFKC", line).replace("\0", "") for line in lines]
    if max(map(len, lines), default=0) > LONGEST_LINE:
        raise BadSheet(worded("sheet.other", f"a line is longer than {LONGEST_LINE:,} characters"))
    header = find_header(lines)
    season: list[Challenge] = []
    numbers: list[int] = []
    for row in rows_under(lines, *header, unread) if header else printed_rows(lines):
        if len(season) == MOST_DEALS:
            raise BadSheet(worded("sheet.many", most=MOST_DEALS))
        try:
            season.append(_challenge(row))
        except BadOption as error:
            raise at(row.line, error) from error
        if plain := _GAME_NUMBER.fullmatch(row.game):
            numbers.append(int(plain[1]))
    if len(set(numbers)) < len(season):
        return season
    # The sheet may have been sorted by another column.
    return [challenge for _, challenge in sorted(zip(numbers, season, strict=True))]


def _challenge(row: Row) -> Challenge:
    cards = read_cards(row.cards)
    if len(cards) != FULL:
        raise BadOption(
            worded(
                "sheet.size",
                f"a season's deal has {FULL} cards, and this has {len(cards)}",
                found=len(cards),
            )
        )
    if row.target.lower() in NOTHING:
        raise BadOption(worded("sheet.target"))
    highest = None if row.highest.lower() in NOTHING else _score(row.highest, "highest score")
    return Challenge(cards, _score(row.target, "target"), highest)


def _score(cell: str, what: str) -> int:
    if not (cell.isdecimal() and len(cell) < 10 and int(cell) <= HIGHEST_SCORE):
        raise BadOption(
            worded(
                "sheet.score",
                f"the {what} must be a whole number up to {HIGHEST_SCORE}, not {quoted(cell)}",
                most=HIGHEST_SCORE,
                text=cell,
            )
        )
    return int(cell)
