"""The errors that Windfall raises on purpose. Each message is written for the user."""

import reprlib


class WindfallError(ValueError):
    """Bad input of any kind."""

    general_code = "general"
    """What the page says for a message that has no code of its own. See `core.refusals`."""


class IllegalStep(WindfallError):
    """The rules do not allow this step now."""


class UnreadableStep(IllegalStep):
    """The text is not a step of this game in any position."""


class BadOption(WindfallError):
    """A game, option, seat, bot or deal is unknown or out of range."""


class BadRecord(WindfallError):
    """A record file cannot be read, or its steps are not a game."""

    general_code = "general.record"


class Unavailable(WindfallError):
    """Something optional is not installed. The message gives the command that installs it."""


def counted(count: int, noun: str) -> str:
    """A count with its noun, whose plural must end in a plain s."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def quoted(value: object, limit: int = 60) -> str:
    """Show the user's own value in a message: short, with control characters escaped."""
    text = repr(str(value)) if isinstance(value, str) else reprlib.repr(value)
    return text if len(text) <= limit else f"{text[: limit - 3]}..."
