"""Who has attempted or seen which deal. A player is a person's id."""

from typing import NamedTuple

from windfall.tables.store import Store
from windfall.tables.table import Table

EVERYONE = "\n"
"""Stands for every player."""


class DealKey(NamedTuple):
    game: str
    deal: str


def deal_key(table: Table) -> DealKey:
    assert table.deal is not None
    return DealKey(table.game.name, table.deal)


def _note(store: Store, deal: DealKey, player: str, change: str) -> None:
    store.rows("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, 0, 0)", *deal, player)
    query = f"UPDATE attempts SET {change} WHERE game = ? AND deal = ? AND player = ?"
    store.rows(query, *deal, player)


def count_attempt(store: Store, deal: DealKey, player: str) -> int:
    """Which attempt this new one is. Deleting a game does not take its attempt back."""
    _note(store, deal, player, "attempts = attempts + 1")
    return attempts_at(store, deal, player)


def attempts_at(store: Store, deal: DealKey, player: str) -> int:
    query = "SELECT attempts FROM attempts WHERE game = ? AND deal = ? AND player = ?"
    return next((int(count) for (count,) in store.rows(query, *deal, player)), 0)


def note_known(store: Store, deal: DealKey, player: str) -> None:
    _note(store, deal, player, "known = 1")


def knows(store: Store, deal: DealKey, player: str) -> bool:
    query = "SELECT 1 FROM attempts WHERE game = ? AND deal = ? AND player IN (?, ?) AND known"
    return bool(store.rows(query, *deal, player, EVERYONE))
