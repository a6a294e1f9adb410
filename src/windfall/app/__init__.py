"""Every use case, written once, beneath the server, the terminal and any other front end.

It needs the standard library alone. `docs/architecture.md` follows one step through it.
"""

from windfall.app import (
    backups,
    catalogue,
    children,
    classes,
    feeds,
    history,
    importing,
    links,
    lobby,
    orchard,
    pairing,
    people,
    play,
    rooms,
)
from windfall.app.access import Caller
from windfall.app.application import App

__all__ = ["App", "Caller"]
