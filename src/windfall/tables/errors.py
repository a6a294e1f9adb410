"""What can go wrong with what is stored."""

from windfall.core.errors import WindfallError
from windfall.core.refusals import worded


class StorageError(WindfallError):
    """The data folder or its database cannot be used."""

    general_code = "general.storage"


class Damaged(StorageError):
    """One stored thing cannot be read. The rest of the database is sound."""

    general_code = "general.damaged"


class NotInstalled(Damaged):
    """A sound game whose rules are not here. Whatever passes over a damaged one passes over it."""


class NewerDatabase(StorageError):
    """A later release has upgraded it."""


class BadBackup(WindfallError):
    """A file is cut, damaged, too new or another program's, and is not restored."""


_MISSING = {
    "copy": worded("missing.copy"),
    "game": worded("missing.game"),
    "season": worded("missing.season"),
    "league": worded("missing.league"),
    "lobby": worded("missing.lobby"),
    "person": worded("missing.person"),
}


class Missing(WindfallError):
    def __init__(self, what: str = "game") -> None:
        super().__init__(_MISSING.get(what, what))  # Unpickling gives the whole message.
