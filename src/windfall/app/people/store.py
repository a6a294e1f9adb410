"""Stored people. Each belongs to one circle, in which no two are labelled alike."""

from dataclasses import dataclass, field
from functools import lru_cache

from windfall.core.seats import LONGEST_NAME, clean_name, name_key
from windfall.tables.errors import Missing
from windfall.tables.store import Store
from windfall.tables.table import new_id

CHILDREN, PLAYERS = "children", "players"
"""The household's two circles. A lobby's members are a circle too, named by its id."""

_COLUMNS = ", ".join(
    f"CAST({column} AS TEXT)" for column in ("id", "circle", "name", "label", "character", "helps")
)


@dataclass(frozen=True)
class Person:
    circle: str
    name: str = ""
    label: str = ""
    character: str = ""
    helps: tuple[str, ...] = ()
    id: str = field(default_factory=new_id)

    @property
    def key(self) -> str:
        """The same for namesakes."""
        return name_key(self.label or self.character)


@lru_cache(maxsize=4096)  # Every pupil's feed reads the whole class after each change.
def _person(person_id: str, circle: str, *texts: str) -> Person:
    name, label, character, helps = (clean_name(text[:LONGEST_NAME]) for text in texts)
    return Person(circle, name, label, character, tuple(helps.split()), person_id)


def _where(store: Store, condition: str, *values: object) -> list[Person]:
    rows = store.rows(f"SELECT {_COLUMNS} FROM people WHERE {condition}", *values)
    return [_person(*row) for row in rows]


def find(store: Store, person_id: str) -> Person | None:
    return next(iter(_where(store, "id = ?", person_id)), None)


def load(store: Store, person_id: str, *circles: str) -> Person:
    person = find(store, person_id)
    if person is None or person.circle not in circles:
        raise Missing("person")
    return person


def in_circle(store: Store, circle: str) -> list[Person]:
    """In the order that they came."""
    return _where(store, "circle = ? ORDER BY rowid", circle)


def called(store: Store, circle: str, name: str) -> Person | None:
    return next(iter(_where(store, "circle = ? AND key = ?", circle, name_key(name))), None)


def by_choice(store: Store, circle: str, limit: int) -> list[Person]:
    """The one who was chosen last comes first."""
    return _where(store, "circle = ? ORDER BY chosen DESC, rowid LIMIT ?", circle, limit)


def last_chosen(store: Store, circle: str) -> Person | None:
    return next(iter(_where(store, "circle = ? AND chosen ORDER BY chosen DESC", circle)), None)


def note_chosen(store: Store, person: Person) -> Person:
    store.rows("UPDATE people SET chosen = ? WHERE id = ?", store.now, person.id)
    return person


def keep(store: Store, person: Person) -> Person:
    store.rows(
        "INSERT INTO people VALUES (?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT (id)"
        " DO UPDATE SET name = ?3, label = ?4, key = ?5, character = ?6, helps = ?7",
        *(person.id, person.circle, person.name, person.label, person.key, person.character),
        " ".join(person.helps),
    )
    return person


def forget(store: Store, person_id: str) -> None:
    """Their seats, attempts and progress go too. Their games stay, under their label."""
    store.rows("DELETE FROM people WHERE id = ?", person_id)
    _person.cache_clear()
