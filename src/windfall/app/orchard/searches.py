"""Orchard's searches, shared between those who ask for the same one."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from windfall.app.application import App
from windfall.app.orchard.solutions import find_solution, keep_solution
from windfall.core.progress import ON_PROGRESS, OnProgress, Progress
from windfall.core.state import AnyState
from windfall.core.steps import Step
from windfall.games.orchard import coach
from windfall.games.orchard.deals import Deal
from windfall.games.orchard.deck import BOX, Pieces
from windfall.games.orchard.seasons import expert_score
from windfall.games.orchard.verdicts import Explained, Solution

T = TypeVar("T")

LONGEST_SOLVE = 60
REMEMBERED = 200
READY_WITHIN = 2


def _failed(task: asyncio.Task[Any]) -> bool:
    return task.done() and (task.cancelled() or task.exception() is not None)


class Searches:
    def __init__(self, app: App) -> None:
        self._app = app
        self._jobs: dict[Hashable, asyncio.Task[Any]] = {}
        self._waiting: dict[asyncio.Task[Any] | None, list[OnProgress]] = {}
        self._furthest: dict[Hashable, Progress] = {}

    async def _search(self, key: Hashable, job: Callable[[], T]) -> T:
        """Its progress goes to whoever waits for it at the time, not to whoever began it."""
        task = asyncio.current_task()

        def tell(progress: Progress) -> None:
            if key in self._jobs and progress["best"] >= self._furthest.get(key, progress)["best"]:
                self._furthest[key] = progress
            for on_progress in self._waiting.get(task, ()):
                on_progress(progress)

        ON_PROGRESS.set(tell)
        return await self._app.platform.search(job)

    def _once(self, key: Hashable, job: Callable[[], T]) -> asyncio.Task[T]:
        """Equal requests share one job and its answer. A job that failed is started again."""
        task = self._jobs.pop(key, None)
        if task is None or task.cancelling() or _failed(task):
            task = asyncio.create_task(self._search(key, job))
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        self._jobs[key] = task
        if len(self._jobs) > REMEMBERED:
            del self._jobs[oldest := next(iter(self._jobs))]
            self._furthest.pop(oldest, None)
        return task

    async def _share(self, key: Hashable, job: Callable[[], T]) -> T:
        """Wait for a shared job. It is cancelled when the last who waits for it is."""
        task = self._once(key, job)
        self._waiting.setdefault(task, []).append(ON_PROGRESS.get())
        try:
            return await asyncio.shield(task)
        finally:
            self._waiting[task].remove(ON_PROGRESS.get())
            if not self._waiting[task]:
                del self._waiting[task]
                task.cancel()

    async def ready(self) -> bool:
        """Whether the search is loaded. If not, it is on its way."""
        task = self._once("prepare", coach.prepare)
        await asyncio.wait([task], timeout=READY_WITHIN)
        if task.done():
            task.result()
        return task.done()

    async def par(self, deal: Deal) -> int:
        return await self._share(("par", deal), partial(expert_score, deal))

    async def solve(self, deal: Deal, pieces: Pieces = BOX) -> Solution:
        """Only the box's solutions are stored."""
        if pieces == BOX and (known := await self._app.read(find_solution, deal)):
            return known
        job = partial(coach.prove, deal, LONGEST_SOLVE, pieces)
        solution = await self._share((deal, pieces), job)
        if solution.proved and pieces == BOX:
            await self._app.write(keep_solution, deal, solution)
        return solution

    async def best_so_far(self, deal: Deal, pieces: Pieces = BOX) -> Solution | None:
        """What earlier searches found, even those that were stopped."""
        if pieces == BOX and (known := await self._app.read(find_solution, deal)):
            return known
        found = self._furthest.get((deal, pieces))
        return Solution(found["best"], False, tuple(map(Step, found["steps"]))) if found else None

    async def explain_turns(self, game: AnyState) -> tuple[Explained, ...]:
        return await self._share(game, partial(coach.explain_turns, game))
