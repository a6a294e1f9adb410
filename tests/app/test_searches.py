import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from windfall.app.orchard.searches import Searches
from windfall.core.progress import ON_PROGRESS


class HeldPlatform:
    """Each search is a future, which the test settles."""

    def __init__(self):
        self.searches, self.tellers = [], []

    async def search(self, job):
        self.searches.append(asyncio.get_running_loop().create_future())
        self.tellers.append(ON_PROGRESS.get())
        return await self.searches[-1]


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


def test_a_shared_search_is_cancelled_only_with_the_last_who_waits_and_can_be_asked_again():
    async def story():
        platform = HeldPlatform()
        searches = Searches(SimpleNamespace(platform=platform))
        first, second = (asyncio.create_task(searches.explain_turns("game")) for _ in range(2))
        await settle()
        first.cancel()
        await settle()
        assert [search.cancelled() for search in platform.searches] == [False]
        second.cancel()
        third = asyncio.create_task(searches.explain_turns("game"))  # Before the cancel is through.
        await settle()
        assert [search.cancelled() for search in platform.searches] == [True, False]
        platform.searches[1].set_result("verdicts")
        assert await third == await searches.explain_turns("game") == "verdicts"
        assert len(platform.searches) == 2

    with ThreadPoolExecutor(1) as pool:  # Playwright may have a loop running in this thread.
        pool.submit(asyncio.run, story()).result()


def test_progress_goes_only_to_those_who_are_waiting_for_that_search():
    platform, heard = HeldPlatform(), []
    searches = Searches(SimpleNamespace(platform=platform))

    async def ask(name, game):
        ON_PROGRESS.set(lambda progress: heard.append((name, progress["best"])))
        await searches.explain_turns(game)

    async def story():
        games = {"Ann": "shared", "Bo": "shared", "Cy": "other"}
        asking = [asyncio.create_task(ask(*each)) for each in games.items()]
        await settle()
        platform.tellers[0]({"best": 1})
        platform.tellers[1]({"best": 2})
        asking[0].cancel()
        await settle()
        platform.tellers[0]({"best": 3})

    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, story()).result()
    assert heard == [("Ann", 1), ("Bo", 1), ("Cy", 2), ("Bo", 3)]
