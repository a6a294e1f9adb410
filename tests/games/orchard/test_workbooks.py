import io
import json
from datetime import datetime
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from tests.games.orchard.test_seasons import SEASON
from tests.support import run
from windfall.core.workbooks import LARGEST_UNPACKED
from windfall.games.orchard.sheets import BadSheet, read_sheet
from windfall.lab.orchard.deal_lists import read_deals

HEADER = ["Game", "Cards", "Target", "Highest"]
ROWS = [[n, " ".join(map(str, c)), t, h] for n, (c, t, h) in enumerate(SEASON, 1)]
SPREAD = [[n, *cards, target, highest] for n, (cards, target, highest) in enumerate(SEASON, 1)]
CELLS = "xl/worksheets/sheet1.xml"
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)


def workbook(*sheets, active=0, hidden=None):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Page {number + 1}")
        sheet.sheet_state = "hidden" if number == hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.active = active
    book.save(file)
    return file.getvalue()


def zipped(parts, compression=ZIP_DEFLATED):
    file = io.BytesIO()
    with ZipFile(file, "w", compression) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


CLEAN = workbook([HEADER, *ROWS])
with ZipFile(io.BytesIO(CLEAN)) as clean:
    PARTS = {name: clean.read(name) for name in clean.namelist()}


def edited(old, new):
    assert old in PARTS[CELLS]
    return zipped(PARTS | {CELLS: PARTS[CELLS].replace(old, new)})


FORMS = {
    "plain": CLEAN,
    "title and margin": workbook(
        [['Défi "5', datetime(2021, 12, 1)], [], *([None, *row] for row in [HEADER, *ROWS])]
    ),
    "card columns": workbook(
        [["Game", *(f"Card {n}" for n in range(1, 10)), *HEADER[2:]], *SPREAD]
    ),
    "merged heading": workbook([[*HEADER[:2], *[None] * 8, *HEADER[2:]], *SPREAD]),
    "merged heading last": workbook(
        [["Target", "Highest", "Cards"], *([t, h, *cards] for cards, t, h in SEASON)]
    ),
    "notes with no heading": workbook([HEADER, *([*row, None, "well played"] for row in ROWS)]),
    "no header": workbook(SPREAD),
    "wrapped cells": workbook([HEADER, *([g, c.replace(" ", ",\n"), t, h] for g, c, t, h in ROWS)]),
    "after a cover": workbook([["Our club"]], [], [HEADER, *ROWS]),
    "the open worksheet": workbook([HEADER, ROWS[0]], [HEADER, *ROWS], active=1),
    "after a hidden one": workbook([["Club"]], [HEADER, ROWS[0]], [HEADER, *ROWS], hidden=1),
    "formula": edited(b"<v>36</v>", b"<f>6*6</f><v>36.0</v>"),
    "wrong range": edited(b'ref="A1:D7"', b'ref="A1:A1"'),
    "far empty cell": edited(
        b"</sheetData>", b'<row r="99999"><c r="XFD99999"/></row></sheetData>'
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_workbook_reads_as_its_csv_does(form):
    assert read_sheet(FORMS[form]).season == SEASON


BAD = {
    "worksheet 'Page 1', line 3: the target": workbook([HEADER, ROWS[0], [*ROWS[1][:2], "x"]]),
    "no deals": workbook([]),
    "damaged or cut off": CLEAN[:-200],
    "is damaged": edited(b"</sheetData>", b""),
    "workbook is damaged": edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
    "save it again": zipped(PARTS, ZIP_BZIP2),
    "encrypted": OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
    r"\.xls workbook": OLD_OFFICE,
    r"\.ods": zipped({"content.xml": "", "META-INF/manifest.xml": ""}),
    r"not an \.xlsx": zipped({"word/document.xml": ""}),
    "unpack to 4 MB": zipped(PARTS | {"padding": bytes(LARGEST_UNPACKED)}),
    "2,000,000 characters": workbook([{"XFD": 1}] * 200),
    "at most 50 worksheets": workbook(*[[]] * 51),
}


@pytest.mark.parametrize("message", BAD)
def test_a_workbook_that_cannot_be_read_says_why(message):
    with pytest.raises(BadSheet, match=message):
        read_sheet(BAD[message])


def test_a_workbook_with_any_bad_byte_is_read_right_or_refused():
    for place in Random(1).sample(range(len(CLEAN)), 60):
        try:
            season = read_sheet(CLEAN[:place] + b"\xff" + CLEAN[place + 1 :]).season
        except BadSheet:
            continue
        assert season == SEASON


def test_another_worksheet_with_deals_is_named():
    assert len(read_sheet(FORMS["the open worksheet"]).unread_worksheets) == 1
    assert read_sheet(FORMS["after a cover"]).unread_worksheets == []


def test_a_survey_takes_a_workbook_of_deals_or_of_a_season():
    assert read_deals(workbook([[1, 2, 3], [], ["4 5 6"]])).deals == ((1, 2, 3), (4, 5, 6))
    assert read_deals(CLEAN).deals == tuple(deal.cards for deal in SEASON)


def test_the_command_imports_a_workbook(tmp_path):
    (tmp_path / "club.xlsx").write_bytes(CLEAN)
    result = run("season", "import", tmp_path / "club.xlsx", "--data", tmp_path, "--json")
    assert [deal["target"] for deal in json.loads(result.stdout)["deals"]] == [r[2] for r in ROWS]
