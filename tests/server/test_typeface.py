import json
import unicodedata

import pytest
from fontTools.ttLib import TTFont

from windfall.server import typeface
from windfall.server.words import PAGE, catalogue


def test_the_typeface_is_served_compressed_where_its_style_sheet_looks(client):
    folder, name = typeface.ADDRESS.split("/")
    assert f'url("{name}")' in (PAGE / folder / "typeface.css").read_text()
    answer = client.get(f"/{typeface.ADDRESS}")
    assert answer.content == typeface.FILE.read_bytes()
    assert int(answer.headers["Content-Length"]) < 70_000


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt"])
def test_the_typeface_has_every_letter_and_mark_of_the_language(language):
    with TTFont(typeface.FILE) as font:
        drawn = set(map(chr, font.getBestCmap()))
    text = set(json.dumps(catalogue(language), ensure_ascii=False))
    assert {each for each in text if unicodedata.category(each)[0] in "LP"} - drawn == set()
