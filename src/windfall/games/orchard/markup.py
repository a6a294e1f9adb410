"""What people post, without what forums and mail add to it."""

import html
import re

from windfall.core.spelling import untypeset

_NEW_LINE = re.compile(r"<br ?/?>|</(?:p|div|li|tr)>", re.IGNORECASE | re.ASCII)
# A link's tag stays, because its address may be the only whole copy of a code.
_MARKUP = re.compile(
    r"\[(?!url=)/?[a-z]{1,10}(?:=[^\[\]\n]{0,80})?\]|<(?!a )/?[a-z]{1,10}(?: [^<>\n]{0,200})?>"
    r"|=\r?\n",
    re.IGNORECASE | re.ASCII,
)
_NO_CHARACTER = re.compile(r"&#\d{20,};?")
"""`html.unescape` fails on a number of thousands of digits."""


def without_markup(text: str) -> str:
    text = _MARKUP.sub("", _NEW_LINE.sub("\n", text))
    return untypeset(html.unescape(_NO_CHARACTER.sub(" ", text)))
