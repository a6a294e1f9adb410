"""The one place that decides what a caller may see. Only a token proves anything."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from windfall.app import hooks
from windfall.app.errors import Forbidden, Stale
from windfall.app.wire import SeatedChild
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.refusals import worded
from windfall.tables.access_tokens import ONLOOKER, seat_opened
from windfall.tables.attempts import DealKey
from windfall.tables.results import has_played
from windfall.tables.store import Store
from windfall.tables.table import Table


@dataclass(frozen=True)
class Caller:
    host: bool = False
    """Whether this is the owner of the data: the holder of the host key, or the terminal."""
    token: str = ""
    viewer: str | None = None
    """The id or the name of the player at the host's device, if the front end knows."""
    address: str = ""
    """For limiting how often it may guess."""


class Admission(NamedTuple):
    """Leave to see one table from one seat, or from none as an onlooker."""

    table: Table
    seat: int | None
    racing: bool
    children: Sequence[SeatedChild] = ()


def require_host(caller: Caller) -> None:
    if not caller.host:
        raise Forbidden(worded("host"))


def admit(store: Store, caller: Caller, table_id: str, seat: int | None) -> Admission:
    """A seat's token gives that seat. The host may watch, or outside a lobby take any person's."""
    if caller.host:
        table, own = store.load(table_id), None
        if seat is not None and seat not in range(len(table.seats)):
            raise BadOption(f"there is no seat {seat} at this table")
        if seat is not None and not table.over and (table.lobby or table.seats[seat].bot):
            raise Forbidden(worded("seat.taken"))
    else:
        own = seat_opened(store, table_id, caller.token)
        if own is None or seat not in (None, own):
            raise Forbidden(worded("seat.closed", "this token does not open that seat"))
        table = store.load(table_id)
        seat = own = None if own == ONLOOKER else own
    racing = store.is_running(table.race)
    if racing and own is None:
        raise Forbidden(worded("spoil.race"))
    return Admission(table, seat, racing)


def at_version(table: Table, version: int) -> Table:
    """A change is made only to the position that its caller saw."""
    if table.version != version:
        raise Stale
    return table


def in_play(store: Store, table: Table) -> bool:
    """Whether this is a game that a lobby is still playing, or whose race has not ended."""
    unfinished = bool(table.lobby) and not table.over
    in_round = unfinished and any(hooks.in_latest_round.ask(store, table))
    return in_round or store.is_running(table.race)


def unspoiled(store: Store, table_id: str) -> Table:
    """A table for the host to copy, study or delete. Not while that would spoil a lobby's game."""
    table = store.load(table_id)
    if in_play(store, table):
        raise Forbidden(worded("spoil.others"))
    return table


def finished(store: Store, table_id: str) -> Table:
    table = unspoiled(store, table_id)
    if not table.over:
        raise IllegalStep(worded("spoil.own"))
    return table


def may_name_deal(store: Store, table: Table) -> bool:
    """Whether a game's deal may leave it, as its dealer or as a code that could be solved."""
    return (table.over or not table.strict) and not store.is_running(table.race)


def may_see_scores(store: Store, race: str) -> bool:
    return not store.is_running(race)


def may_see_deal(store: Store, deal: DealKey, player: str) -> bool:
    """A deal's cards, its optimum and others' games on it wait until this player has had a go."""
    return has_played(store, deal, player)
