"""The application stands alone, and the routes are a translation of it and no more."""

import inspect
import re
import subprocess
import sys
from typing import get_type_hints

import pytest

from tests.app.processes import Process
from tests.support import ROOT
from windfall.app import Caller
from windfall.app.errors import Forbidden
from windfall.app.operations import FEEDS, OPERATIONS
from windfall.server.routes import LIVE_ROUTES, ROUTES

FOR_GUESTS = {"list_games", "game_odds", "look", "take_step", "note_help"}
FOR_GUESTS |= {"find_lobby", "look_in", "join_lobby", "use_pairing_code"}
FOR_GUESTS |= {"join_class", "look_as_pupil"}
FOR_GUESTS |= {"own_member", "leave_lobby"}
FOR_GUESTS |= {"look_at_question", "answer_question"}
FOR_GUESTS |= {"deal_to_table", "table_code"}

PLAY_AND_LIST = """
import asyncio, importlib.util, pathlib, sys
from windfall.app import App, Caller
from windfall.app.platforms import SingleUser
from windfall.tables.database import Database

assert importlib.util.find_spec("pytest") is None

async def main(game, seats):
    app, host = App(SingleUser(Database(pathlib.Path("games.sqlite3")))), Caller(host=True)
    opened = await app.call("open_table", {"game": game, "seats": seats}, host)
    at = {"table_id": opened["id"], "seat": 0}
    table = await app.call("look", at, host)
    while not table["over"]:
        step = {"version": table["version"], "step": table["legal"][-1]}
        table = await app.call("take_step", at | step, host)
    (line,) = (await app.call("list_tables", {}, host))["tables"]
    print(line["game"], line["over"], line["scores"] == table["view"]["scores"])

asyncio.run(main(sys.argv[1], [{}] + [{"bot": "random"}] * int(sys.argv[2])))
"""


@pytest.mark.parametrize(("game", "bots"), [("orchard", 0), ("acorns", 1), ("little-orchard", 1)])
def test_a_game_is_played_and_listed_with_the_standard_library_alone(tmp_path, game, bots):
    program = f"import sys; sys.path.insert(0, {str(ROOT / 'src')!r})\n{PLAY_AND_LIST}"
    command = [sys.executable, "-I", "-S", "-c", program, game, str(bots)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=200)
    assert done.stdout == f"{game} True True\n", done.stderr


def wire_arguments(function):
    """All but the app, the caller and those that only Python may give."""
    parameters = list(inspect.signature(function).parameters.values())[2:]
    return {each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD}


def named_in(path):
    return re.findall(r"{(\w+)}", path)


def test_every_operation_and_feed_has_exactly_one_route():
    assert (set(ROUTES), set(LIVE_ROUTES)) == (set(OPERATIONS), set(FEEDS))
    addresses = [(route.method, route.path) for route in ROUTES.values()]
    addresses += [("GET", path) for path in LIVE_ROUTES.values()]
    shapes = {(method, re.sub(r"{\w+}", "{}", path)) for method, path in addresses}
    assert len(shapes) == len(addresses)


def test_every_field_that_a_route_names_is_an_argument_and_is_named_once():
    for name, route in ROUTES.items():
        fields = [*named_in(route.path), *route.body, *["data"] * bool(route.upload)]
        assert len(set(fields)) == len(fields), name
        assert set(fields) <= wire_arguments(OPERATIONS[name].function), name
    for name, path in LIVE_ROUTES.items():
        assert set(named_in(path)) <= wire_arguments(FEEDS[name]), name


def test_a_path_holds_only_text_because_nothing_converts_it():
    for name, route in ROUTES.items():
        hints = get_type_hints(OPERATIONS[name].function)
        assert {hints[field] for field in named_in(route.path)} <= {str}, name


def test_all_but_the_guests_own_operations_refuse_a_guest(tmp_path):
    assert {name for name, each in OPERATIONS.items() if not each.host_only} == FOR_GUESTS
    with Process(tmp_path) as app:
        opened = app.call("open_table", game="orchard", seats=[{}])
        for name in sorted(set(OPERATIONS) - FOR_GUESTS):
            arguments = dict.fromkeys(wire_arguments(OPERATIONS[name].function), opened["id"])
            for guest in (Caller(), Caller(token=opened["seats"][0]["token"])):
                with pytest.raises(Forbidden, match="host key"):
                    app.call(name, guest, **arguments)
