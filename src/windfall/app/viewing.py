"""What it costs the viewer to see, or to play on from, a game on a shared deal."""

from dataclasses import replace

from windfall.app import marking
from windfall.app.access import Caller
from windfall.app.people import store as people
from windfall.app.people.players import NEWCOMER, stored_viewer, viewer_id
from windfall.core.abilities import SharedDeals
from windfall.core.seats import Seat
from windfall.tables.attempts import EVERYONE, deal_key, knows
from windfall.tables.store import Store
from windfall.tables.table import Table


def viewer_of(store: Store, caller: Caller) -> str | None:
    """The viewer's id, if the front end has said who is there."""
    return None if caller.viewer is None else viewer_id(store, caller)


def outsider(viewer: str | None, player: str, competes: bool, claimed: bool) -> str | None:
    """Who is looking at this player's game, unless it is an attempt of their own.

    With no viewer given, it is the game's own player, and anyone might open an import.
    """
    if viewer is None:
        viewer = EVERYONE if claimed else player
    return viewer if viewer and not (viewer == player and competes) else None


def _learner(store: Store, caller: Caller, table: Table) -> str | None:
    """Who would learn from this game a deal that no attempt of theirs has."""
    if not caller.host or table.deal is None:
        return None
    viewer = outsider(viewer_of(store, caller), table.player, table.competes, table.marks.claimed)
    return None if viewer is None or knows(store, deal_key(table), viewer) else viewer


def is_spoiler(store: Store, caller: Caller, table: Table) -> bool:
    return _learner(store, caller, table) is not None


def note_shown(store: Store, caller: Caller, table: Table) -> None:
    if viewer := _learner(store, caller, table):
        viewer = stored_viewer(store, caller).id if viewer == NEWCOMER else viewer
        marking.note_seen(store, deal_key(table), viewer, but=table.id)


def played_on(store: Store, caller: Caller, table: Table, following: Table) -> Table:
    """The same people play on, but whoever goes on from a solitaire does so as themselves."""
    if not isinstance(table.game, SharedDeals) or following.human_seats != [0]:
        return replace(following, person_ids=table.person_ids)
    player = people.find(store, table.player)
    if caller.viewer is not None or player is None or player.circle != people.PLAYERS:
        player = stored_viewer(store, caller)
    seat = following.seats[0] if player.id == table.player else Seat(player.label)
    return replace(following, seats=(seat, *following.seats[1:]), person_ids={0: player.id})
