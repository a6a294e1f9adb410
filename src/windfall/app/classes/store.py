"""Stored classes, who may enter them, and the access tokens that they hold to their tables."""

from contextlib import suppress
from functools import lru_cache

from windfall.app.access import Caller
from windfall.app.classes.school_class import Pupil, RoundGame, SchoolClass
from windfall.app.errors import Forbidden
from windfall.core.refusals import worded
from windfall.tables import access_tokens
from windfall.tables.errors import Missing
from windfall.tables.store import Store
from windfall.tables.table import Table

# Every pupil's feed reads the same row after each change.
_read = lru_cache(maxsize=64)(SchoolClass.read)


def pupils_news(class_id: str) -> str:
    """What pupils watch. The class's own id also changes with every step at every table."""
    return f"{class_id}/pupils"


def teachers_news(class_id: str) -> str:
    """The same, and also each device that comes or goes."""
    return f"{class_id}/teacher"


def _note_change(store: Store, class_id: str) -> None:
    store.changed |= {class_id, pupils_news(class_id), teachers_news(class_id)}


def classes_where(store: Store, condition: str, *values: object) -> list[SchoolClass]:
    found = []
    query = f"SELECT class FROM classes WHERE {condition} ORDER BY rowid"
    for (text,) in store.rows(query, *values):
        with suppress(ValueError, TypeError, KeyError):  # One damaged class hides no other.
            found.append(_read(text))
    return found


def load_class(store: Store, class_id: str) -> SchoolClass:
    for school_class in classes_where(store, "id = ?", class_id):
        return school_class
    raise Missing("class")


def held_by(school_class: SchoolClass, token: str) -> Pupil | None:
    holder = access_tokens.digest(token)
    return next((pupil for pupil in school_class.pupils if pupil.holder == holder), None)


def enter(store: Store, caller: Caller, class_id: str) -> tuple[SchoolClass, Pupil | None]:
    """The class and the caller's pupil. The host and those who have only its code are no pupil."""
    school_class = load_class(store, class_id)
    pupil = held_by(school_class, caller.token)
    invited = access_tokens.digest(caller.token) == access_tokens.digest(school_class.watch_token)
    if not (pupil or invited or caller.host):
        raise Forbidden(worded("class.outside"))
    return school_class, pupil


def table_of(store: Store, school_class: SchoolClass, game: RoundGame) -> Table | None:
    """None if it is damaged, or deleted and maybe imported since."""
    table = store.find(game.table_id)
    return table if table and table.group == school_class.id else None


def save_class(store: Store, school_class: SchoolClass) -> SchoolClass:
    store.rows(
        "INSERT INTO classes VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (id) DO UPDATE SET paused = ?4, class = ?5",
        *(school_class.id, school_class.code, school_class.watch_token),
        *(school_class.paused, school_class.write()),
    )
    _note_change(store, school_class.id)
    return school_class


def save_seats(store: Store, school_class: SchoolClass) -> SchoolClass:
    """Save a class whose pupils' tokens now open other seats: those of the latest round only."""
    present = {game.table_id: game for game in school_class.games}
    holders = {pupil.id: pupil.holder for pupil in school_class.pupils}
    for (table_id,) in store.rows("SELECT id FROM games WHERE room = ?", school_class.id):
        access_tokens.revoke_all(store, table_id)
        if table_id not in present:  # It is the host's now, like any other past game.
            store.rows("UPDATE games SET room = '' WHERE id = ?", table_id)
            continue
        for seat, pupil_id in enumerate(present[table_id].pupils):
            if holder := holders.get(pupil_id):
                access_tokens.grant(store, table_id, holder, seat)
    return save_class(store, school_class)


def erase_class(store: Store, class_id: str) -> None:
    for (table_id,) in store.rows("SELECT id FROM games WHERE class != '' AND class = ?", class_id):
        store.delete(table_id)
    store.rows("DELETE FROM classes WHERE id = ?", class_id)
    _note_change(store, class_id)
    _read.cache_clear()
