"""Proved Orchard solutions, kept by deal so that none is searched for twice."""

from windfall.core.steps import Step
from windfall.games.orchard.deals import Deal, written
from windfall.games.orchard.verdicts import Solution
from windfall.tables.database import Database


def find_solution(database: Database, deal: Deal) -> Solution | None:
    for score, steps in database.rows(
        "SELECT score, steps FROM solutions WHERE deal = ?", written(deal)
    ):
        return Solution(score, True, tuple(map(Step, steps.split(";"))))
    return None


def keep_solution(database: Database, deal: Deal, solution: Solution) -> None:
    if solution.proved:
        row = written(deal), solution.score, ";".join(solution.steps)
        with database.transaction() as connection:
            connection.execute("INSERT OR REPLACE INTO solutions VALUES (?, ?, ?)", row)
