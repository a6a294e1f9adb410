"""Listing, adding and changing children."""

from dataclasses import replace
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.children.finishes import count_finishes
from windfall.app.children.levels import Levels, keep_levels, level_of, levels_of
from windfall.app.operations import for_host, reading, writing
from windfall.app.people import store as people
from windfall.app.people.names import is_called
from windfall.app.people.naming import rename
from windfall.app.people.seating import new_child
from windfall.app.people.store import CHILDREN, Person
from windfall.core.abilities import SharedDeals
from windfall.core.errors import BadOption, quoted
from windfall.core.seats import clean_name
from windfall.games import CATALOGUE, find
from windfall.tables.errors import Damaged
from windfall.tables.store import Store


class Child(TypedDict):
    id: str
    name: str
    label: str
    character: str
    helps: tuple[str, ...]
    levels: Levels
    finished: dict[str, int]
    """How many games of each kind."""


class Children(TypedDict):
    children: list[Child]
    """In the order that they came."""
    damaged: list[Person]
    """They can only be deleted."""


def as_child(store: Store, person: Person) -> Child:
    return {
        "id": person.id,
        "name": person.name,
        "label": person.label,
        "character": person.character,
        "helps": person.helps,
        "levels": levels_of(store, person.id),
        "finished": count_finishes(store, person.id),
    }


def _checked(helps: list[str]) -> tuple[str, ...]:
    offered = sorted({name for game in CATALOGUE.values() for name in game.helps})
    for name in helps:
        if name not in offered:
            raise BadOption(f"there is no help {quoted(name)}; try {', '.join(offered)}")
    return tuple(name for name in offered if name in helps)


def _checked_level(name: str, level: dict[str, object]) -> dict[str, object]:
    game = find(name)
    if isinstance(game, SharedDeals):
        raise BadOption(f"{name} seats no children, so they have no level in it")
    return level_of(game.options.read(level))


@for_host
@reading
def list_children(store: Store, caller: Caller, called: str | None = None) -> Children:
    """All of them, or those who are `called` a name, with a namesake's number or without."""
    found = Children(children=[], damaged=[])
    for person in people.in_circle(store, CHILDREN):
        if called is not None and not is_called(person.name, called):
            continue
        try:
            found["children"].append(as_child(store, person))
        except Damaged:
            found["damaged"].append(person)
    return found


@for_host
@writing
def add_child(store: Store, caller: Caller, name: str = "", character: str = "") -> Child:
    return as_child(store, new_child(store, name, character))


@for_host
@writing
def change_child(
    store: Store,
    caller: Caller,
    child_id: str,
    name: str | None = None,
    character: str | None = None,
    helps: list[str] | None = None,
    levels: dict[str, dict[str, object]] | None = None,
) -> Child:
    """What is left out stays as it is. `levels` has options by game."""
    chosen = {game: _checked_level(game, level) for game, level in (levels or {}).items()}
    before = people.load(store, child_id, CHILDREN)
    keep_levels(store, child_id, levels_of(store, child_id) | chosen)
    store.changed |= set(store.seats_of(child_id))
    person = replace(
        before,
        character=before.character if character is None else clean_name(character),
        helps=before.helps if helps is None else _checked(helps),
    )
    return as_child(store, rename(store, person, before.name if name is None else name))
