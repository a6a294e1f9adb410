"""What the teacher does with a class: open it, seat its pupils and run its rounds."""

from collections.abc import AsyncGenerator
from dataclasses import replace
from functools import partial
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.classes import rounds, seating
from windfall.app.classes.descriptions import ClassDescription, ClassState, state_of
from windfall.app.classes.policy import MOST_PUPILS
from windfall.app.errors import check_number
from windfall.app.feeds import follow
from windfall.app.lobby import store as lobbies
from windfall.app.lobby.descriptions import invitation
from windfall.app.lobby.hosting import OpenedLobby, open_lobby
from windfall.app.lobby.members import enrol
from windfall.app.lobby.model import Lobby, Member
from windfall.app.lobby.presence import Presence
from windfall.app.lobby.rounds import next_round, set_paused
from windfall.app.operations import feed, for_host, writing
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import clean_name, name_key
from windfall.tables.store import Store

MOST_ROUNDS = 50
GATHERING_SECONDS = 0.1
"""Pupils who join within this time of each other make one piece of news."""
GLANCE_SECONDS = 1
"""A dashboard looks at the games this often. To hear of every step would slow the tables."""


class ClassList(TypedDict):
    classes: list[ClassState]
    """The oldest first."""
    damaged: list[OpenedLobby]
    """They can only be deleted."""


def load_class(store: Store, class_id: str) -> Lobby:
    return lobbies.load(store, class_id, "class")


@for_host
async def open_class(
    app: App, caller: Caller, name: str = "", options: dict[str, object] | None = None
) -> OpenedLobby:
    """`options` are Save Your Acorns', less `players` and `first`."""
    checked = rounds.round_options(options or {})
    return await open_lobby(app, Lobby("class", rounds.GAME, checked, name=clean_name(name)))


@for_host
async def list_classes(app: App, caller: Caller) -> ClassList:
    def read(store: Store) -> ClassList:
        found = ClassList(classes=[], damaged=[])
        for class_id, kind, code in lobbies.headings(store):
            if kind == "class" and (lobby := lobbies.find(store, class_id)):
                found["classes"].append(state_of(store, lobby, app.service(Presence)))
            elif kind == "class":
                found["damaged"].append({"id": class_id, "code": code})
        return found

    return await app.read(read)


@for_host
async def look_at_class(app: App, caller: Caller, class_id: str) -> ClassDescription:
    def read(store: Store) -> ClassDescription:
        lobby = load_class(store, class_id)
        return {**state_of(store, lobby, app.service(Presence)), **invitation(app, lobby)}

    return await app.read(read)


@feed
def watch_class(app: App, caller: Caller, class_id: str) -> AsyncGenerator[ClassDescription, None]:
    """For the host. It is refused once the class is deleted."""
    look = partial(look_at_class, app, caller, class_id)
    return follow(app, lobbies.hosts_news(class_id), look, GATHERING_SECONDS, GLANCE_SECONDS)


@for_host
@writing
def list_names(store: Store, caller: Caller, class_id: str, names: list[str]) -> None:
    """Offer names for pupils to tap. Blank ones, and those already in the class, are skipped."""
    check_number("the number of names", len(names), 0, 10 * MOST_PUPILS)
    lobby = load_class(store, class_id)
    known = {"", *(person.key for person in lobbies.people_of(store, lobby).values())}
    for name in (name for name in names if name_key(name) not in known):
        lobby = lobby.with_member(enrol(store, lobby, name))
    lobbies.save(store, lobby)


@for_host
@writing
def shuffle_class(store: Store, caller: Caller, class_id: str) -> None:
    """New tables for everyone. Games in play go on as they are."""
    lobby = load_class(store, class_id)
    lobbies.save(store, replace(lobby, members=seating.shuffled(lobby.members)))


def _at(lobby: Lobby, pupil: Member, table: int) -> Lobby:
    check_number("table", table, 1, MOST_PUPILS)
    if pupil.table == table:
        return lobby
    if seating.sizes(lobby.members)[table] >= seating.MOST:
        raise IllegalStep(worded("class.tableFull", table=table))
    return replace(lobby, members=seating.moved(lobby.members, pupil, table))


@for_host
@writing
def move_pupil(
    store: Store, caller: Caller, class_id: str, pupil_id: str, table: int, swap: str | None = None
) -> None:
    """To a table with room or a new one, or in exchange for the pupil `swap`, who sits there.

    A game in play goes on as it is.
    """
    lobby = load_class(store, class_id)
    pupil = replace(lobby.member(pupil_id), placed=True)
    if swap and pupil.table != table:
        other = replace(lobby.member(swap), placed=True)
        if other.table != table:
            raise IllegalStep(worded("class.pupilMoved", table=table))
        pupils = seating.moved(lobby.members, other, pupil.table)
        lobby = replace(lobby, members=pupils)
    lobbies.save(store, _at(lobby, pupil, table))


@for_host
@writing
def seat_latecomer(
    store: Store, caller: Caller, class_id: str, pupil_id: str, table: int | None = None
) -> None:
    """Let a `late` pupil play in this round. With no `table`, nobody else's game is disturbed.

    They take a bot's seat if the table has one, and otherwise its game is dealt again. At a new
    table they play with two bots, and at a finished one they wait for the next round.
    """
    lobby = load_class(store, class_id)
    pupil = lobby.member(pupil_id)
    if not lobby.rounds:
        raise IllegalStep("nobody is late before the first round")
    if not lobby.game_of(pupil_id):
        number = rounds.table_for_latecomer(store, lobby) if table is None else table
        lobby = _at(lobby, pupil, number)
        lobbies.save_seats(store, rounds.let_in(store, lobby, lobby.member(pupil_id)))


@for_host
@writing
def pause_class(store: Store, caller: Caller, class_id: str, paused: bool) -> None:
    """While a class is paused, every step at its tables is refused and its bots wait."""
    lobbies.save(store, set_paused(store, load_class(store, class_id), paused))


@for_host
async def start_round(
    app: App, caller: Caller, class_id: str, number: int, options: dict[str, object] | None = None
) -> None:
    """Deal round `number` at every table, and end any pause. Asked twice, it deals once.

    Without `options` the rules stay. Unfinished games of the round before are left as they are.
    Latecomers are seated, and nobody else is moved after the first round.
    """
    check_number("number", number, 1, MOST_ROUNDS)
    chosen = None if options is None else rounds.round_options(options)

    def start(store: Store) -> None:
        lobby = load_class(store, class_id)
        if number <= len(lobby.rounds):
            return
        if number > len(lobby.rounds) + 1:
            raise BadOption(worded("class.nextRound", round=len(lobby.rounds) + 1))
        pupils = seating.ready(lobby.members, first_round=not lobby.rounds)
        # A table that bots have to themselves would only play itself out.
        tables = sorted(seating.sizes([pupil for pupil in pupils if not pupil.bot]))
        if not tables:
            raise IllegalStep(worded("lobby.empty"))
        rules, today = chosen or lobby.options, app.today().isoformat()
        lobby = next_round(store, replace(lobby, members=pupils), rules, today)
        for table in tables:
            lobby = rounds.deal(store, lobby, table)
        lobbies.save_seats(store, lobby)

    await app.write(start)
