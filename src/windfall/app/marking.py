"""The one place that decides what marks a game, and when its result counts.

Every table is stored through this module, so no front end can go round it.
"""

from collections.abc import Sequence
from dataclasses import replace

from windfall.app import hooks
from windfall.app.wire import SeatedChild
from windfall.core.abilities import JudgesMemory, with_deals
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.game import AnyGame
from windfall.core.records import MARK_LIMITS
from windfall.core.refusals import worded
from windfall.core.seats import Seat
from windfall.core.steps import CHANCE
from windfall.tables import attempts, results
from windfall.tables.attempts import EVERYONE, DealKey, deal_key
from windfall.tables.store import Store
from windfall.tables.table import Table

MOST_UNFINISHED = 10_000


def add(store: Store, table: Table, after: Table | None = None) -> Table:
    """Store a new game, marked with what its player has already had of the deal.

    `after` is the game that it is a rematch of.
    """
    if not table.over and store.unfinished() >= MOST_UNFINISHED:
        raise BadOption(worded("game.many", most=MOST_UNFINISHED))
    if table.real_cards:
        table = table.marked(known=True)
    elif table.competes and table.player:
        deal, player = deal_key(table), table.player
        attempt = max(attempts.count_attempt(store, deal, player), table.marks.attempt)
        known = table.marks.known or attempts.knows(store, deal, player)
        table = table.marked(attempt=attempt, known=known)
    elif table.player and (deal_shown := table.borrowed_deal):
        note_seen(store, DealKey(table.game.name, deal_shown), table.player)
    store.add(table)
    hooks.after_adding.tell(store, table, after)
    _count_result(store, table)
    return table


def save(store: Store, table: Table) -> Table:
    """Store a change to a game."""
    store.update(table)
    if table.competes and table.player:
        if table.real_cards:  # With its last card, it is known which deal was in the box.
            if not attempts.knows(store, deal_key(table), table.player):
                attempts.count_attempt(store, deal_key(table), table.player)
            note_seen(store, deal_key(table), table.player)
        elif table.marks.attempt > 1:  # It shows what is to come in an unfinished first attempt.
            for other in unfinished(store, deal_key(table), table.player):
                if other.marks.ranked:
                    store.update(other.marked(known=True))
    _count_result(store, table)
    return table


def reopen(store: Store, table: Table, copy_id: str) -> None:
    """A game is about to be taken back from its end. Its result stands, with a copy of it.

    One that was entered wrongly has no result until it is put right.
    """
    if _is_transcript(table):
        results.withdraw_result(store, table.id)
    else:
        store.copy(table, copy_id)
        results.move_result(store, table.id, copy_id)


def _is_transcript(table: Table) -> bool:
    """Whether the steps only report a game with real cards. Those are known, so it never ranks."""
    return table.real_cards and not table.marks.claimed


def _count_result(store: Store, table: Table) -> None:
    if table.over:
        hooks.after_finishing.tell(store, table)
    if table.over and table.race:
        results.settle_race(store, table.race)
    elif table.over and table.competes:
        results.keep_result(store, table)


def note_seen(store: Store, deal: DealKey, player: str, but: str = "") -> None:
    """A deal's cards were shown, so no unfinished or later game on it is a blind one."""
    attempts.note_known(store, deal, player)
    for table in unfinished(store, deal, player):
        if table.id != but and not table.marks.known:
            store.update(table.marked(known=True))


def unfinished(store: Store, deal: DealKey, player: str) -> list[Table]:
    tables = store.unfinished_on(*deal)
    return [table for table in tables if player in (EVERYONE, table.player)]


def note_typed(store: Store, game: AnyGame, text: str, player: str) -> None:
    """Whoever types a deal's cards knows them."""
    for deal in with_deals(game).deals_shown(text):
        note_seen(store, DealKey(game.name, deal), player)


def exported(table: Table) -> Table:
    """A record names the cards to come."""
    return table.marked(known=True) if table.competes and not table.over else table


def imported(table: Table) -> Table:
    return table.marked(claimed=True)


def brought_up_to(stored: Table, later: Table) -> Table:
    """A later file of a stored game takes its place. It stays whose it was, with every mark."""
    marks = {name: max(mark, vars(later.marks)[name]) for name, mark in vars(stored.marks).items()}
    kept = stored if stored.marks.claimed else exported(stored)
    marks |= {"claimed": stored.marks.claimed, "known": marks["known"] or kept.marks.known}
    played_on = replace(stored, state=later.state, dealer=later.dealer, version=stored.version + 1)
    return played_on.marked(**marks).with_help(later.helped)


def wound_back(table: Table) -> Table:
    """Going on from a file of a game that has since gone further."""
    return table.marked(practice=True)


def hinted(table: Table) -> Table:
    if table.strict:
        raise IllegalStep(worded("game.noHints"))
    return table.marked(assisted=True)


def shown_the_way(table: Table) -> Table:
    """The choice that the table waits for has had help."""
    waiting = table.state.turn in table.human_seats
    return table.with_help([len(table.state.line())]) if waiting else table


def reminded(table: Table, children: Sequence[SeatedChild]) -> Table:
    """Whoever has the game's reminder has help as soon as a choice is theirs."""
    if not isinstance(game := table.game, JudgesMemory):
        return table
    own = any(child.seat == table.mover and game.reminder in child.helps for child in children)
    return shown_the_way(table) if own or table.settings.get(game.reminder) else table


def handed_over(table: Table, number: int, seat: Seat) -> Table:
    """A bot's help marks a game."""
    helped = seat.bot or (table.seats[number].bot and table.race)
    if table.seats[number].bot:
        table = table.with_help(table.choices([number]))
    return table.reseated(number, seat).marked(assisted=table.marks.assisted or bool(helped))


def undone(table: Table, earlier: Table) -> Table:
    """An undo past the end, a roll, a draw or a card's back makes the rest practice.

    In a transcript it only corrects an entry.
    """
    taken_back = table.state.line()[len(earlier.state.history) : -1]
    revealed = table.over or any(state.turn == CHANCE for state in taken_back)
    undos = min(table.marks.undos + 1, MARK_LIMITS["undos"][1])
    # A choice that is made again is made knowing how it went.
    made = range(len(earlier.state.line()), len(table.state.line()))
    earlier = earlier.with_help(n for n in table.choices(table.human_seats) if n in made)
    practice = table.marks.practice or (revealed and not _is_transcript(table))
    return earlier.marked(undos=undos, practice=practice)


def rematch(table: Table, changes: dict[str, object] | None = None) -> Table:
    """Leftover cards are known to whoever knew the whole deck, or holds the game's file."""
    following = table.rematch(table.seats, changes)
    known = following.dealer.continues and (table.marks.known or table.marks.claimed)
    return following.marked(known=known)


def retry(table: Table, steps: int) -> Table:
    again = table.retry(steps, [replace(seat, bot="") for seat in table.seats])
    return again.marked(practice=True, attempt=2)
