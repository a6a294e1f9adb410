"""Playing at a table: open one, look at it, take a step, undo, play again."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import replace
from typing import TypedDict

from windfall.app import hooks, marking, viewing
from windfall.app.access import Admission, Caller, admit, at_version, unspoiled
from windfall.app.application import App
from windfall.app.errors import check_number
from windfall.app.importing import free_copy_id
from windfall.app.operations import feed, for_anyone, for_host, writing
from windfall.app.people.players import player_called, stored_viewer
from windfall.app.people.seating import children_at, with_children, with_person
from windfall.app.people.starting import starter_after_last_game
from windfall.app.snapshots import Snapshot, snapshot
from windfall.app.wire import SeatChoice
from windfall.core.abilities import SharedDeals
from windfall.core.errors import IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import Seat
from windfall.games import find
from windfall.tables import access_tokens
from windfall.tables.store import Store
from windfall.tables.table import Table

LARGEST_NUMBER = 1_000_000


class SeatToken(TypedDict):
    token: str | None
    """None for a bot."""


class OpenedTable(TypedDict):
    id: str
    seats: list[SeatToken]


def seat_from(choice: SeatChoice) -> Seat:
    return Seat(**{str(part): text for part, text in choice.items() if text is not None})


def begin(store: Store, table: Table, after: Table | None = None) -> OpenedTable:
    """Store a new game, with a token for each person's seat."""
    marking.add(store, table, after)
    tokens = {seat: access_tokens.new_token() for seat in table.human_seats}
    for seat, token in tokens.items():
        access_tokens.grant(store, table.id, access_tokens.digest(token), seat)
    return {"id": table.id, "seats": [{"token": tokens.get(n)} for n in range(len(table.seats))]}


def as_played(store: Store, caller: Caller, table: Table) -> Table:
    """A game on a deal belongs to the player whose name it has, and with none to the viewer."""
    if not isinstance(table.game, SharedDeals) or table.human_seats != [0]:
        return table
    if name := table.seats[0].name:
        return replace(table, person_ids={0: player_called(store, name).id})
    return with_person(table, 0, stored_viewer(store, caller))


@for_host
async def open_table(
    app: App,
    caller: Caller,
    game: str,
    seats: list[SeatChoice],
    options: dict[str, object] | None = None,
    settings: dict[str, bool] | None = None,
    deal: str | None = None,
    children: list[str | None] | None = None,
    youngest: int | None = None,
    *,
    seed: int | None = None,
) -> OpenedTable:
    """`children` has, for each seat, the id of the child who sits there, "new" or None.

    If the options name no `first`, these players' last game may say who starts. Otherwise it is
    the `youngest`, which is a seat.
    """
    chosen = [seat_from(seat) for seat in seats]
    first = None
    if any(children or ()) or youngest is not None:
        ids = children or [None] * len(chosen)
        first = await app.read(starter_after_last_game, find(game), chosen, ids)
    first = youngest if first is None else first
    wanted = ({} if first is None else {"first": first}) | (options or {})
    table = await app.platform.aside(
        lambda: Table.set_up(find(game), wanted, chosen, deal, seed, settings)
    )

    def add(store: Store) -> OpenedTable:
        seated = as_played(
            store, caller, with_children(store, table, children) if children else table
        )
        if deal is not None:
            typist = seated.player or stored_viewer(store, caller).id
            marking.note_typed(store, table.game, deal, typist)
        return begin(store, seated)

    return await app.write(add)


async def admitted(app: App, caller: Caller, table_id: str, seat: int | None = None) -> Admission:
    """A table to show. If it gives a deal away, that is on record before it is shown."""

    def read(store: Store) -> tuple[Admission, bool]:
        table, own, racing, _ = admit(store, caller, table_id, seat)
        admission = Admission(table, own, racing, children_at(store, table))
        return admission, viewing.is_spoiler(store, caller, table)

    check_number("seat", seat, 0, LARGEST_NUMBER)
    admission, spoiler = await app.read(read)
    if spoiler:
        await app.write(viewing.note_shown, caller, admission.table)
    return admission


@for_anyone
async def look(
    app: App, caller: Caller, table_id: str, seat: int | None = None, since: int | None = None
) -> Snapshot:
    check_number("since", since, 0, LARGEST_NUMBER)
    return snapshot(await admitted(app, caller, table_id, seat), since)


@feed
async def watch_table(
    app: App, caller: Caller, table_id: str, seat: int | None = None, since: int = 0
) -> AsyncGenerator[Snapshot, None]:
    check_number("since", since, 0, LARGEST_NUMBER)
    sent, admission = None, None
    with app.changes.watching(table_id) as watcher:
        while True:
            table = await watcher.next()
            # Only a step in mid-game keeps its admission. So a token that is taken back stops
            # working at once, and so does the host's leave to look at a finished game's hands.
            if admission and table and _plays_on(admission.table, table):
                admission = admission._replace(table=table)
            else:
                admission = await admitted(app, caller, table_id, seat)
            table = admission.table
            beside = table.lobby, table.followed_by, admission.racing, admission.children
            # A restore can bring other moves at the same version.
            news = table.version, table.state, table.marks, beside
            if news != sent:
                yield snapshot(admission, since)
                sent, since = news, len(table.state.line()) - 1


def _plays_on(before: Table, after: Table) -> bool:
    same_table = (before.seats, before.deal) == (after.seats, after.deal)
    return same_table and after.version > before.version and not (before.over or after.over)


@for_anyone
async def take_step(
    app: App,
    caller: Caller,
    table_id: str,
    version: int,
    step: str,
    seat: int | None = None,
    since: int | None = None,
) -> Snapshot:
    def change(store: Store) -> Admission:
        table, own, _, _ = admit(store, caller, table_id, seat)
        if own is None:
            raise IllegalStep("an onlooker cannot play: name a seat")
        hooks.before_step.tell(store, table)
        viewing.note_shown(store, caller, table)
        children = children_at(store, table)
        played = marking.reminded(at_version(table, version), children).play(own, step)
        table = marking.save(store, marking.reminded(played, children))
        return Admission(table, own, store.is_running(table.race), children)

    check_number("seat", seat, 0, LARGEST_NUMBER)
    check_number("since", since, 0, LARGEST_NUMBER)
    return snapshot(await app.write(change), since)


@for_anyone
@writing
def note_help(
    store: Store, caller: Caller, table_id: str, version: int, seat: int | None = None
) -> None:
    """The page has shown this seat the way, so its choice will say nothing of its memory."""
    check_number("seat", seat, 0, LARGEST_NUMBER)
    table, own, _, _ = admit(store, caller, table_id, seat)
    if own is None or own != at_version(table, version).mover:
        raise IllegalStep(worded("game.turn"))
    if (helped := marking.shown_the_way(table)).helped != table.helped:
        marking.save(store, helped)


@for_host
async def undo(
    app: App, caller: Caller, table_id: str, version: int, *, seats: Sequence[int] | None = None
) -> Snapshot:
    """Take back the last step of one of these seats: by default, of a person."""

    def change(store: Store) -> Admission:
        table = at_version(store.load(table_id), version)
        earlier = marking.undone(table, table.undo(seats))
        hooks.before_undo.tell(store, table)
        viewing.note_shown(store, caller, table)
        if table.over and table.competes:
            marking.reopen(store, table, free_copy_id(store, table.record()))
        return Admission(marking.save(store, earlier), None, False, children_at(store, table))

    return snapshot(await app.write(change))


@for_host
@writing
def rematch(
    store: Store, caller: Caller, table_id: str, options: dict[str, object] | None = None
) -> OpenedTable:
    table = unspoiled(store, table_id)
    following = viewing.played_on(store, caller, table, marking.rematch(table, options))
    viewing.note_shown(store, caller, table)
    store.note_rematch(table_id, following.id)
    return begin(store, following, after=table)
