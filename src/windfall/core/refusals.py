"""An error's message, with the code and values by which the page says it in any language.

The English of the code `room.full` is written once, as `refusal.room.full` in `page/lang/en.json`.
"""

import re
from collections.abc import Mapping
from typing import TypedDict

from windfall.core.errors import WindfallError, quoted
from windfall.core.refusal_words import ENGLISH

Value = int | str | list[int]
"""A number, or the user's own text. Never English, which would stay English."""

LONGEST_VALUE = 60


class Sentence(TypedDict):
    code: str
    values: dict[str, Value]


class Explanation(Sentence):
    """A refusal on the wire."""

    notes: list[Sentence]
    """Whole sentences to follow it, such as where in a file to look."""
    detail: str


class Worded(str):
    """To an error it is only a message, and so it is shown and pickled as any other is."""

    sentence: Sentence
    notes: list[Sentence]


def worded(code: str, english: str = "", /, **values: Value) -> Worded:
    """A message. Give `english` only where a terminal or a program is told more than the page."""
    message = Worded(english or _filled(ENGLISH[code], values))
    message.sentence = {"code": code, "values": {k: _fit(value) for k, value in values.items()}}
    message.notes = []
    return message


def noted(message: str | WindfallError, before: str = "", after: str = "") -> str:
    """A message with more around it. A part that is itself `worded` becomes one of its notes."""
    inner, text = _message(message), f"{before}{message}{after}"
    if not isinstance(inner, Worded):
        return text
    whole = Worded(text)
    whole.sentence, whole.notes = inner.sentence, [*_notes(before), *inner.notes, *_notes(after)]
    return whole


def explanation(refusal: str | WindfallError) -> Explanation:
    """One that was not `worded` gets the general code of its kind of error."""
    message = _message(refusal)
    if not isinstance(message, Worded):
        message = worded(getattr(refusal, "general_code", WindfallError.general_code))
    return {"detail": str(refusal), **message.sentence, "notes": message.notes}


def _message(refusal: str | WindfallError) -> object:
    return refusal if isinstance(refusal, str) else next(iter(refusal.args), "")


def _notes(part: str) -> list[Sentence]:
    return [part.sentence] if isinstance(part, Worded) else []


def _filled(sentence: str, values: Mapping[str, Value]) -> str:
    """The page's sentence as errors are written: in ASCII, with no capital and no full stop."""

    def value(found: re.Match[str]) -> str:
        if found[1]:
            return quoted(values[found[1]])
        return format(values[found[2]], "," if found[2] == "most" else "")

    plain = (sentence[0].lower() + sentence[1:]).removesuffix(".").replace("\u2019", "'")
    return re.sub(r"“{(\w+)}”|{(\w+)}", value, plain)


def _fit(value: Value) -> Value:
    """The user's text, short and with nothing in it that could reorder a sentence."""
    if not isinstance(value, str):
        return value
    text = "".join(char if char.isprintable() else "\ufffd" for char in value[:LONGEST_VALUE])
    return text if len(value) <= LONGEST_VALUE else f"{text}…"
