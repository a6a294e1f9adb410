"""The one place that decides what marks a game, and when its result counts.

Every table is stored through this module, so no front end can go round it.
"""

from dataclasses import replace

from windfall.app.access import Caller
from windfall.core.abilities import with_deals
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.game import AnyGame
from windfall.core.records import MARK_LIMITS
from windfall.core.refusals import worded
from windfall.core.seats import Seat, player_key
from windfall.core.steps import CHANCE
from windfall.tables import children, results
from windfall.tables.results import EVERYONE, DealKey, deal_key
from windfall.tables.store import Store
from windfall.tables.table import Table

MOST_UNFINISHED = 10_000


def add(store: Store, table: Table) -> Table:
    """Store a new game, marked with what its player has already had of the deal."""
    if not table.over and store.unfinished() >= MOST_UNFINISHED:
        raise BadOption(worded("game.many", most=MOST_UNFINISHED))
    if table.real_cards:
        table = table.marked(known=True)
    elif table.competes and not table.marks.claimed:
        deal, player = deal_key(table), table.player
        attempt = max(results.count_attempt(store, deal, player), table.marks.attempt)
        known = table.marks.known or results.knows(store, deal, player)
        table = table.marked(attempt=attempt, known=known)
    elif deal_shown := table.borrowed_deal:
        note_seen(store, DealKey(table.game.name, deal_shown), table.player)
    store.add(table)
    children.keep_levels(store, table)
    _count_result(store, table)
    return table


def save(store: Store, table: Table) -> Table:
    """Store a change to a game."""
    store.update(table)
    if table.competes and not table.marks.claimed:
        if table.real_cards and table.over:  # Only now is it known which deal was in the box.
            if not results.knows(store, deal_key(table), table.player):
                results.count_attempt(store, deal_key(table), table.player)
            note_seen(store, deal_key(table), table.player)
        elif table.marks.attempt > 1:  # It shows what is to come in an unfinished first attempt.
            for other in unfinished(store, deal_key(table), table.player):
                if other.marks.ranked:
                    store.update(other.marked(known=True))
    _count_result(store, table)
    return table


def keep_finished(store: Store, table: Table, copy_id: str) -> None:
    """A game is about to be taken back from its end. Its result stands, with a copy of it."""
    store.add(replace(table, id=copy_id))
    results.move_result(store, table.id, copy_id)


def _count_result(store: Store, table: Table) -> None:
    if table.over:
        children.keep_finish(store, table)
    if table.over and table.race:
        settle_race(store, table.race)
    elif table.over and table.competes:
        results.keep_result(store, table)


def settle_race(store: Store, race: str) -> None:
    """Count a race's results once all have finished. Until then, one would give the deal away."""
    if race and not store.is_running(race):
        for table in store.load_sound("race != '' AND race = ?", race):
            store.changed.add(table.id)
            if table.competes:
                results.keep_result(store, table)


def note_seen(store: Store, deal: DealKey, player: str, but: str = "") -> None:
    """A deal's cards were shown, so no unfinished or later game on it is a blind one."""
    results.note_known(store, deal, player)
    for table in unfinished(store, deal, player):
        if table.id != but and not table.marks.known:
            store.update(table.marked(known=True))


def unfinished(store: Store, deal: DealKey, player: str) -> list[Table]:
    tables = store.load_sound("game = ? AND deal = ? AND NOT over", *deal)
    return [table for table in tables if player in (EVERYONE, table.player)]


def note_typed(store: Store, game: AnyGame, text: str, player: str) -> None:
    """Whoever types a deal's cards knows them."""
    for deal in with_deals(game).deals_shown(text):
        note_seen(store, DealKey(game.name, deal), player)


def viewer_of(caller: Caller, player: str, claimed: bool) -> str:
    """Who is looking at this player's game. With no name given, anyone might open an import."""
    if caller.viewer is not None:
        return player_key(caller.viewer)
    return EVERYONE if claimed else player


def outsider(caller: Caller, player: str, competes: bool, claimed: bool) -> str | None:
    """Who is looking at this player's game, unless it is an attempt of their own."""
    viewer = viewer_of(caller, player, claimed)
    return None if viewer == player and competes and not claimed else viewer


def _learner(store: Store, caller: Caller, table: Table) -> str | None:
    """Who would learn from this game a deal that no attempt of theirs has."""
    if not caller.host or table.deal is None:
        return None
    viewer = outsider(caller, table.player, table.competes, table.marks.claimed)
    return None if viewer is None or results.knows(store, deal_key(table), viewer) else viewer


def is_spoiler(store: Store, caller: Caller, table: Table) -> bool:
    return _learner(store, caller, table) is not None


def note_shown(store: Store, caller: Caller, table: Table) -> None:
    if (viewer := _learner(store, caller, table)) is not None:
        note_seen(store, deal_key(table), viewer, but=table.id)


def exported(table: Table) -> Table:
    """A record names the cards to come."""
    return table.marked(known=True) if table.competes and not table.over else table


def imported(table: Table) -> Table:
    return table.marked(claimed=True)


def brought_up_to(stored: Table, later: Table) -> Table:
    """A later file of a stored game takes its place, and erases none of its marks."""
    marks = {name: max(mark, vars(later.marks)[name]) for name, mark in vars(stored.marks).items()}
    return replace(later, id=stored.id, version=stored.version + 1).marked(**marks)


def wound_back(table: Table) -> Table:
    """Going on from a file of a game that has since gone further."""
    return table.marked(practice=True)


def hinted(table: Table) -> Table:
    if table.strict:
        raise IllegalStep(worded("game.noHints"))
    return table.marked(assisted=True)


def handed_over(table: Table, seat: int, bot: str, name: str = "") -> Table:
    """A bot's help marks a game. `name` is for a seat that had none."""
    was = table.seats[seat]
    reseated = table.reseated(seat, replace(was, bot=bot, name=was.name or name))
    return reseated.marked(assisted=True) if bot or (was.bot and table.race) else reseated


def undone(table: Table, earlier: Table) -> Table:
    """An undo past the end, a roll, a draw or a card's back makes the rest practice."""
    taken_back = table.state.line()[len(earlier.state.history) : -1]
    revealed = table.over or any(state.turn == CHANCE for state in taken_back)
    undos = min(table.marks.undos + 1, MARK_LIMITS["undos"][1])
    return earlier.marked(undos=undos, practice=table.marks.practice or revealed)


def _seats_after(caller: Caller, table: Table) -> tuple[Seat, ...]:
    """Whoever plays on from another's solitaire does so under their own name."""
    if table.people != [0] or len(table.seats) > 1:
        return table.seats
    if viewer_of(caller, table.player, table.marks.claimed) == table.player and not table.guest:
        return table.seats
    return (Seat(caller.viewer or ""),)


def rematch(caller: Caller, table: Table, changes: dict[str, object] | None = None) -> Table:
    """Leftover cards are known to whoever knew the whole deck, or holds the game's file."""
    following = table.rematch(_seats_after(caller, table), changes)
    known = following.dealer.continues and (table.marks.known or table.marks.claimed)
    return replace(following, children=table.children).marked(known=known)


def retry(caller: Caller, table: Table, steps: int) -> Table:
    played_by_hand = replace(table, seats=tuple(replace(seat, bot="") for seat in table.seats))
    again = table.retry(steps, _seats_after(caller, played_by_hand))
    return again.marked(practice=True, attempt=2)
