"""Deleting someone, so that their name is nowhere in the data folder."""

import json
from typing import TypedDict

from windfall.app import hooks
from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.changes import ANYTHING
from windfall.app.deleting import delete_game
from windfall.app.operations import for_host, reading, writing
from windfall.app.people import store as people
from windfall.app.people.store import CHILDREN, PLAYERS, Person
from windfall.tables import safety_copies
from windfall.tables.store import Store


class PersonsGames(TypedDict):
    games: int
    shared: int
    """How many of them another person played in too."""
    shared_with: list[Person]


class SafetyCopies(TypedDict):
    copies: list[str]
    """Paths in the data folder."""


def erase(store: Store, person_id: str) -> None:
    """With all of their games, shared or not."""
    hooks.before_deleting_person.tell(store, person_id)
    for table_id in store.seats_of(person_id):
        delete_game(store, table_id)
    people.forget(store, person_id)


@for_host
@reading
def persons_games(store: Store, caller: Caller, person_id: str) -> PersonsGames:
    """What would go with someone."""
    circle = people.load(store, person_id, CHILDREN, PLAYERS).circle
    shared = store.played_with(person_id)
    ids = {other for _, other in shared}
    return {
        "games": len(store.seats_of(person_id)),
        "shared": len({table_id for table_id, _ in shared}),
        "shared_with": [each for each in people.in_circle(store, circle) if each.id in ids],
    }


@for_host
@writing
def delete_person(store: Store, caller: Caller, person_id: str) -> None:
    erase(store, people.load(store, person_id, CHILDREN, PLAYERS).id)


@for_host
async def list_safety_copies(app: App, caller: Caller, about: str) -> SafetyCopies:
    """Those that hold a person or a lobby, by its id, or any of the names that go with it."""

    def traces(store: Store) -> set[str]:
        whose = [people.find(store, about), *people.in_circle(store, about)]
        names = [person.name for person in whose if person and person.name]
        quoted = (json.dumps(name, ensure_ascii=only) for name in names for only in (True, False))
        return {about, *(f'"name": {name}' for name in quoted)} - {""}

    texts = await app.read(traces)
    found = await app.platform.transact_in_folder(
        lambda _, folder: safety_copies.holding(folder, texts), writes=False
    )
    return {"copies": found}


@for_host
async def delete_safety_copies(app: App, caller: Caller, copies: list[str]) -> None:
    await app.platform.transact_in_folder(
        lambda _, folder: safety_copies.delete(folder, copies), writes=True
    )
    app.changes.publish((), [ANYTHING])
