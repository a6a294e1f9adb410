import asyncio
from datetime import date, datetime, timedelta

import pytest

from windfall.app import App, Caller, play
from windfall.app.orchard import statistics
from windfall.games.orchard.deals import code_of, daily_deal
from windfall.server.platforms import ServerPlatform

HOST = Caller(host=True)


@pytest.mark.parametrize(("hours", "streak"), [(1, 1), (9, 0)])
def test_a_days_game_may_run_a_little_past_midnight(database, hours, streak):
    day = date(2026, 3, 4)
    now = datetime(2026, 3, 4, 23, 30)

    async def late_game():
        nonlocal now
        app = App(ServerPlatform(database))
        app.platform.now = lambda: now.timestamp()
        opened = await play.open_table(app, HOST, "orchard", [{}], deal=code_of(daily_deal(day)))
        now += timedelta(hours=hours)
        while not (seen := await play.look(app, HOST, opened["id"], seat=0))["over"]:
            await play.take_step(app, HOST, opened["id"], seen["version"], seen["legal"][0], 0)
        return await statistics.statistics(app, HOST)

    assert asyncio.run(late_game())["streak"] == streak
