"""The host's past games: list, export and delete."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from windfall.app import access, hooks, marking, viewing
from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.deleting import delete_game
from windfall.app.errors import check_number
from windfall.app.operations import for_host, reading, writing
from windfall.app.people.names import ShownSeat, shown
from windfall.app.wire import Download, GameOptions, PlayedIn
from windfall.core.errors import IllegalStep
from windfall.core.records import MOST_STEPS, Record
from windfall.core.refusals import worded
from windfall.core.seats import Marks
from windfall.tables import results
from windfall.tables.attempts import DealKey, knows
from windfall.tables.errors import Damaged
from windfall.tables.store import Entry, Store
from windfall.tables.table import Table

LONGEST_PAGE = 200


class Listed(TypedDict):
    id: str
    game: str
    updated: float
    over: bool
    lobby: str
    """The open lobby that it belongs to. Only its members can go on with it."""
    uninstalled: NotRequired[Literal[True]]
    """The package that adds its game is not here. It can still be exported and deleted."""


class DamagedGame(Listed):
    damaged: Literal[True]


class PastGame(Listed):
    round: PlayedIn | None
    """Of its lobby, if it has a sound one."""
    seats: Sequence[ShownSeat]
    options: GameOptions
    settings: Mapping[str, bool]
    marks: Marks
    shared: bool
    """Whether it is a person's game on a deal that others could play too."""
    spoiler: bool
    """Whether opening it would show the viewer a deal that they could still play blind."""
    racing: bool
    """While its race runs, it has no scores and no winners."""
    scores: Sequence[int]
    winners: Sequence[int]


class History(TypedDict):
    tables: list[PastGame | DamagedGame]


def _line(
    store: Store, looking: str | None, entry: Entry, rounds: Mapping[str, PlayedIn]
) -> PastGame | DamagedGame:
    table_id, game, updated, over, lobby, race, player, summary, uninstalled = entry
    listed = Listed(id=table_id, game=game, updated=updated, over=over, lobby=lobby)
    if uninstalled:
        listed["uninstalled"] = True
    if summary is None:
        return {**listed, "damaged": True}
    shared, claimed = bool(summary.deal) and not summary.seats[0].bot, summary.marks.claimed
    spoiler, scored = False, access.may_see_scores(store, race)
    viewer = viewing.outsider(looking, player, shared, claimed)
    if summary.deal and viewer is not None:
        deal = DealKey(game, summary.deal)
        spoiler = not (knows(store, deal, viewer) or results.has_played(store, deal, viewer))
    return {
        **listed,
        "round": rounds.get(table_id) if lobby else None,
        "seats": shown(summary.seats),
        "options": summary.options,
        "settings": summary.settings,
        "marks": summary.marks,
        "shared": shared,
        "spoiler": spoiler,
        "racing": not scored,
        "scores": summary.scores if scored else (),
        "winners": summary.winners if scored else (),
    }


def listed_elsewhere(store: Store) -> set[str]:
    """The deals whose pasted results are not among the past games."""
    return set[str]().union(*hooks.deals_listed_elsewhere.ask(store))


@for_host
@reading
def list_tables(store: Store, caller: Caller, limit: int = 50, offset: int = 0) -> History:
    check_number("limit", limit, 1, LONGEST_PAGE)
    check_number("offset", offset, 0, 10**9)
    viewer = viewing.viewer_of(store, caller)
    entries = store.history(limit, offset, but=listed_elsewhere(store))
    rounds: dict[str, PlayedIn] = {}
    for lobby in {each.lobby for each in entries} - {""}:
        for answer in hooks.rounds_played.ask(store, lobby):
            rounds |= answer
    return {"tables": [_line(store, viewer, each, rounds) for each in entries]}


def _file(table_id: str, record: Record, last_played: float) -> Download:
    record = replace(record, last_played=last_played)
    # Past the limit there are only the dealer's and the bots' steps, which an import plays again.
    data = replace(record, steps=record.steps[:MOST_STEPS]).write().encode()
    return {
        "name": f"{record.game}-{table_id}.json",
        "media_type": "application/json",
        "data": data,
    }


@for_host
async def export_record(app: App, caller: Caller, table_id: str) -> Download:
    def check(store: Store) -> tuple[Table, float, bool]:
        table = access.unspoiled(store, table_id)
        if not access.may_name_deal(store, table):
            raise IllegalStep(
                worded(
                    "spoil.own",
                    "its record would give away the cards to come: finish the game first",
                )
            )
        marks = marking.exported(table).marks != table.marks
        return table, store.last_played(table_id), marks or viewing.is_spoiler(store, caller, table)

    def mark(store: Store) -> Table:
        table, last_played, _ = check(store)
        viewing.note_shown(store, caller, table)
        marked = marking.exported(table)
        if marked is not table:
            marking.save(store, marked)
            store.backdate(table_id, last_played)
        return marked

    def as_stored(store: Store) -> Download | None:
        record = store.without_rules(table_id)
        return _file(table_id, record, store.last_played(table_id)) if record else None

    if file := await app.read(as_stored):
        return file
    # Most exports write nothing, so games can be rescued from a full disk.
    table, last_played, tells = await app.read(check)
    return _file(table_id, (await app.write(mark) if tells else table).record(), last_played)


async def bookmark(app: App, caller: Caller, table_id: str) -> Download:
    """A record to come back to a stored game by. It costs no mark, so it may lack the dealer."""

    def read(store: Store) -> Download:
        table = access.unspoiled(store, table_id)
        blind = table.marks.ranked and not marking.exported(table).marks.ranked
        with_dealer = access.may_name_deal(store, table) and not blind
        return _file(table_id, table.record(with_dealer), store.last_played(table_id))

    access.require_host(caller)
    return await app.read(read)


@for_host
@writing
def delete_table(store: Store, caller: Caller, table_id: str) -> None:
    with suppress(Damaged):  # A damaged game can always be deleted.
        access.unspoiled(store, table_id)
    delete_game(store, table_id)
