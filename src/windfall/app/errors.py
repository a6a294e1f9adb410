"""The application's refusals, and the status that each kind has on the wire."""

from windfall.core.errors import BadOption, Unavailable, WindfallError, quoted
from windfall.core.refusals import worded
from windfall.tables.errors import Missing, StorageError


class Forbidden(WindfallError):
    """This caller may not see or do that."""


class Stale(WindfallError):
    def __init__(self) -> None:
        super().__init__(worded("game.stale"))


class Paused(WindfallError):
    def __init__(self) -> None:
        super().__init__(worded("class.paused", "the teacher has paused the class"))


class Busy(WindfallError):
    """A limit on load has been reached. The same request may work a little later."""


class NoSuchCode(Missing):
    def __init__(self) -> None:
        WindfallError.__init__(self, worded("room.code"))


_STATUS = {
    Forbidden: 403,
    Missing: 404,
    Stale: 409,
    Paused: 423,
    Busy: 429,
    StorageError: 503,
    Unavailable: 503,
}


def status_of(error: WindfallError) -> int:
    return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 422)


def check_number(name: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not least <= value <= most:
        raise BadOption(
            worded(
                "number",
                f"{name} must be from {least} to {most:,}, not {quoted(value)}",
                least=least,
                most=most,
            )
        )
