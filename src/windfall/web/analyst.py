"""The server's side of Orchard's search: compiled in the background, and cached."""

import asyncio
from collections.abc import Hashable
from functools import partial
from typing import Any

from windfall.core.state import AnyState
from windfall.games.orchard import coach
from windfall.games.orchard.deals import Deal
from windfall.games.orchard.verdicts import Solution, Verdict
from windfall.tables.solutions import find_solution, keep_solution
from windfall.web.hall import Hall

LONGEST_SOLVE = 60
REMEMBERED = 200


class Analyst:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._jobs: dict[Hashable, asyncio.Task[Any]] = {}

    def _once(self, key: Hashable, job: Any) -> asyncio.Task[Any]:
        """Equal requests share one job and its answer. A job that failed is started again."""
        task = self._jobs.pop(key, None)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = asyncio.create_task(self.hall.workers.run(job))
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        self._jobs[key] = task
        if len(self._jobs) > REMEMBERED:
            del self._jobs[next(iter(self._jobs))]
        return task

    async def ready(self) -> bool:
        """Whether the search is loaded. If not, it is on its way."""
        task = self._once("prepare", coach.prepare)
        await asyncio.wait([task], timeout=2)
        if task.done():
            task.result()
        return task.done()

    async def solve(self, deal: Deal) -> Solution:
        database = self.hall.store.database
        if known := await self.hall.stored(find_solution, database, deal):
            return known
        job = partial(coach.solve, deal, LONGEST_SOLVE, threads=1)
        solution: Solution = await asyncio.shield(self._once(deal, job))
        await self.hall.stored(keep_solution, database, deal, solution)
        return solution

    async def judge_turns(self, game: AnyState) -> tuple[Verdict, ...]:
        turns: tuple[Verdict, ...] = await asyncio.shield(
            self._once(game, partial(coach.judge_turns, game))
        )
        return turns
