"""A streak and a calendar count the player's own days."""

import asyncio
from datetime import date, datetime, timedelta

import pytest

from tests.support import HOST as KEY
from windfall.app import App, Caller, play
from windfall.app.orchard import daily, friends, stakes
from windfall.games.orchard.deals import code_of, daily_deal, monthly_deal
from windfall.server.platforms import ServerPlatform

HOST = Caller(host=True)


def deal_of(day):
    return code_of(daily_deal(date(2026, 3, day)))


class Player:
    """In March 2026, with a device that is `ahead` of the computer by so many hours."""

    def __init__(self, database):
        self.app, self.now, self.ahead = App(ServerPlatform(database)), datetime(2026, 3, 1), 0
        self.app.platform.now = lambda: self.now.timestamp()

    def at(self, day, hour=12):
        """By the device."""
        self.now = datetime(2026, 3, day) + timedelta(hours=hour - self.ahead)
        return self

    @property
    def clock(self):
        return (self.now + timedelta(hours=self.ahead)).isoformat()

    async def plays(self, code, hours=0, name="", ending=True):
        """Gives the stakes. The page tells its clock only if it shows the `ending`."""
        game = (await play.open_table(self.app, HOST, "orchard", [{"name": name}], deal=code))["id"]
        self.now += timedelta(hours=hours)
        seen = await play.look(self.app, HOST, game, seat=0)
        while not seen["over"]:
            seen = await play.take_step(self.app, HOST, game, seen["version"], seen["legal"][0], 0)
        ask = stakes.note_ending if ending else stakes.stakes
        return await ask(self.app, HOST, game, self.clock)

    async def today(self):
        return await daily.look_at_today(self.app, HOST, self.clock)

    async def streak(self):
        return (await self.today())["streak"]

    async def month(self, month="2026-03"):
        return await daily.look_at_month(self.app, HOST, month, self.clock)


@pytest.fixture
def live(database):
    async def run(story):
        await story(Player(database))

    return lambda story: asyncio.run(run(story))


@pytest.mark.parametrize("ending", [True, False])
@pytest.mark.parametrize(("hours", "streak"), [(1, 1), (9, 0)])
def test_a_days_game_may_run_a_little_past_midnight(live, hours, streak, ending):
    @live
    async def _(me):
        await me.at(4, 23.5).plays(deal_of(4), hours, ending=ending)
        assert await me.streak() == streak


def test_tomorrows_deal_from_a_friend_counts_when_its_day_comes(live):
    @live
    async def _(me):
        await me.at(4).plays(deal_of(4))
        early = await me.plays(deal_of(5))
        assert early["daily"] == {
            "day": "2026-03-05",
            "code": deal_of(5),
            "streak": 1,
            "late": False,
        }
        assert await me.at(5).streak() == 2
        await me.at(6).plays(deal_of(6))
        assert await me.streak() == 3


def test_yesterdays_deal_from_a_friend_neither_breaks_a_streak_nor_stands_for_today(live):
    @live
    async def _(me):
        await me.at(4).plays(deal_of(4))
        again = await me.at(5).plays(deal_of(4))
        assert (again["daily"]["late"], again["daily"]["streak"]) == (False, 1)
        assert await me.at(6).streak() == 0


def test_a_friends_pasted_results_are_none_of_the_players_days(live):
    @live
    async def _(me):
        await me.at(4).plays(deal_of(4))
        codes = [(await me.plays(deal_of(day), name="Bo"))["result_code"] for day in (3, 5)]
        before = await me.at(5).month()
        thread = "\n".join(f"{code} (by Cy)" for code in codes)
        added = await friends.add_results(me.app, HOST, thread.encode())
        assert [each["outcome"] for each in added["results"]] == ["added", "added"]
        assert (await me.month(), before["streak"]) == (before, 1)


@pytest.mark.parametrize("ahead", [-9, 0, 13])
def test_a_missed_day_is_marked_late_and_mends_no_streak_wherever_the_computer_is(live, ahead):
    @live
    async def _(me):
        me.ahead = ahead
        await me.at(3).plays(deal_of(3))
        late = await me.at(5, 8).plays(deal_of(4))
        assert (late["daily"]["day"], late["daily"]["late"]) == ("2026-03-04", True)
        await me.plays(deal_of(5))
        month = await me.month()
        assert month["streak"] == 1
        assert [day["late"] for day in month["days"][2:5]] == [False, True, False]


@pytest.mark.parametrize(("before", "after"), [(-9, -8), (-9, 9), (13, 3)])
def test_a_streak_survives_a_clock_change_and_a_journey(live, before, after):
    @live
    async def _(me):
        me.ahead = before
        await me.at(4, 23.5).plays(deal_of(4))
        me.ahead = after
        await me.at(5, 20).plays(deal_of(5))
        assert await me.streak() == 2


def test_a_month_opens_the_days_of_the_past_year_and_none_to_come(live):
    @live
    async def _(me):
        old = await me.at(10).plays(code_of(daily_deal(date(2025, 3, 9))))
        assert (old["daily"]["day"], old["daily"]["late"]) == ("2025-03-09", True)
        await me.plays(monthly := code_of(monthly_deal(date(2026, 3, 1))))
        now, then, coming = [await me.month(each) for each in ("2026-03", "2025-03", "2026-04")]
        assert [day["code"] for day in now["days"]] == [*map(deal_of, range(1, 11)), *[None] * 21]
        assert [bool(day["code"]) for day in then["days"]] == [False] * 8 + [True] * 23
        assert [day["day"] for day in then["days"] if day["score"] is not None] == ["2025-03-09"]
        assert (now["monthly"]["code"], bool(now["monthly"]["table_id"])) == (monthly, True)
        assert (coming["monthly"]["code"], len(coming["days"])) == (None, 30)


def test_today_offers_the_players_own_latest_game_beside_todays(live):
    @live
    async def _(me):
        games = []
        for hour, (name, deal) in enumerate(
            [("", None), ("", None), ("Bo", None), ("", deal_of(4))]
        ):
            me.at(4, hour)
            games.append(
                await play.open_table(me.app, HOST, "orchard", [{"name": name}], deal=deal)
            )
        today = await me.today()
        assert (today["unfinished"], today["playing"]) == (games[1]["id"], True)
        assert [day["day"] for day in today["week"]][::6] == ["2026-02-26", "2026-03-04"]


@pytest.mark.parametrize("month", ["March", "2026-13", "0000-01", "2026-03-04"])
def test_a_month_that_is_none_is_refused(client, month):
    answer = client.get(f"/api/months/{month}", headers=KEY)
    assert (answer.status_code, "a month must look like" in answer.text) == (422, True)
