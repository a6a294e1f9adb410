"""The household's people at a table."""

from collections.abc import Sequence
from dataclasses import replace

from windfall.app.people import store as people
from windfall.app.people.naming import name_person
from windfall.app.people.store import CHILDREN, Person
from windfall.app.wire import SeatedChild
from windfall.core.abilities import SharedDeals
from windfall.core.errors import BadOption, counted
from windfall.core.refusals import worded
from windfall.core.seats import clean_name
from windfall.tables.store import Store
from windfall.tables.table import Table

MOST_CHILDREN = 200
NEW = "new"
"""In place of a child's id, for one who is to be remembered from their seat's name and squirrel."""


def new_child(store: Store, name: str, character: str) -> Person:
    if len(people.in_circle(store, CHILDREN)) >= MOST_CHILDREN:
        raise BadOption(worded("child.many", most=MOST_CHILDREN))
    return name_person(store, Person(CHILDREN, character=clean_name(character)), name)


def with_person(table: Table, number: int, person: Person) -> Table:
    """For a game that is not stored yet."""
    seats, seat = list(table.seats), table.seats[number]
    seats[number] = replace(seat, name=person.label, character=seat.character or person.character)
    return replace(table, seats=tuple(seats), person_ids={**table.person_ids, number: person.id})


def with_children(store: Store, table: Table, ids: Sequence[str | None]) -> Table:
    """`ids` has a child's id, `NEW` or None, for each seat."""
    if len(ids) != len(table.seats):
        needed = counted(len(table.seats), "seat")
        raise BadOption(f"children needs an id or null for each seat, and this game has {needed}")
    # A newcomer may change a namesake's label, so all are stored before any is read.
    stored = [
        new_child(store, seat.name, seat.character).id if each == NEW else each
        for seat, each in zip(table.seats, ids, strict=True)
    ]
    chosen = {
        n: people.load(store, each, CHILDREN) for n, each in enumerate(stored) if each is not None
    }
    if chosen and isinstance(table.game, SharedDeals):
        raise BadOption(f"{table.game.name} keeps players of its own, and seats no children")
    if len(set(chosen.values())) < len(chosen):
        raise BadOption(worded("child.twice"))
    for number, child in chosen.items():
        if table.seats[number].bot:
            raise BadOption("a seat is a child's or a bot's, not both")
        table = with_person(table, number, child)
    return table


def children_at(store: Store, table: Table) -> list[SeatedChild]:
    if table.lobby:
        return []
    found = ((seat, people.find(store, each)) for seat, each in sorted(table.person_ids.items()))
    return [
        SeatedChild(seat, one.id, one.helps, one.label, one.character)
        for seat, one in found
        if one and one.circle == CHILDREN
    ]
