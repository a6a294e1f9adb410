"""Types that several answers share. `scripts/page_types.py` writes the page's from all of them."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, TypedDict


class OfGame(NamedTuple):
    """Marks a field whose type is the game's own."""

    part: Literal["name", "options", "scene", "pieces", "aids", "debrief"]


GameName = Annotated[str, OfGame("name")]
GameOptions = Annotated[object, OfGame("options")]
GameScene = Annotated[object, OfGame("scene")]
GamePieces = Annotated[Mapping[str, object], OfGame("pieces")]
GameAids = Annotated[Mapping[str, object], OfGame("aids")]
GameDebrief = Annotated[Mapping[str, object], OfGame("debrief")]
"""Empty until the game is over."""

SeatChoice = dict[Literal["name", "bot", "character"], str | None]


class SeatedChild(NamedTuple):
    seat: int
    id: str
    helps: tuple[str, ...]
    label: str
    character: str
    """Their own. At this table they may have borrowed another."""


class Created(TypedDict):
    id: str


class Download(TypedDict):
    """A file for the user to keep."""

    name: str
    media_type: str
    data: bytes


class PlayedIn(TypedDict):
    """A lobby's round."""

    number: int
    is_class: bool
    name: str
    """The class's, if it has one."""
