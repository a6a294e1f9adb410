"""What the two forms of a season sheet have in common: rows, and the words above them."""

import re
from typing import NamedTuple

from windfall.core.errors import WindfallError
from windfall.core.refusals import noted, worded
from windfall.games.orchard.deals import FULL

HEADINGS = {
    "game": r"(game|round)(no|number)?|no|number",
    "cards": r"cards?(numbers|order|sequence)?|deal|c(ard)?\d+",
    "target": r"(target|goal)(score)?",
    "highest": r"(club|world|forum|current|alltime)?(highest|high|record|best|top)"
    r"(reported)?(score)?(tobeat|sofar)?",
}
NOTHING = {"", "-", "\u2013", "\u2014", "?", "n/a", "na", "#n/a", "none", "null", "tbc"}


class BadSheet(WindfallError):
    """A season sheet cannot be read."""


class Row(NamedTuple):
    line: int
    game: str
    cards: str
    target: str
    highest: str


def at(line: int, fault: str | WindfallError) -> BadSheet:
    return BadSheet(noted(fault, before=worded("note.line", f"line {line}: ", line=line)))


def meaning(heading: str) -> str:
    """A key of `HEADINGS`, or empty."""
    word = re.sub(r"\(.*\)|[\W_]", "", heading.lower())
    return next((name for name, pattern in HEADINGS.items() if re.fullmatch(pattern, word)), "")


def holds_deal(text: str) -> bool:
    """Even one with a card or two mistyped."""
    return len(re.findall(r"\b\d\d?\b", text)) >= FULL - 1
