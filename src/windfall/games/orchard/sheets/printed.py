"""A season sheet as it is pasted from a printed page: a row of numbers for each game."""

import re
from collections.abc import Iterator

from windfall.core.refusals import worded
from windfall.games.orchard.deals import FULL
from windfall.games.orchard.sheets.rows import Row, at, meaning

_WORD = re.compile(r"[^\s,;\u060c\u061b:|#\"\u2013\u2014-]+")
_BLANK_AT_END = re.compile(r"[,;\t\u2013\u2014-]\s*$")
_BLANK_BEFORE_LAST = re.compile(r"([,;\t|]) *\1 *\d+\W*$")


def _is_row(text: str) -> bool:
    """Or a part of one that was wrapped. The rest are titles, headings, dates and notes."""
    numbers = len(re.findall(r"\d+", text))
    return numbers >= 6 or (numbers >= 2 and not re.search(r"[^\d\s,;]|\d{3}", text))


def _record_comes_first(text: str) -> bool | None:
    """None unless this line is all headings."""
    words = re.findall(r"[^\W\d]+", text.lower())
    meanings = [meaning(word) for word in words if word not in ("score", "reported", "club")]
    if all(meanings) and {"target", "highest"} <= set(meanings):
        return meanings.index("highest") < meanings.index("target")
    return None


def printed_rows(lines: list[str]) -> Iterator[Row]:
    record_first, both, lone = False, False, 0
    for line, text in enumerate(lines, 1):
        labelled = re.match(r"\W*game\W*(\d+)\b(.*)", text, re.IGNORECASE)
        if not (labelled or _is_row(text)):
            if (first := _record_comes_first(text)) is not None:
                record_first = first
            continue
        words = _WORD.findall(labelled[2] if labelled else text)
        game = labelled[1] if labelled else words.pop(0) if len(words) == FULL + 3 else ""
        if not game and len(words) == FULL + 2:
            english = "its first number may be a game or a card: add a header"
            raise at(line, worded("sheet.header", english))
        if len(words) not in (FULL + 1, FULL + 2):
            english = f"expected {FULL} cards, a target and perhaps a highest score"
            raise at(line, worded("sheet.row", english))
        scores = words[FULL:]
        if len(scores) == 2:
            both = True
        elif _BLANK_BEFORE_LAST.search(text):
            scores = ["", *scores]
        elif _BLANK_AT_END.search(text):
            scores = [*scores, ""]
        else:
            lone = lone or line
        target, highest = [*(scores[::-1] if record_first else scores), ""][:2]
        yield Row(line, game, " ".join(words[:FULL]), target, highest)
        if both and lone:  # That score may be the target or the record.
            raise at(lone, worded("sheet.lone"))
