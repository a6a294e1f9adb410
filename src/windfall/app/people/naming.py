"""Giving a person a name, or another one. All that is theirs stays theirs."""

from dataclasses import replace

from windfall.app.people import store as people
from windfall.app.people.names import label_for
from windfall.app.people.store import Person
from windfall.core.errors import BadOption
from windfall.core.refusals import worded
from windfall.core.seats import clean_name
from windfall.tables.results import rename_result
from windfall.tables.store import Store


def name_person(store: Store, person: Person, name: str, unnamed: str = "") -> Person:
    """Store someone under a name. With none they are labelled `unnamed`, or by their squirrel."""
    name = clean_name(name)
    others = [each for each in people.in_circle(store, person.circle) if each.id != person.id]
    taken = {each.key for each in others if each.label or not (name or unnamed)}
    label = label_for(name or unnamed, person.character, taken)
    named = people.keep(store, replace(person, name=name and label, label=label))
    if label != person.label:
        write_label(store, person.id, label)
    for other in others:
        if label and other.key == named.key:  # A typed name comes before a squirrel's.
            name_person(store, other, "")
    return named


def rename(store: Store, person: Person, name: str) -> Person:
    """For one of the household, whose name cannot be taken away again."""
    if person.name and not clean_name(name):
        raise BadOption(worded("name.empty"))
    return name_person(store, person, name)


def write_label(store: Store, person_id: str, label: str) -> None:
    """Put a label on a person's seat in each of their games."""
    for table_id, seat in store.seats_of(person_id).items():
        if (table := store.find(table_id)) and seat in range(len(table.seats)):
            store.correct(table.reseated(seat, replace(table.seats[seat], name=label)))
        rename_result(store, table_id, label)
