"""What the teacher does with a class: open it, seat its pupils, run its rounds and delete it."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.classes import roll, rounds, seating
from windfall.app.classes.descriptions import ClassDescription, ClassState, state_of
from windfall.app.classes.presence import Presence
from windfall.app.classes.school_class import MOST_PUPILS, Pupil, Round, SchoolClass
from windfall.app.classes.store import (
    classes_where,
    erase_class,
    load_class,
    save_class,
    save_seats,
    teachers_news,
)
from windfall.app.errors import check_number
from windfall.app.operations import feed, for_host
from windfall.app.rooms.room import new_code
from windfall.app.rooms.store import codes_in_use
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import clean_name, player_key
from windfall.tables.store import Store

MOST_CLASSES = 100
MOST_ROUNDS = 50
GATHERING_SECONDS = 0.1
"""Pupils who join within this time of each other make one piece of news."""
GLANCE_SECONDS = 1
"""A dashboard looks at the games this often. To hear of every step would slow the tables."""


class OpenedClass(TypedDict):
    id: str
    code: str


class ClassList(TypedDict):
    classes: list[ClassState]


@for_host
async def open_class(
    app: App, caller: Caller, name: str = "", options: dict[str, object] | None = None
) -> OpenedClass:
    """`options` are Save Your Acorns', less `players` and `first`."""
    network, about = app.network, (clean_name(name), app.today().isoformat())
    checked = rounds.round_options(options or {})

    def add(store: Store) -> SchoolClass:
        if store.rows("SELECT count(*) FROM classes")[0][0] >= MOST_CLASSES:
            raise BadOption(worded("class.many", most=MOST_CLASSES))
        taken = codes_in_use(store)
        code = next(code for code in iter(new_code, None) if code not in taken)
        return save_class(store, SchoolClass(code, *about, checked))

    opened = await app.write(add)
    link = f"{network.address()}/#/join/{opened.code}"
    network.announce(f"A class is open, with the code {opened.code}.", link)
    return {"id": opened.id, "code": opened.code}


@for_host
async def list_classes(app: App, caller: Caller) -> ClassList:
    """The oldest first."""

    def read(store: Store) -> list[ClassState]:
        return [state_of(store, each, app.service(Presence)) for each in classes_where(store, "1")]

    return {"classes": await app.read(read)}


@for_host
async def look_at_class(app: App, caller: Caller, class_id: str) -> ClassDescription:
    def read(store: Store) -> tuple[ClassState, str]:
        school_class = load_class(store, class_id)
        return state_of(store, school_class, app.service(Presence)), school_class.watch_token

    (state, key), network = await app.read(read), app.network
    address = network.address()
    qr = network.qr_rows(f"{address}/#/pupil/{class_id}?key={key}")
    return {**state, "shared": network.shared, "address": address, "qr": qr}


@feed
async def watch_class(
    app: App, caller: Caller, class_id: str
) -> AsyncGenerator[ClassDescription, None]:
    """For the host. It is refused once the class is deleted."""
    sent = None
    with app.changes.watching(teachers_news(class_id)) as watcher:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(GLANCE_SECONDS):
                    await watcher.next()
            if (news := await look_at_class(app, caller, class_id)) != sent:
                yield (sent := news)
            await asyncio.sleep(GATHERING_SECONDS)


@for_host
async def list_names(app: App, caller: Caller, class_id: str, names: list[str]) -> None:
    """Offer names for pupils to tap. Blank ones, and those already in the class, are skipped."""
    check_number("the number of names", len(names), 0, 10 * MOST_PUPILS)

    def add(store: Store) -> None:
        school_class = load_class(store, class_id)
        known = {"", *(player_key(pupil.name) for pupil in school_class.pupils)}
        for name in (name for name in names if player_key(name) not in known):
            school_class = roll.enrolled(school_class, name)
        save_class(store, school_class)

    await app.write(add)


@for_host
async def shuffle_class(app: App, caller: Caller, class_id: str) -> None:
    """New tables for everyone. Games in play go on as they are."""

    def shuffle(store: Store) -> None:
        school_class = load_class(store, class_id)
        save_class(store, replace(school_class, pupils=seating.shuffled(school_class.pupils)))

    await app.write(shuffle)


def _at(school_class: SchoolClass, pupil: Pupil, table: int) -> SchoolClass:
    check_number("table", table, 1, MOST_PUPILS)
    if pupil.table == table:
        return school_class
    if seating.sizes(school_class.pupils)[table] >= seating.MOST:
        raise IllegalStep(worded("class.tableFull", table=table))
    return replace(school_class, pupils=seating.moved(school_class.pupils, pupil, table))


@for_host
async def move_pupil(
    app: App, caller: Caller, class_id: str, pupil_id: str, table: int, swap: str | None = None
) -> None:
    """To a table with room or a new one, or in exchange for the pupil `swap`, who sits there.

    A game in play goes on as it is.
    """

    def move(store: Store) -> None:
        school_class = load_class(store, class_id)
        pupil = replace(school_class.pupil(pupil_id), placed=True)
        if swap and pupil.table != table:
            other = replace(school_class.pupil(swap), placed=True)
            if other.table != table:
                raise IllegalStep(worded("class.pupilMoved", table=table))
            pupils = seating.moved(school_class.pupils, other, pupil.table)
            school_class = replace(school_class, pupils=pupils)
        save_class(store, _at(school_class, pupil, table))

    await app.write(move)


@for_host
async def seat_latecomer(
    app: App, caller: Caller, class_id: str, pupil_id: str, table: int | None = None
) -> None:
    """Let a `late` pupil play in this round. With no `table`, nobody else's game is disturbed.

    They take a bot's seat if the table has one, and otherwise its game is dealt again. At a new
    table they play with two bots, and at a finished one they wait for the next round.
    """

    def seat(store: Store) -> None:
        school_class = load_class(store, class_id)
        pupil = school_class.pupil(pupil_id)
        if not school_class.rounds:
            raise IllegalStep("nobody is late before the first round")
        if not school_class.game_of(pupil_id):
            number = rounds.table_for_latecomer(store, school_class) if table is None else table
            school_class = _at(school_class, pupil, number)
            save_seats(store, rounds.let_in(store, school_class, school_class.pupil(pupil_id)))

    await app.write(seat)


@for_host
async def rename_pupil(app: App, caller: Caller, class_id: str, pupil_id: str, name: str) -> None:
    """In every round's games too."""

    def rename(store: Store) -> None:
        school_class = load_class(store, class_id)
        pupil = roll.named(school_class, school_class.pupil(pupil_id), name)
        rounds.write_name(store, school_class, pupil)
        save_class(store, school_class.with_pupil(pupil))

    await app.write(rename)


@for_host
async def release_pupil(
    app: App, caller: Caller, class_id: str, pupil_id: str, bot: bool = False
) -> None:
    """Offer a pupil's name and seat to a new device. With `bot`, a bot plays until one comes."""

    def release(store: Store) -> None:
        school_class = load_class(store, class_id)
        pupil = replace(school_class.pupil(pupil_id), holder="")
        rounds.hand_seat(store, school_class, pupil, to_bot=bot)
        save_seats(store, school_class.with_pupil(pupil))

    await app.write(release)


@for_host
async def remove_pupil(app: App, caller: Caller, class_id: str, pupil_id: str) -> None:
    """Their name goes from every game, and a bot finishes the one in play."""

    def remove(store: Store) -> None:
        school_class = load_class(store, class_id)
        pupil = school_class.pupil(pupil_id)
        smaller = rounds.without(store, school_class, pupil)
        if not smaller.rounds:
            smaller = replace(smaller, pupils=seating.mended(smaller.pupils, pupil.table))
        save_seats(store, smaller)

    await app.write(remove)


@for_host
async def pause_class(app: App, caller: Caller, class_id: str, paused: bool) -> None:
    """While a class is paused, every step at its tables is refused."""

    def pause(store: Store) -> None:
        school_class = load_class(store, class_id)
        if school_class.paused != paused:
            save_class(store, replace(school_class, paused=paused, resumed=store.now))

    await app.write(pause)


@for_host
async def start_round(
    app: App, caller: Caller, class_id: str, number: int, options: dict[str, object] | None = None
) -> None:
    """Deal round `number` at every table, and end any pause. Asked twice, it deals once.

    Without `options` the rules stay. Unfinished games of the round before are left as they are.
    Latecomers are seated, and so is anyone who would be alone.
    """
    check_number("number", number, 1, MOST_ROUNDS)
    chosen = None if options is None else rounds.round_options(options)

    def start(store: Store) -> None:
        school_class = load_class(store, class_id)
        if number <= len(school_class.rounds):
            return
        if number > len(school_class.rounds) + 1:
            raise BadOption(worded("class.nextRound", round=len(school_class.rounds) + 1))
        pupils, rules = seating.ready(school_class.pupils), chosen or school_class.options
        if not seating.sizes(pupils):
            raise IllegalStep(worded("class.empty"))
        school_class = replace(school_class, pupils=pupils, options=rules, paused=False)
        school_class = school_class.with_round(Round(number, rules, app.today().isoformat()))
        for table in sorted(seating.sizes(pupils)):
            school_class = rounds.deal(store, school_class, table)
        save_seats(store, school_class)

    await app.write(start)


@for_host
async def delete_class(app: App, caller: Caller, class_id: str) -> None:
    """With every game of every round, so that no pupil's name is left."""

    def delete(store: Store) -> None:
        if store.rows("SELECT 1 FROM classes WHERE id = ?", class_id):
            erase_class(store, class_id)

    await app.write(delete)
