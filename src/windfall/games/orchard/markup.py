"""What people post, without what forums and mail add to it."""

import html
import re

from windfall.core.spelling import untypeset

_NEW_LINE = re.compile(r"(?:<br ?/?>|</(?:p|div|li|tr)>)\n?", re.IGNORECASE | re.ASCII)
# A link's tag stays, because its address may be the only whole copy of a code.
_MARKUP = re.compile(
    r"\[(?!url=)/?[a-z]{1,10}(?:=[^\[\]\n]{0,80})?\]|<(?!a )/?[a-z]{1,10}(?: [^<>\n]{0,200})?>",
    re.IGNORECASE | re.ASCII,
)
_FOLDED = re.compile(r"^(?:.*(?<!=)=\n)+.*", re.MULTILINE)
"""One line that mail has broken into several."""
_NO_CHARACTER = re.compile(r"&#\d{20,};?")
"""`html.unescape` fails on a number of thousands of digits."""


def _unfolded(found: re.Match[str]) -> str:
    """The lines after it keep their numbers."""
    return found[0].replace("=\n", "") + "\n" * found[0].count("\n")


def without_markup(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _FOLDED.sub(_unfolded, text) if "=\n" in text else text
    text = _MARKUP.sub("", _NEW_LINE.sub("\n", text))
    return untypeset(html.unescape(_NO_CHARACTER.sub(" ", text)))
