"""An application on a data folder, as one process would hold it, with stand-ins for the rest."""

import asyncio
from contextlib import ExitStack
from itertools import count

from windfall.app import App, Caller
from windfall.app.platforms import SingleUser
from windfall.core.errors import WindfallError
from windfall.games.orchard import coach, seasons
from windfall.games.orchard.verdicts import Choice, Comparison
from windfall.tables.access_tokens import new_token
from windfall.tables.folder import open_database

HOST = Caller(host=True)
DEALS = [(1, 2, 3, 4, 5, 6, 7, 8, 9), (13, 17, 12, 14, 10, 6, 8, 5, 9)]


class NoNetwork:
    shared = False

    def address(self):
        return "http://127.0.0.1"

    def pairing_link(self):
        return self.address()

    def qr_rows(self, link):
        return []

    def announce(self, text, link):
        pass


class QuickPlatform(SingleUser):
    """Its clock ticks when it is read, and its searches take the first thing that they see."""

    ticks = count(1_800_000_000)

    def now(self):
        return next(self.ticks)

    async def search(self, job):
        if job.func is seasons.generate:
            return [seasons.Challenge(deal, 10, None) for deal in DEALS]
        step = job.args[0].legal()[0]
        hint = Choice(step, 0), Comparison(0, "best", None)
        return [hint] if job.func is coach.advise else step


class Watcher:
    """Holds a feed's latest answer, or None once the feed has refused."""

    def __init__(self, process, feed, arguments, caller):
        self.arguments, self.caller, self.latest = arguments, caller, None
        self.task = process.loop.create_task(self._follow(process.app, feed))

    async def _follow(self, app, feed):
        try:
            async for answer in app.watch(feed, self.arguments, self.caller):
                self.latest = answer
        except WindfallError:
            self.latest = None


class Process(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.database = self.enter_context(open_database(folder))
        self.database.rows("PRAGMA synchronous = OFF")
        self.loop = self.enter_context(asyncio.Runner()).get_loop()
        self.app = App(QuickPlatform(self.database), NoNetwork())
        self._commits = self.database.others_commits()

    def call(self, operation, caller=HOST, **arguments):
        return self.loop.run_until_complete(self.app.call(operation, arguments, caller))

    def join(self, lobby_id, **who):
        """A new device becomes a member. Returns it as a caller."""
        guest = Caller(token=self.call("find_lobby", code=self._code(lobby_id))["token"])
        self.call("join_lobby", guest, lobby_id=lobby_id, token=(token := new_token()), **who)
        return Caller(token=token)

    def _code(self, lobby_id):
        lines = self.call("list_lobbies")["lobbies"]
        return next(line["code"] for line in lines if line["id"] == lobby_id)

    def catch_up(self):
        """Notice another process's writes as the server does, and let bots and feeds run."""
        if self._commits != (commits := self.database.others_commits()):
            self._commits = commits
            self.app.changes.publish_all()
        for _ in range(3):
            self.loop.run_until_complete(asyncio.sleep(0))
