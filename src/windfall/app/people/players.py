"""The household's solitaire players. The page knows them by id, and a program may by name."""

import re
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host, writing
from windfall.app.people import store as people
from windfall.app.people.naming import name_person, rename
from windfall.app.people.store import PLAYERS, Person
from windfall.core.seats import LONGEST_NAME, clean_name, name_key
from windfall.tables.store import Store

MOST_LISTED = 500
NEWCOMER = "newcomer"
"""In place of the id of a viewer who is not stored yet, and so has played nothing."""


class Players(TypedDict):
    current: Person
    """The caller's."""
    players: list[Person]


def player_called(store: Store, name: str) -> Person:
    """A name that nobody has makes a new player. Only one has no name."""
    if known := people.called(store, PLAYERS, name):
        return known
    name = clean_name(name[:LONGEST_NAME]) if name_key(name) else ""
    return people.keep(store, Person(PLAYERS, name, name))


def _viewing(store: Store, caller: Caller) -> tuple[Person | None, str]:
    """The viewer if they are stored, and their name if not.

    A new device, or one whose player has gone, sends an id that nobody has. It is given the
    player who was chosen last.
    """
    name = caller.viewer or ""
    if re.fullmatch("[0-9a-f]{16}", name):
        person = people.find(store, name)
        if not (person and person.circle == PLAYERS):
            person = people.last_chosen(store, PLAYERS)
        return person or people.called(store, PLAYERS, ""), ""
    return people.called(store, PLAYERS, name), name


def viewer_id(store: Store, caller: Caller) -> str:
    person, _ = _viewing(store, caller)
    return person.id if person else NEWCOMER


def stored_viewer(store: Store, caller: Caller) -> Person:
    """For a transaction that writes."""
    person, name = _viewing(store, caller)
    return person or player_called(store, name)


@for_host
async def list_players(app: App, caller: Caller) -> Players:
    stored, _ = await app.read(_viewing, caller)
    current = stored or await app.write(stored_viewer, caller)
    return {"current": current, "players": await app.read(people.by_choice, PLAYERS, MOST_LISTED)}


@for_host
@writing
def add_player(store: Store, caller: Caller, name: str = "") -> Person:
    """A new player, who is chosen too."""
    if not name_key(name):
        return people.note_chosen(store, player_called(store, ""))
    return people.note_chosen(store, name_person(store, Person(PLAYERS), name))


@for_host
@writing
def choose_player(store: Store, caller: Caller, person_id: str, name: str | None = None) -> Person:
    """Make someone the player that a new device begins as, and perhaps give them a `name`."""
    person = people.note_chosen(store, people.load(store, person_id, PLAYERS))
    return person if name is None else rename(store, person, name)
