"""What happens in a room between games, and to the rounds that it has played."""

import pytest

from tests.api import Room, bearer
from tests.app.users import DATABASE, ask, get, past_games, post, sql, undo
from tests.released.pins import unpack
from tests.support import DATA, HOST

SHORT = {"acorns": {"ones": 5, "twos": 5, "fives": 5}, "orchard": {"cards": 3}}
TOKEN = "made-by-the-device-itself-0123456789"


def played(client, game="acorns", guests=2, **body):
    room = Room(client, game, guests, options=SHORT[game], **body)
    tables = room.start()
    for table in tables:
        table.finish()
    return room, tables


def remove(room, number):
    ask(room.client, "DELETE", f"{room.lobby}/members/{room.member(number)}")


def rounds(client, room):
    return get(client, f"{room.url}/rounds")["rounds"]


def leave(room, token):
    return room.client.delete(f"{room.lobby}/member", headers=bearer(token))


@pytest.mark.parametrize("game", SHORT)
def test_results_and_endings_stay_through_every_change_of_places(client, game):
    room, tables = played(client, game, 3)
    before, ending = room.look(), tables[-1].look(-1)
    changes = [
        lambda: room.join("Late"),
        lambda: room.release(0, bot=True),
        lambda: remove(room, 0),
        lambda: post(client, f"{room.url}/bots", {"bot": "random"}),
        lambda: leave(room, room.tokens[1]),
    ]
    after = before
    for change in changes:
        change()
        places, after = after["members"], room.look()
        assert after["members"] != places
        assert before["members"][2] in after["members"]
        for part in ("phase", "results", "table"):
            assert after[part] == before[part]
        assert tables[-1].look(-1) == ending
    following = post(client, f"{room.url}/games", {})["tables"]
    assert all(line["table"] in following for line in room.look()["members"])
    first, second = rounds(client, room)
    assert (first["tables"], second["tables"]) == ([table.id for table in tables], following)
    assert (first["over"], second["over"], second["results"]) == (True, False, None)
    assert first["results"] == before["results"]


def test_a_newcomer_sees_no_hand_and_sits_out_a_game_that_is_taken_up_again(client):
    room, (table,) = played(client)
    late = room.join("Late")
    undo(client, table.id)
    assert client.get(table.url, headers=bearer(late)).status_code == 403
    assert ["table" in line for line in room.look()["members"]] == [True, True, False]
    assert table.finish()["lobby"]


@pytest.mark.parametrize("change", ["leaves", "bot", "next game"])
def test_a_game_that_nobody_could_play_on_cannot_be_taken_back(client, change):
    room, (table,) = played(client)
    if change == "leaves":
        leave(room, room.tokens[0])
    else:
        room.release(0, bot=True) if change == "bot" else room.start()
    before = get(client, table.url)
    refused = client.post(f"{table.url}/undo", json={"version": before["version"]}, headers=HOST)
    assert refused.json()["code"] == "lobby.noUndo"
    assert (get(client, table.url), before["lobby"]) == (before, room.id)


def test_a_bot_that_finishes_for_a_leaver_is_unranked_and_next_plays_as_itself(client):
    room = Room(client, "orchard", options={"cards": 6})
    leaver, stayer = room.start()
    leaver.step_on()
    stayer.finish()
    room.release(0, bot=True)
    lines = [(r["seat"]["name"], r["place"], r["ranked"]) for r in room.look()["results"]]
    assert lines == [("Guest 1", 1, True), ("Guest 0", 2, False)]
    room.start()[1].finish()
    (bots,) = (line for line in room.look()["results"] if line["seat"]["bot"])
    assert (bots["seat"]["name"], bots["ranked"]) == ("", True)
    assert room.look()["members"][0]["label"] == "Guest 0"
    room.tokens[0] = room.take_over(0)
    (seat,) = room.start()[0].look()["seats"]
    assert (seat["label"], seat["bot"]) == ("Guest 0", "")


def test_a_seat_that_a_bot_began_with_keeps_its_name_and_is_given_back_in_mid_game(client):
    room, _ = played(client)
    room.release(0, bot=True)
    (table,) = room.start()
    assert table.look(1)["seats"][0]["name"] == "Guest 0"
    room.release(0)
    seat = table.look(1)["seats"][0]
    assert (seat["label"], seat["bot"]) == ("Guest 0", "")


def test_a_stand_in_stored_by_database_1_gives_up_the_name_too(tmp_path, request):
    names = unpack(DATA / "released-3d1be93", tmp_path)
    stand_in = "json_set(room, '$.places[0].seat.bot', 'greedy', '$.places[0].holder', '')"
    sql(tmp_path, f"UPDATE rooms SET room = {stand_in} WHERE id = ?", names["room raced"])
    client, url = request.getfixturevalue("client"), f"/api/rooms/{names['room raced']}"
    bots, _ = post(client, f"{url}/games", {})["tables"]
    assert past_games(client)[bots]["seats"][0]["name"] == ""
    assert get(client, url)["members"][0]["label"] == "Ida"


def test_deleting_a_racers_game_moves_nobody_up_and_keeps_no_name(client, tmp_path):
    room = Room(client, "orchard", 2)
    post(client, f"{room.url}/bots", {"bot": "greedy"})
    ask(client, "PUT", f"{room.lobby}/members/{room.member(2)}/name", {"name": "Winner"})
    for table in room.start():
        table.finish()
    winner, *others = room.look()["results"]
    assert (winner["seat"]["name"], others[0]["place"]) == ("Winner", 2)
    ask(client, "DELETE", f"/api/tables/{room.look()['members'][2]['table']}")
    assert room.look()["results"] == others
    remove(room, 2)
    room.start()
    assert rounds(client, room)[0]["results"] == others
    assert b"Winner" not in (tmp_path / DATABASE).read_bytes()


def test_only_a_member_can_leave_and_in_mid_game_their_seat_waits_for_another(client):
    room = Room(client, "acorns", options=SHORT["acorns"])
    (table,) = room.start()
    assert [leave(room, token).status_code for token in (room.watch, room.tokens[0])] == [403, 204]
    assert [line["vacant"] for line in room.look()["members"]] == [True, False]
    assert client.get(table.url, headers=bearer(room.tokens[0])).status_code == 403
    table.tokens[0] = room.take_over(0)
    assert table.finish()["over"]


def test_a_join_whose_answer_is_lost_is_found_again(client):
    room = Room(client, "acorns", 3)
    own = f"{room.lobby}/member"
    for token in (TOKEN, room.watch):
        assert client.get(own, headers=bearer(token)).status_code == 403
    for bad in ("short", "", room.watch):
        assert "token" in room.ask_to_join(token=bad).json()["detail"]
    first, again = (room.ask_to_join(character="jack", token=TOKEN).json() for _ in "12")
    assert first == again == client.get(own, headers=bearer(TOKEN)).json()
    assert first["id"] == room.member(3)
    room.start()
    room.release(0)
    tokens, ids = (TOKEN, TOKEN[::-1], TOKEN[::-1]), [room.member(n) for n in (3, 0, 0)]
    assert [room.ask_to_join(token=each, member_id=ids[1]).json()["id"] for each in tokens] == ids


@pytest.mark.parametrize("chosen", [True, False])
def test_the_host_may_choose_who_begins_a_rematch_and_otherwise_the_rules_do(client, chosen):
    room, (table,) = played(client)
    assert client.post(f"{room.url}/games", json={"first": 2}, headers=HOST).status_code == 422
    poorest = min((0, 1), key=table.look()["view"]["scores"].__getitem__)
    (rematch,) = post(client, f"{room.url}/games", {"first": 1 - poorest if chosen else None})[
        "tables"
    ]
    first = get(client, f"/api/tables/{rematch}")["view"]["options"]["first"]
    assert (first == poorest) != chosen


def test_past_games_tells_each_game_of_a_class_by_its_name_and_round(client):
    address = f"/api/classes/{post(client, '/api/classes', {'name': 'Owls'})['id']}"
    post(client, f"{address}/pupils", {"token": "t" * 22, "name": "Zuleika"})
    for number in (1, 2):
        post(client, f"{address}/rounds", {"number": number})
    told = sorted((line["round"] for line in past_games(client).values()), key=str)
    assert told == [{"number": number, "is_class": True, "name": "Owls"} for number in (1, 2)]
