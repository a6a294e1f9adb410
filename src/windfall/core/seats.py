"""Who sits at a table, and the marks that a game carries."""

import unicodedata
from dataclasses import dataclass

from windfall.core.errors import BadOption

LONGEST_NAME = 60


def clean_name(name: str) -> str:
    """A name on one line, with nothing in it that could steer a terminal."""
    if len(name) > LONGEST_NAME:
        raise BadOption(f"a name is at most {LONGEST_NAME} characters long")
    letters = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in name)
    return " ".join("".join(letters).split())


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
