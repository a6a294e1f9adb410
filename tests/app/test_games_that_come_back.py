"""A finished game that an undo or an import brings back finds its room and its copies in order."""

import pytest

from tests.app.processes import Process
from windfall.app import Caller
from windfall.app.errors import Forbidden
from windfall.core.errors import IllegalStep


@pytest.fixture
def app(tmp_path):
    with Process(tmp_path) as process:
        yield process


def finish(app, table_id, callers):
    while not (table := app.call("look", table_id=table_id))["over"]:
        at, caller = {"table_id": table_id, "seat": table["mover"]}, callers[table["mover"]]
        step = app.call("look", caller, **at)["legal"][0]
        app.call("take_step", caller, version=table["version"], step=step, **at)
    return table


def played_room(app):
    room = app.call("open_room", game="acorns")["id"]
    guests = [app.join(room) for _ in range(2)]
    members = [member["id"] for member in app.call("look_in", lobby_id=room)["members"]]
    (table_id,) = app.call("start_game", lobby_id=room)["tables"]
    return room, members, guests, finish(app, table_id, guests)


def test_a_rooms_game_that_is_deleted_and_imported_is_no_longer_the_rooms(app):
    room, members, guests, table = played_room(app)
    file = app.call("export_record", table_id=table["id"])["data"]
    app.call("delete_table", table_id=table["id"])
    assert app.call("import_record", data=file)["id"] == table["id"]
    app.call("undo", table_id=table["id"], version=0)
    app.call("release_member", lobby_id=room, member_id=members[1], bot=True)
    assert app.call("look", table_id=table["id"])["seats"] == table["seats"]
    with pytest.raises(Forbidden):
        app.call("look", guests[0], table_id=table["id"])
    assert app.call("look_in", lobby_id=room)["phase"] == "waiting"
    assert app.call("start_game", lobby_id=room)["tables"] != [table["id"]]


def test_an_undo_never_waits_for_a_person_whose_seat_has_gone_to_a_bot(app):
    room, members, _, table = played_room(app)
    app.call("release_member", lobby_id=room, member_id=members[0], bot=True)
    with pytest.raises(IllegalStep):
        app.call("undo", table_id=table["id"], version=table["version"])
    assert app.call("look_in", lobby_id=room)["phase"] == "over"


def test_a_new_device_that_takes_a_name_after_the_end_still_sees_the_game(app):
    room, members, _, table = played_room(app)
    app.call("release_member", lobby_id=room, member_id=members[0])
    assert app.call("look", app.join(room, member_id=members[0]), table_id=table["id"])["over"]


def test_a_friends_game_that_is_undone_and_imported_again_is_on_the_board_once(app):
    table_id = app.call("open_table", game="orchard", seats=[{"name": "Ada"}])["id"]
    code = finish(app, table_id, [Caller(host=True)])["debrief"]["code"]
    file = app.call("export_record", table_id=table_id)["data"]
    app.call("delete_table", table_id=table_id)
    app.call("import_record", data=file)
    app.call("undo", table_id=table_id, version=0)
    board = app.call("scoreboard", code=code)
    assert app.call("import_record", data=file)["outcome"] == "same"
    assert app.call("scoreboard", code=code) == board
