"""What follows a result code: its player's name, and in version 1 its marks. No check covers it."""

import re
from urllib.parse import unquote, unquote_plus

from windfall.core.seats import LONGEST_NAME, Marks

GAP = r"[\s>|\\*_`-]{0,24}"
"""What may come between a code's parts: a wrapped line, its quote marks, or emphasis."""

_LETTERS = r"(?=[AUPK1-9])(?P<letters>A?U?P?K?)(?P<attempt>[1-9][0-9]{0,5})?(?![^\W_])"
_MARKS = re.compile(rf"{GAP}\+{_LETTERS}", re.IGNORECASE)
_REMAINS = re.compile(
    # A plus with no marks after it, a link that was cut short, or marks with no plus before them.
    r"[^\w\n]{0,24}(\+|\.\.\.|[=%#]2B|plus;)"
    r"|(?i:(20|2B)?[AUPK]{0,4}[0-9]{0,6})(?<=\w)(?![^\W_])"
    r"|([^\w\n]|_){1,24}(?=[AUPK1-9])A?U?P?K?[0-9]{0,6}(?![^\W_]| +[^\W_])"
    r"|[\s>|]{1,24}(?=[AUPK1-9])A?U?P?K?[0-9]{0,6}(\s+\(by\s|\?by=)"
    r"|[\s>|]{1,24}(?=[AUPK])A?U?P?K?[0-9]{0,6}(?![^\r\n])"
)
_NAME = re.compile(
    r"/?(?:[?&][\w=.%-]{0,200})*?(?:[?&]|&amp;)by=(?P<linked>[\w%+.*~-]{1,720})"
    rf"|[\"'\u201d\u2019]?{GAP}\(by\s(?P<name>[^()]{{1,120}})\)",
    re.IGNORECASE,
)


def _tidy(tail: str) -> str:
    for _ in range(2):  # Each redirect may encode a link once more.
        tail = unquote(tail) if re.match(r"(\+\w{1,10})?%[0-9A-Fa-f]{2}", tail) else tail
    return tail.replace("\\", "")


def marks_in(tail: str) -> Marks | None:
    """Version 1's. None if they may have been changed on the way, so that none goes unnoticed."""
    tail = _tidy(tail)
    if not (found := _MARKS.match(tail)):
        return None if _REMAINS.match(tail) else Marks()
    said = found["letters"].upper()
    marks = Marks(
        undos=int("U" in said),
        practice="P" in said,
        assisted="A" in said,
        attempt=int(found["attempt"] or 1),
        known="K" in said,
    )
    # A first attempt has no number, so "+1" is either applause or what is left of "+12".
    return None if marks.ranked and not tail[0].isspace() else marks


def name_in(tail: str) -> str:
    tail = _tidy(tail)
    marks = re.match(rf"{GAP}[+ ]{_LETTERS}", tail, re.IGNORECASE)
    if not (found := _NAME.match(tail, marks.end() if marks else 0)):
        return ""
    if (found["linked"] or "").endswith("..."):  # A forum has cut the link short.
        return ""
    name = found["name"] or unquote_plus(found["linked"])
    return re.sub(r"\s[\s>|]*", " ", name).strip("`* ")[:LONGEST_NAME]
