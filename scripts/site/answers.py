"""Answers that never change, worked out now so that home and set-up wait for no Python."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import product
from pathlib import Path
from typing import Any

from windfall.app import App, Caller
from windfall.app.platforms import SingleUser
from windfall.core.errors import BadOption
from windfall.games.little_orchard.rules import LittleOrchard, LittleOrchardOptions
from windfall.server.words import languages
from windfall.tables.database import Database


def _questions() -> Iterator[tuple[str, dict[str, Any], list[str]]]:
    """Each operation, its arguments, and their values as `site/backend.js` looks them up."""
    yield "list_games", {}, []
    allowed = LittleOrchardOptions.allowed()
    for path, start in product(allowed["path"], allowed["head_start"]):
        chosen, name = [f"path={path}", f"head_start={start}"], LittleOrchard.game
        yield "game_odds", {"name": name, "set": chosen}, [name, *chosen]


async def _answers(app: App) -> dict[str, Any]:
    answers = {}
    for operation, arguments, values in _questions():
        with suppress(BadOption):
            key = " ".join([operation, *sorted(values)])
            answers[key] = await app.call(operation, arguments, Caller())
    return answers


def prepared() -> dict[str, Any]:
    with closing(Database(Path(":memory:"))) as database:
        answers = asyncio.run(_answers(App(SingleUser(database))))
    return {"languages": languages(), "answers": answers}
