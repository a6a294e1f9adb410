"""Each child's level: for each game, the options that were last chosen for them."""

import json
from contextlib import suppress

from windfall.app import hooks
from windfall.app.people.seating import children_at
from windfall.core.options import Options
from windfall.core.refusals import worded
from windfall.tables.errors import Damaged
from windfall.tables.store import Store
from windfall.tables.table import Table

Levels = dict[str, dict[str, object]]

_SEATING = ("players", "first")
"""Options that are no part of a level."""


def level_of(options: Options) -> dict[str, object]:
    return {name: value for name, value in options.as_dict().items() if name not in _SEATING}


def levels_of(store: Store, child_id: str) -> Levels:
    for (text,) in store.rows("SELECT levels FROM levels WHERE child_id = ?", child_id):
        with suppress(ValueError, TypeError, AttributeError, RecursionError):
            return {game: {**level} for game, level in json.loads(text).items()}
        raise Damaged(worded("child.damaged"))
    return {}


def keep_levels(store: Store, child_id: str, levels: Levels) -> None:
    store.rows("INSERT OR REPLACE INTO levels VALUES (?, ?)", child_id, json.dumps(levels))


@hooks.after_adding.listen
def _follow_harder_or_easier(store: Store, table: Table, before: Table | None) -> None:
    """That is a rematch with other options. A child who was away from their level keeps it."""
    if not before:
        return
    game = table.game.name
    played, chosen = level_of(before.state.options), level_of(table.state.options)
    if chosen == played:
        return
    for child in children_at(store, table):
        levels = levels_of(store, child.id)
        if levels.get(game, played) == played:
            keep_levels(store, child.id, levels | {game: chosen})
