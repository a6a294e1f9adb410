"""Adding, changing and deleting a child."""

from dataclasses import replace
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.core.abilities import SharedDeals
from windfall.core.errors import BadOption, quoted
from windfall.core.refusals import worded
from windfall.core.seats import LONGEST_NAME, clean_name, player_key
from windfall.games import find
from windfall.tables import children
from windfall.tables.children import Child
from windfall.tables.store import Store
from windfall.tables.table import new_id

MOST_CHILDREN = 200
HELPS = ("helper", "sorted", "tips")


class Children(TypedDict):
    children: list[Child]
    """In the order that they came."""


class ChildsGames(TypedDict):
    games: int
    shared: int
    """How many of them another child played in too."""
    shared_with: list[Child]


def _checked(helps: list[str]) -> tuple[str, ...]:
    for name in helps:
        if name not in HELPS:
            raise BadOption(f"there is no help {quoted(name)}; try {', '.join(HELPS)}")
    return tuple(name for name in HELPS if name in helps)


def _checked_level(name: str, level: dict[str, object]) -> dict[str, object]:
    game = find(name)
    if isinstance(game, SharedDeals):
        raise BadOption(f"{name} seats no children, so they have no level in it")
    return children.level_of(game.options.read(level))


def _own_name(store: Store, child_id: str, typed: str) -> str:
    """A name that another child has gets a number, so that they are told apart everywhere."""
    taken = {player_key(each.name) for each in children.everyone(store) if each.id != child_id}
    name, number = clean_name(typed), 1
    while name and player_key(name) in taken:
        number += 1
        name = clean_name(typed)[: LONGEST_NAME - len(f" {number}")].rstrip() + f" {number}"
    return name


def _seats(store: Store, child_id: str) -> dict[str, int]:
    """The child's seat in each of their games."""
    return dict(store.rows("SELECT game_id, seat FROM child_seats WHERE child_id = ?", child_id))


@for_host
async def list_children(app: App, caller: Caller) -> Children:
    return {"children": await app.read(children.everyone)}


@for_host
async def add_child(app: App, caller: Caller, name: str = "", character: str = "") -> Child:
    def add(store: Store) -> Child:
        if len(children.everyone(store)) >= MOST_CHILDREN:
            raise BadOption(worded("child.many", most=MOST_CHILDREN))
        child_id = new_id()
        child = Child(child_id, _own_name(store, child_id, name), clean_name(character), (), {})
        return children.keep(store, child)

    return await app.write(add)


@for_host
async def change_child(
    app: App,
    caller: Caller,
    child_id: str,
    name: str | None = None,
    character: str | None = None,
    helps: list[str] | None = None,
    levels: dict[str, dict[str, object]] | None = None,
) -> Child:
    """What is left out stays as it is. `levels` has options by game."""
    chosen = {game: _checked_level(game, level) for game, level in (levels or {}).items()}

    def change(store: Store) -> Child:
        before = children.load(store, child_id)
        child = replace(
            before,
            name=before.name if name is None else _own_name(store, child_id, name),
            character=before.character if character is None else clean_name(character),
            helps=before.helps if helps is None else _checked(helps),
            levels=before.levels | chosen,
        )
        if before.name and not child.name:
            raise BadOption(worded("child.nameless"))
        children.keep(store, child)
        for table_id, seat in _seats(store, child_id).items():
            store.changed.add(table_id)
            if child.name != before.name and (table := store.find(table_id)):
                seats = list(table.seats)
                seats[seat] = replace(seats[seat], name=child.name)
                store.correct(replace(table, seats=tuple(seats)))
        return child

    return await app.write(change)


@for_host
async def childs_games(app: App, caller: Caller, child_id: str) -> ChildsGames:
    """What would go with a child."""

    def read(store: Store) -> ChildsGames:
        children.load(store, child_id)
        others = store.rows(
            "SELECT game_id, child_id FROM child_seats WHERE child_id != ?1"
            " AND game_id IN (SELECT game_id FROM child_seats WHERE child_id = ?1)",
            child_id,
        )
        ids = {other for _, other in others}
        return {
            "games": len(_seats(store, child_id)),
            "shared": len({table_id for table_id, _ in others}),
            "shared_with": [child for child in children.everyone(store) if child.id in ids],
        }

    return await app.read(read)


@for_host
async def delete_child(app: App, caller: Caller, child_id: str) -> None:
    """Their games go too, shared or not. Other children keep their gardens."""

    def delete(store: Store) -> None:
        children.load(store, child_id)
        for table_id in _seats(store, child_id):
            store.delete(table_id)
        store.rows("DELETE FROM children WHERE id = ?", child_id)

    await app.write(delete)
