"""Reading a club's season sheet: a table with a header, or rows pasted from a printed sheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from windfall.core.errors import BadOption, WindfallError, quoted
from windfall.core.file_kinds import where_it_goes
from windfall.core.files import MEGABYTE, decode
from windfall.core.refusals import noted, worded
from windfall.core.workbooks import MOST_CHARACTERS, is_workbook, read_workbook
from windfall.games.orchard.deals import FULL, read_cards
from windfall.games.orchard.seasons import Challenge

LARGEST_SHEET = MEGABYTE
MOST_DEALS = 500
LONGEST_LINE = 5000
HIGHEST_SCORE = 150
HEADER_WITHIN = 50

_HEADINGS = {
    "game": r"(game|round)(no|number)?|no|number",
    "cards": r"cards?(numbers|order|sequence)?|deal|c(ard)?\d+",
    "target": r"(target|goal)(score)?",
    "highest": r"(highest|high|record|best)(reported)?(score)?",
}
_NOTHING = {"", "-", "\u2013", "\u2014", "?", "n/a", "na", "#n/a", "none", "null", "tbc"}


class BadSheet(WindfallError):
    """A season sheet cannot be read."""


class Page(NamedTuple):
    label: str
    """What a message says before the number of one of these lines."""
    lines: list[str]


class _Row(NamedTuple):
    line: int
    game: str
    cards: str
    target: str
    highest: str


def read_sheet(data: bytes) -> list[Challenge]:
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
    for page in pages_of(data):
        try:
            if season := _season(page.lines):
                return season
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


def _season(lines: list[str]) -> list[Challenge]:
    lines = [unicodedata.normalize("NFKC", line).replace("\0", "") for line in lines]
    if max(map(len, lines), default=0) > LONGEST_LINE:
        raise BadSheet(worded("sheet.other", f"a line is longer than {LONGEST_LINE:,} characters"))
    numbered: list[tuple[list[str], Challenge]] = []
    for row in _rows(lines):
        if len(numbered) == MOST_DEALS:
            raise BadSheet(worded("sheet.many", most=MOST_DEALS))
        try:
            numbered.append((re.findall(r"\d{1,9}", row.game)[:1], _challenge(row)))
        except BadOption as error:
            raise _at(row.line, error) from error
    numbers = [int(found[0]) for found, _ in numbered if found]
    if len(set(numbers)) == len(numbered):  # A sheet may have been sorted by another column.
        numbered.sort(key=lambda pair: int(pair[0][0]))
    return [challenge for _, challenge in numbered]


def _at(line: int, fault: str | WindfallError) -> BadSheet:
    return BadSheet(noted(fault, before=worded("note.line", f"line {line}: ", line=line)))


def _challenge(row: _Row) -> Challenge:
    cards = read_cards(row.cards)
    if len(cards) != FULL:
        raise BadOption(
            worded(
                "sheet.size",
                f"a season's deal has {FULL} cards, and this has {len(cards)}",
                found=len(cards),
            )
        )
    highest = None if row.highest.lower() in _NOTHING else _score(row.highest, "highest score")
    return Challenge(cards, _score(row.target, "target"), highest)


def _whole(cell: str) -> str:
    """A cell without what a spreadsheet adds to a whole number."""
    kept = "".join(char for char in cell if unicodedata.category(char) != "Cf").strip()
    found = re.fullmatch(r"""['=]?"?\+?(\d+)(?:[.,]0+)?"?""", kept)
    return found[1] if found else kept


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


def _meaning(heading: str) -> str:
    word = re.sub(r"\(.*\)|[\W_]", "", heading.lower())
    return next((name for name, pattern in _HEADINGS.items() if re.fullmatch(pattern, word)), "")


def _rows(lines: list[str]) -> Iterator[_Row]:
    filled = [number for number, line in enumerate(lines) if re.search(r"\w", line)]
    for number in filled[:HEADER_WITHIN]:
        for delimiter in ",;\t|":
            headings = next(csv.reader([lines[number]], delimiter=delimiter, skipinitialspace=True))
            meanings = {_meaning(heading) for heading in headings}
            if "cards" in meanings and len(meanings - {""}) > 1:
                return _table_rows(lines, number, delimiter, headings)
    return _printed_rows(lines)


def _columns(headings: list[str], line: int) -> dict[str, list[int]]:
    columns = {
        name: [n for n, each in enumerate(headings) if _meaning(each) == name] for name in _HEADINGS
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
        raise _at(line, worded("sheet.noTarget", "the header has no column called target"))
    for name, places in columns.items():
        if len(places) > 1 and (name != "cards" or len(places) != FULL):
            english = f"the header has {len(places)} columns for {name}"
            raise _at(line, worded("sheet.columns", english, heading=headings[places[0]]))
    return columns


def _table_rows(
    lines: list[str], header: int, delimiter: str, headings: list[str]
) -> Iterator[_Row]:
    columns = _columns(headings, header + 1)
    body = io.StringIO("\n".join(lines[header + 1 :]))
    reader = csv.reader(body, delimiter=delimiter, skipinitialspace=True)
    try:
        for raw in reader:
            line, cells = header + 1 + reader.line_num, [_whole(cell) for cell in raw]
            digits = len(re.findall(r"\d+", " ".join(cells)))
            if raw == headings or not digits or (digits < 5 and sum(map(bool, cells)) == 1):
                continue  # A blank row, a note, or the header again.
            if any(cells[len(headings) :]):
                english = "more cells than headings; put the cards in quotes"
                raise _at(line, worded("sheet.cells", english))
            cells += [""] * len(headings)
            yield _Row(line, *(" ".join(cells[n] for n in places) for places in columns.values()))
    except csv.Error as error:
        raise _at(header + 1 + reader.line_num, worded("sheet.quote")) from error


def _printed_rows(lines: list[str]) -> Iterator[_Row]:
    for line, text in enumerate(lines, 1):
        labelled = re.match(r"\W*game\W*(\d+)\b(.*)", text, re.IGNORECASE)
        if not labelled and len(re.findall(r"\d+", text)) < 6:
            continue  # A title, a heading or a note.
        words = re.findall(r"[^\s,;\u060c\u061b:|#\"\u2013-]+", labelled[2] if labelled else text)
        game = labelled[1] if labelled else words.pop(0) if len(words) == FULL + 3 else ""
        if not game and len(words) == FULL + 2:
            english = "its first number may be a game or a card: add a header"
            raise _at(line, worded("sheet.header", english))
        if len(words) not in (FULL + 1, FULL + 2):
            english = f"expected {FULL} cards, a target and perhaps a highest score"
            raise _at(line, worded("sheet.row", english))
        yield _Row(line, game, " ".join(words[:FULL]), words[FULL], "".join(words[FULL + 1 :]))
