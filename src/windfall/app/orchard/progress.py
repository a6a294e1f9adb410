"""How far each player has got with each puzzle. A puzzle's name is its address in the page."""

import re
from typing import Literal, get_args

from windfall.app.access import Caller
from windfall.app.operations import for_host, writing
from windfall.app.people import store as people
from windfall.app.people.naming import name_person
from windfall.app.people.players import player_called, stored_viewer, viewer_id
from windfall.app.people.store import Person
from windfall.core.errors import BadOption, quoted
from windfall.core.refusals import worded
from windfall.tables.store import Store

PuzzleStanding = Literal["first", "later", "tried", "shown"]
"""Solved at the `first` try or `later`, or not yet: only `tried`, or its answer was `shown`."""

_NAME = re.compile(r"([a-z]{1,10}|mine/[0-9a-f]{16})/[0-9]{1,4}")


def progress_of(store: Store, player: str) -> dict[str, PuzzleStanding]:
    query = "SELECT CAST(puzzle AS TEXT), standing FROM puzzle_progress WHERE player = ?"
    return {name: how for name, how in store.rows(query, player) if how in get_args(PuzzleStanding)}


def _keep(store: Store, player: str, puzzle: str, standing: PuzzleStanding) -> None:
    """A puzzle that has been solved stays solved."""
    store.rows(
        "INSERT INTO puzzle_progress VALUES (?, ?, ?) ON CONFLICT (player, puzzle)"
        " DO UPDATE SET standing = ?3 WHERE standing NOT IN ('first', 'later')",
        *(player, puzzle, standing),
    )


@for_host
@writing
def note_puzzle(
    store: Store, caller: Caller, puzzle: str, event: Literal["solved", "tried", "shown"]
) -> None:
    if not _NAME.fullmatch(puzzle):
        raise BadOption(worded("puzzle.missing", f"there is no puzzle {quoted(puzzle)}"))
    player = stored_viewer(store, caller).id
    solved: PuzzleStanding = "later" if puzzle in progress_of(store, player) else "first"
    _keep(store, player, puzzle, solved if event == "solved" else event)


@for_host
@writing
def forget_puzzles(store: Store, caller: Caller) -> None:
    store.rows("DELETE FROM puzzle_progress WHERE player = ?", viewer_id(store, caller))


@for_host
@writing
def adopt_player(
    store: Store, caller: Caller, name: str, progress: dict[str, str], chosen: bool = False
) -> Person:
    """Take in what version 1 of a browser's storage holds under one name. It is safe to repeat.

    `chosen` is for the name that the browser played under, which has the right capitals.
    """
    player = player_called(store, name)
    for puzzle, stored in progress.items():
        for standing in get_args(PuzzleStanding):
            if stored == standing and _NAME.fullmatch(puzzle):
                _keep(store, player.id, puzzle, standing)
    if chosen and player.name:
        player = name_person(store, player, name)
    return people.note_chosen(store, player) if chosen else player
