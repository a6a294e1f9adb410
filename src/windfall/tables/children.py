"""Remembered children: who they are, and what their games leave behind."""

import json
from dataclasses import dataclass, replace
from typing import Any

from windfall.core.abilities import SharedDeals
from windfall.core.errors import BadOption, WindfallError, counted
from windfall.core.options import Options
from windfall.core.plain import plain
from windfall.core.refusals import worded
from windfall.core.seats import SeatedChild
from windfall.tables.errors import Missing
from windfall.tables.store import Store
from windfall.tables.table import Table

_SEATING = ("players", "first")
"""Options that are no part of a level."""


class NoSuchChild(Missing):
    def __init__(self) -> None:
        WindfallError.__init__(self, worded("child.missing"))


@dataclass(frozen=True)
class Child:
    id: str
    name: str
    character: str
    helps: tuple[str, ...]
    levels: dict[str, dict[str, object]]
    """For each game, the options that they play with."""


def _child(row: Any) -> Child:
    child_id, name, character, helps, levels = row
    return Child(child_id, name, character, tuple(helps.split()), json.loads(levels))


def everyone(store: Store) -> list[Child]:
    return [_child(row) for row in store.rows("SELECT * FROM children ORDER BY rowid")]


def load(store: Store, child_id: str) -> Child:
    for row in store.rows("SELECT * FROM children WHERE id = ?", child_id):
        return _child(row)
    raise NoSuchChild


def keep(store: Store, child: Child) -> Child:
    store.rows(
        "INSERT INTO children VALUES (?, ?, ?, ?, ?) ON CONFLICT (id)"
        " DO UPDATE SET name = ?2, character = ?3, helps = ?4, levels = ?5",
        *(child.id, child.name, child.character, " ".join(child.helps), json.dumps(child.levels)),
    )
    return child


def seated(store: Store, table: Table, ids: list[str | None]) -> Table:
    """The table with these children in its seats, under their own names."""
    if len(ids) != len(table.seats):
        needed = counted(len(table.seats), "seat")
        raise BadOption(f"children needs an id or null for each seat, and this game has {needed}")
    chosen = {seat: load(store, each) for seat, each in enumerate(ids) if each is not None}
    if chosen and isinstance(table.game, SharedDeals):
        raise BadOption(f"{table.game.name} keeps its players by name, and seats no children")
    if len({child.id for child in chosen.values()}) < len(chosen):
        raise BadOption(worded("child.twice"))
    seats = list(table.seats)
    for number, child in chosen.items():
        seat = seats[number]
        if seat.bot:
            raise BadOption("a seat is a child's or a bot's, not both")
        seats[number] = replace(seat, name=child.name, character=seat.character or child.character)
    children = tuple(SeatedChild(seat, child.id, child.helps) for seat, child in chosen.items())
    return replace(table, seats=tuple(seats), children=children)


def level_of(options: Options) -> dict[str, object]:
    return {name: value for name, value in options.as_dict().items() if name not in _SEATING}


def keep_levels(store: Store, table: Table, after: Table | None = None) -> None:
    """A shared game moves only children who have no level, or had that of the game before."""
    if table.settings.get("guided"):  # A lesson's level is not the child's choice.
        return
    game, level = table.game.name, level_of(table.state.options)
    moving = (None, level_of(after.state.options) if after else None)
    for each in table.children:
        child = load(store, each.id)
        if len(table.children) == 1 or child.levels.get(game) in moving:
            keep(store, replace(child, levels=child.levels | {game: level}))


def keep_finish(store: Store, table: Table) -> None:
    """Only a game's first finish counts. It outlasts the game, so that a garden never shrinks."""
    if not table.children:
        return
    parts = plain(table.debrief().get("seats"))
    shared = [name for name, on in table.settings.items() if on]
    for child in table.children:
        store.rows(
            "INSERT OR IGNORE INTO finishes VALUES (?, ?, ?, ?, ?, ?)",
            *(child.id, table.id, table.game.name, store.now, " ".join([*child.helps, *shared])),
            json.dumps(parts[child.seat] if parts else {}),
        )
