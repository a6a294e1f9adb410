"""What a pupil's device can do: join a class, and follow it from table to table."""

from collections.abc import AsyncGenerator
from dataclasses import replace
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.classes import roll, rounds, seating
from windfall.app.classes.presence import Presence
from windfall.app.classes.school_class import MOST_PUPILS, NO_TABLE, Pupil, SchoolClass
from windfall.app.classes.store import enter, held_by, pupils_news, save_seats
from windfall.app.errors import check_number
from windfall.app.operations import feed, for_anyone
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import player_key
from windfall.tables.access_tokens import digest
from windfall.tables.store import Store

TOKEN_LENGTHS = (22, 100)


class Classmate(TypedDict):
    id: str
    number: int
    name: str


class Tablemate(Classmate):
    character: str


class PupilsGame(TypedDict):
    id: str
    seat: int
    table: int


class PupilView(TypedDict):
    id: str
    name: str
    paused: bool
    round: int
    """Zero before the first."""
    full: bool
    vacant: list[Classmate]
    """The names that a device with no pupil may take."""
    pupil: Classmate | None
    table: int
    """Zero until they have one."""
    tablemates: list[Tablemate]
    """Themselves too."""
    game: PupilsGame | None


def _classmate(pupil: Pupil) -> Classmate:
    return {"id": pupil.id, "number": pupil.number, "name": pupil.name}


def _view(store: Store, school_class: SchoolClass, pupil: Pupil | None) -> PupilView:
    table = pupil.table if pupil else NO_TABLE
    mates = () if table == NO_TABLE else seating.at_table(school_class.pupils, table)
    view: PupilView = {
        "id": school_class.id,
        "name": school_class.name,
        "paused": school_class.paused,
        "round": len(school_class.rounds),
        "full": not pupil and len(school_class.pupils) >= MOST_PUPILS,
        "vacant": [] if pupil else [_classmate(p) for p in school_class.pupils if not p.holder],
        "pupil": _classmate(pupil) if pupil else None,
        "table": table,
        "tablemates": [
            {**_classmate(mate), "character": squirrel}
            for mate, squirrel in zip(mates, rounds.SQUIRRELS, strict=False)
        ],
        "game": None,
    }
    if pupil and (game := school_class.game_of(pupil.id)) and store.has(game.table_id):
        seat = game.pupils.index(pupil.id)
        view["game"] = {"id": game.table_id, "seat": seat, "table": game.number}
    return view


@for_anyone
async def look_as_pupil(app: App, caller: Caller, class_id: str) -> PupilView:
    """For a pupil's token, or for the one that the class's code gives."""
    return await app.read(lambda store: _view(store, *enter(store, caller, class_id)))


@feed
async def watch_as_pupil(
    app: App, caller: Caller, class_id: str
) -> AsyncGenerator[PupilView, None]:
    """While this is open, the pupil counts as connected."""
    with app.changes.watching(pupils_news(class_id)) as watcher:
        await watcher.next()
        sent = await look_as_pupil(app, caller, class_id)
        with app.service(Presence).listening(class_id, digest(caller.token)):
            yield sent
            while True:
                await watcher.next()
                if (news := await look_as_pupil(app, caller, class_id)) != sent:
                    yield (sent := news)


@for_anyone
async def join_class(
    app: App, caller: Caller, class_id: str, token: str, name: str = "", pupil_id: str | None = None
) -> PupilView:
    """Become a new pupil, or a `vacant` one by their id or their name.

    The device makes up its own random `token`, and keeps it before it asks. So if the answer is
    lost, asking again makes no second pupil.
    """
    check_number("a token's length", len(token), *TOKEN_LENGTHS)

    def join(store: Store) -> PupilView:
        school_class, _ = enter(store, caller, class_id)
        if token == school_class.watch_token:
            raise BadOption("a pupil's token must be their own, and not the class's")
        if not held_by(school_class, token):
            school_class = save_seats(store, joined(store, school_class))
        return _view(store, school_class, held_by(school_class, token))

    def joined(store: Store, school_class: SchoolClass) -> SchoolClass:
        pupil = school_class.pupil(pupil_id) if pupil_id else _awaited(school_class, name)
        if pupil is None:
            school_class = roll.enrolled(school_class, name)
            pupil = school_class.pupils[-1]
        if pupil.holder:
            raise IllegalStep(worded("class.name"))
        pupil = replace(pupil, holder=digest(token))
        rounds.hand_seat(store, school_class, pupil, to_bot=False)
        school_class = school_class.with_pupil(pupil)
        if pupil.table != NO_TABLE or school_class.rounds:
            return school_class
        return replace(school_class, pupils=seating.seated(school_class.pupils, pupil))

    return await app.write(join)


def _awaited(school_class: SchoolClass, name: str) -> Pupil | None:
    vacant = (pupil for pupil in school_class.pupils if pupil.name and not pupil.holder)
    return next((pupil for pupil in vacant if player_key(pupil.name) == player_key(name)), None)
