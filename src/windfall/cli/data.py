"""Where a command keeps its games."""

from pathlib import Path


def data_folder(chosen: Path | None) -> Path:
    """The chosen folder or the user's own, made if it is missing."""
    import platformdirs

    from windfall.tables.folder import make_folder

    return make_folder(chosen or platformdirs.user_data_path("windfall", appauthor=False))
