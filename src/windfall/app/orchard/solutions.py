"""Proved Orchard solutions, kept by deal so that none is searched for twice."""

from contextlib import suppress

from windfall.core.errors import IllegalStep
from windfall.games.orchard.deals import Deal, written
from windfall.games.orchard.rules import Orchard
from windfall.games.orchard.verdicts import Solution
from windfall.tables.store import Store


def find_solution(store: Store, deal: Deal) -> Solution | None:
    """One that is damaged is not found, and so is searched for again."""
    for score, steps in store.rows(
        "SELECT score, steps FROM solutions WHERE deal = ?", written(deal)
    ):
        with suppress(IllegalStep):
            game = Orchard.dealing(len(deal)).after_all(str(steps).split(";"))
            if game.scores == (score,):
                return Solution(score, True, game.history)
    return None


def optima(store: Store) -> dict[str, int]:
    """The best score of every deal that is solved."""
    return dict(store.rows("SELECT deal, score FROM solutions WHERE typeof(score) = 'integer'"))


def keep_solution(store: Store, deal: Deal, solution: Solution) -> None:
    row = written(deal), solution.score, ";".join(solution.steps)
    store.rows("INSERT OR REPLACE INTO solutions VALUES (?, ?, ?)", *row)
