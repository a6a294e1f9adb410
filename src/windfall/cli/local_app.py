"""The application inside a command, which waits for each answer."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import ParamSpec, TypeVar

from windfall.app import App, Caller
from windfall.app.operations import Function
from windfall.app.platforms import SingleUser
from windfall.cli.data import data_folder
from windfall.tables.folder import open_database

P = ParamSpec("P")
T = TypeVar("T")

AT_THE_TERMINAL = Caller(host=True, viewer="")
"""The terminal asks for no name, so it plays and looks as the unnamed player."""


@dataclass(frozen=True)
class LocalApp:
    app: App
    runner: asyncio.Runner
    folder: Path
    chosen: bool
    """Whether the user named the folder."""

    def run(self, operation: Function[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self.runner.run(operation(self.app, AT_THE_TERMINAL, *args, **kwargs))

    def wait_for_bots(self, table_id: str) -> None:
        self.runner.run(self.app.bots.played(table_id))


@contextmanager
def local_app(data: Path | None) -> Iterator[LocalApp]:
    folder = data_folder(data)
    with open_database(folder) as database, asyncio.Runner() as runner:
        yield LocalApp(App(SingleUser(database)), runner, folder, chosen=data is not None)
