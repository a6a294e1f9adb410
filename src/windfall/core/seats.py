"""Who sits at a table, and the marks that a game carries."""

import unicodedata
from dataclasses import dataclass

from windfall.core.errors import BadOption
from windfall.core.refusals import worded

LONGEST_NAME = 60

_DIRECTION_CONTROLS = dict.fromkeys(
    [0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)


def clean_name(name: str) -> str:
    """A name on one line, with nothing in it that could steer a terminal or reorder text."""
    if len(name) > LONGEST_NAME:
        raise BadOption(worded("name.long", most=LONGEST_NAME))
    letters = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in name)
    return " ".join("".join(letters).translate(_DIRECTION_CONTROLS).split())


def name_key(name: str) -> str:
    """The same for names that differ only in capitals, or in how Unicode spells them."""
    folded = unicodedata.normalize("NFKD", clean_name(name[:LONGEST_NAME])).casefold()
    visible = "".join(char for char in folded if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).split())


@dataclass(frozen=True)
class Seat:
    name: str = ""
    bot: str = ""
    """A bot's name and setting. Empty for a person."""
    character: str = ""
    """Which of the page's characters stands for this seat."""

    def __post_init__(self) -> None:
        for text in ("name", "bot", "character"):
            object.__setattr__(self, text, clean_name(getattr(self, text)))

    @property
    def label(self) -> str:
        """What a list of players shows."""
        return self.name or self.character.title()


@dataclass(frozen=True)
class Marks:
    """What happened beside the steps. An undo erases none of it."""

    undos: int = 0
    practice: bool = False
    """An undo went back past a roll, a draw or a card's back."""
    assisted: bool = False
    attempt: int = 1
    known: bool = False
    """The player typed the deal, or was shown it, before finishing."""
    claimed: bool = False
    """The game was imported, so its other marks are only its file's word."""

    @property
    def ranked(self) -> bool:
        """Whether this is a first attempt with no help of any kind."""
        return self.attempt == 1 and not (
            self.undos or self.practice or self.assisted or self.known
        )
