"""What a pupil's device can do: join a class, and follow it from table to table."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.classes import seating
from windfall.app.classes.policy import MOST_PUPILS
from windfall.app.classes.rounds import SQUIRRELS
from windfall.app.feeds import follow
from windfall.app.lobby import store as lobbies
from windfall.app.lobby.members import join
from windfall.app.lobby.model import NO_TABLE, Lobby, Member
from windfall.app.lobby.presence import Presence
from windfall.app.operations import feed, for_anyone, reading, writing
from windfall.app.people.store import called
from windfall.core.seats import name_key
from windfall.tables.access_tokens import digest
from windfall.tables.store import Store


class Classmate(TypedDict):
    id: str
    number: int
    name: str
    label: str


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
    asked: bool
    """Whether the pause gives way to the round's question, even if their game has not ended."""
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


def _view(store: Store, lobby: Lobby, pupil: Member | None) -> PupilView:
    people = lobbies.people_of(store, lobby)

    def classmate(member: Member) -> Classmate:
        person = people[member.id]
        return Classmate(id=member.id, number=member.number, name=person.name, label=person.label)

    table = pupil.table if pupil else NO_TABLE
    mates = () if table == NO_TABLE else seating.at_table(lobby.members, table)
    own: PupilsGame | None = None
    if pupil and (game := lobby.game_of(pupil.id)) and store.has(game.table_id):
        own = {"id": game.table_id, "seat": game.members.index(pupil.id), "table": game.number}
    return {
        "id": lobby.id,
        "name": lobby.name,
        "paused": lobby.paused,
        "asked": lobby.talking and own is not None,
        "round": len(lobby.rounds),
        "full": not pupil and len(lobby.members) >= MOST_PUPILS,
        "vacant": [] if pupil else [classmate(each) for each in lobby.members if each.vacant],
        "pupil": classmate(pupil) if pupil else None,
        "table": table,
        "tablemates": [
            {**classmate(mate), "character": squirrel}
            for mate, squirrel in zip(mates, SQUIRRELS, strict=False)
        ],
        "game": own,
    }


@for_anyone
@reading
def look_as_pupil(store: Store, caller: Caller, class_id: str) -> PupilView:
    """For a pupil's token, or for the one that the class's code gives."""
    return _view(store, *lobbies.enter(store, caller, class_id, "class"))


@feed
async def watch_as_pupil(
    app: App, caller: Caller, class_id: str
) -> AsyncGenerator[PupilView, None]:
    """While this is open, the pupil counts as connected."""
    look = partial(look_as_pupil, app, caller, class_id)
    async with aclosing(follow(app, lobbies.members_news(class_id), look)) as views:
        view = await anext(views)
        with app.service(Presence).listening(class_id, digest(caller.token)):
            while True:
                yield view
                view = await anext(views)


def _only_listed(store: Store, lobby: Lobby, name: str) -> str | None:
    """A name on the teacher's list may be typed, but only while no seat or game goes with it."""
    listed = name_key(name) and called(store, lobby.id, name)
    pupil = lobby.find(listed.id) if listed and listed.name else None
    if not pupil or pupil.holder or pupil.table != NO_TABLE:
        return None
    return None if any(each.game_of(pupil.id) for each in lobby.rounds) else pupil.id


@for_anyone
@writing
def join_class(
    store: Store,
    caller: Caller,
    class_id: str,
    token: str,
    name: str = "",
    pupil_id: str | None = None,
) -> PupilView:
    """Become a new pupil, or a `vacant` one by their id."""
    wanted = pupil_id or _only_listed(store, lobbies.load(store, class_id, "class"), name)
    return _view(store, *join(store, caller, class_id, token, name, "", wanted))
