import asyncio
from dataclasses import replace

import windfall
from tests.support import play_out
from windfall.app import App, Caller, marking, play
from windfall.app.orchard import statistics
from windfall.app.people.players import player_called
from windfall.core.seats import Seat
from windfall.games import find
from windfall.server.platforms import ServerPlatform
from windfall.tables.store import Replays, Store
from windfall.tables.table import Table, new_id

HOST = Caller(host=True)


def test_a_step_is_answered_while_a_long_spreadsheet_is_written(database):
    state, store = play_out(windfall.start("orchard"), 1), Store(database, Replays(), 1e9)
    table = Table(find("orchard"), (Seat("Ann"),), windfall.Dealer(1), state)
    with database.transaction():
        table = replace(table, person_ids={0: player_called(store, "Ann").id})
        for _ in range(10 * statistics.ROWS_AT_ONCE + 1):
            marking.add(store, replace(table, id=new_id()))

    async def both():
        app = App(ServerPlatform(database))
        opened = await play.open_table(app, HOST, "little-orchard", [{}])
        sheet = asyncio.create_task(statistics.export_statistics(app, replace(HOST, viewer="Ann")))
        await asyncio.sleep(0)
        await play.take_step(app, HOST, opened["id"], 0, "roll", seat=0)
        assert not sheet.done()
        return (await sheet)["data"].decode().splitlines()

    lines = asyncio.run(both())
    assert [int(line.split(",")[-2]) for line in lines[1:]] == list(range(1, 1002))
