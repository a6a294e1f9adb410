"""Bringing a record in, without losing a game or making two of one."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Literal, TypedDict

from windfall.app import access, marking
from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.core.abilities import with_deals
from windfall.core.records import Record, read_record
from windfall.tables.store import Store
from windfall.tables.table import Table

Outcome = Literal["added", "same", "earlier", "updated"]
"""`earlier`: the stored game has gone further. `updated`: the file has, and took its place."""


class Imported(TypedDict):
    id: str
    over: bool
    deal: str | None
    """Its code."""
    outcome: Outcome


@for_host
async def import_record(app: App, caller: Caller, data: bytes) -> Imported:
    return await adopt(app, caller, await app.platform.aside(lambda: read_record(data)))


async def adopt(app: App, caller: Caller, record: Record, wind_back: bool = False) -> Imported:
    """With `wind_back`, an earlier file of a stored game becomes a practice game of its own."""
    access.require_host(caller)
    filed = await app.platform.aside(lambda: Table.from_record(record))

    def write(store: Store) -> Imported:
        table, outcome = _store_once(store, record, filed, wind_back)
        if record.last_played is not None and outcome in ("added", "updated") and not wind_back:
            store.backdate(table.id, record.last_played)
        deal = table.deal if access.may_name_deal(store, table) else None
        code = deal and with_deals(table.game).code(deal)
        return {"id": table.id, "over": table.over, "deal": code, "outcome": outcome}

    return await app.write(write)


def _store_once(
    store: Store, record: Record, filed: Table, wind_back: bool
) -> tuple[Table, Outcome]:
    table = marking.imported(filed).carried_on()
    if not (record.id or table.over):  # Only a position to start from, as often as is wanted.
        return marking.add(store, table), "added"
    further = behind = None
    for table_id in _ids(record, filed):
        if not store.has(table_id):
            break
        stored = store.find(table_id)
        # "The same" would confirm a guess at the hidden steps of a game in play.
        if stored is None or not _same_players(stored, table) or access.in_play(store, stored):
            continue
        if stored.state in (filed.state, table.state):
            return stored, "same"
        if _leads_to(filed, stored):
            further = further or stored
        elif _leads_to(stored, filed) and (stored.marks.claimed or _left_here(stored, table)):
            behind = behind or stored
    if behind:  # Only now, because a later copy may have been the very same game.
        return marking.save(store, marking.brought_up_to(behind, table)), "updated"
    if further and not wind_back:
        return further, "earlier"
    table = marking.wound_back(table) if further else table
    return marking.add(store, replace(table, id=table_id)), "added"


def _left_here(stored: Table, filed: Table) -> bool:
    """Whether this is the file of a game that was dealt here, and could have been exported."""
    return stored.dealer == filed.dealer and not (
        stored.marks.claimed or stored.strict or stored.lobby
    )


def _same_players(stored: Table, filed: Table) -> bool:
    """One of the household may have been renamed since the file was written."""
    renamed = (replace(a, name=b.name) for a, b in zip(stored.seats, filed.seats, strict=False))
    return stored.seats == filed.seats or (
        _left_here(stored, filed) and bool(stored.person_ids) and tuple(renamed) == filed.seats
    )


def _leads_to(earlier: Table, later: Table) -> bool:
    steps = earlier.state.history
    same_game = (earlier.game, earlier.state.options) == (later.game, later.state.options)
    return same_game and later.state.history[: len(steps)] == steps


def _ids(record: Record, filed: Table) -> Iterator[str]:
    """Where this game may be stored: under its own id, or under those that its copies get."""
    if re.fullmatch("[0-9a-f]{16}", record.id):
        yield record.id
    yield from _copy_ids(replace(filed.record(), id=record.id))


def _copy_ids(record: Record) -> Iterator[str]:
    """They follow from the record, so that a second import finds the first one's copy."""
    whose = record.id or [[vars(seat) for seat in record.seats], vars(record.marks), record.steps]
    for number in count():
        text = json.dumps([record.game, record.options, whose, number])
        yield hashlib.sha256(text.encode()).hexdigest()[:16]


def free_copy_id(store: Store, record: Record) -> str:
    return next(table_id for table_id in _copy_ids(record) if not store.has(table_id))
