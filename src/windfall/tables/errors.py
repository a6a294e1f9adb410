"""What can go wrong with what is stored."""

from windfall.core.errors import WindfallError


class StorageError(WindfallError):
    """The data folder or its database cannot be used."""


class Damaged(StorageError):
    """One stored thing cannot be read. The rest of the database is sound."""


class NewerDatabase(StorageError):
    """A later release has upgraded it."""


class Missing(WindfallError):
    def __init__(self, what: str = "game") -> None:
        super().__init__(f"there is no such {what}; it may have been deleted")
