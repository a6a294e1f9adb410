"""A class: who sits where, its rounds, and pupils who come late, lose a device or leave."""

import csv
import random
from dataclasses import replace

import pytest

from tests.app.processes import HOST, Process, QuickPlatform, Watcher
from windfall.app import Caller
from windfall.app.classes import seating
from windfall.app.classes.policy import MOST_PUPILS
from windfall.app.errors import Forbidden, NoSuchCode, Paused
from windfall.app.lobby.model import Member
from windfall.core.errors import BadOption, IllegalStep
from windfall.tables.access_tokens import new_token
from windfall.tables.errors import Missing


class Lesson:
    """A class on one process. Pupils are known by the names that they joined with."""

    def __init__(self, process, **arguments):
        self.process, self.tokens, self.ids = process, {}, {}
        opened = process.call("open_class", **arguments)
        self.id, self.code = opened["id"], opened["code"]
        self.door = Caller(token=process.call("find_lobby", Caller(), code=self.code)["token"])

    def call(self, operation, caller=HOST, **arguments):
        return self.process.call(operation, caller, class_id=self.id, **arguments)

    def about(self, name, operation, /, **arguments):
        if operation.endswith("_member"):
            return self.process.call(
                operation, lobby_id=self.id, member_id=self.ids[name], **arguments
            )
        return self.call(operation, pupil_id=self.ids[name], **arguments)

    def join(self, *names, **arguments):
        for name in names:
            token = new_token()
            view = self.call("join_class", self.door, token=token, name=name, **arguments)
            self.tokens[name], self.ids[name] = Caller(token=token), view["pupil"]["id"]
        return view

    def view(self, name):
        return self.call("look_as_pupil", self.tokens[name])

    def look(self, name):
        game = self.view(name)["game"]
        return self.process.call("look", self.tokens[name], table_id=game["id"])

    def step(self, name):
        table = self.look(name)
        step = {"table_id": table["id"], "version": table["version"], "step": table["legal"][0]}
        return self.process.call("take_step", self.tokens[name], **step)

    def finish(self, names):
        while movers := [name for name in names if self.look(name)["legal"]]:
            self.step(movers[0])

    def tables(self):
        state = self.call("look_at_class")
        names = {pupil["id"]: pupil["name"] for pupil in state["pupils"]}
        return ["".join(names[each] for each in table["pupils"]) for table in state["tables"]]

    def those(self, flag):
        return "".join(p["name"] for p in self.call("look_at_class")["pupils"] if p[flag])


@pytest.fixture
def process(tmp_path):
    with Process(tmp_path) as opened:
        yield opened


@pytest.fixture
def lesson(process):
    return Lesson(process)


def pupil(number, **more):
    return Member(str(number), number, **more)


def right_sizes(pupils):
    sizes = sorted(seating.sizes(pupils).values())
    small = {0: [], 1: [1], 2: [2], 5: [2, 3]}
    assert sum(sizes) == len(pupils)
    return sizes == small[len(pupils)] if len(pupils) in small else set(sizes) <= {3, 4}


def test_any_number_sit_in_threes_and_fours_and_one_more_or_less_moves_at_most_two():
    luck, pupils = random.Random(1), ()
    for number in range(1, 600):
        before = {each.id: each.table for each in pupils}
        if number <= MOST_PUPILS or not pupils or luck.random() < 0.42:
            pupils = seating.seated(pupils, pupil(number, holder="a device"))
        else:
            gone = luck.choice(pupils)
            pupils = seating.mended(tuple(p for p in pupils if p != gone), gone.table)
        assert right_sizes(pupils)
        assert right_sizes(seating.shuffled(pupils))
        assert sum(before.get(p.id, p.table) != p.table for p in pupils) <= 2
        assert number != 28 or seating.sizes(pupils) == dict.fromkeys(range(1, 8), 4)


def test_the_first_round_leaves_nobody_alone_however_the_teacher_has_moved_them():
    luck = random.Random(2)
    for _ in range(300):
        seats = luck.sample([*range(1, 9)] * 4 + [0] * 6, luck.randint(2, 20))
        pupils = [pupil(n, holder="a device", table=table) for n, table in enumerate(seats)]
        sizes = seating.sizes(seating.ready(tuple(pupils), first_round=True))
        assert set(sizes.values()) <= {2, 3, 4}
        assert sizes.total() == len(seats)


def test_a_pupil_whom_the_teacher_placed_is_not_the_one_moved_for_a_newcomer():
    pupils = [pupil(number, table=1) for number in range(1, 5)]
    pupils[3] = replace(pupils[3], placed=True)
    assert [p.number for p in seating.at_table(seating.seated(tuple(pupils), pupil(5)), 2)] == [
        5,
        3,
    ]


def test_asking_twice_makes_one_pupil_and_namesakes_are_told_apart(lesson):
    token = new_token()
    first, again = (lesson.call("join_class", lesson.door, token=token, name="Sam") for _ in "12")
    assert first == again
    lesson.join("sam", "", "")
    pupils = lesson.call("look_at_class")["pupils"]
    assert [(p["number"], p["name"]) for p in pupils] == [
        (1, "Sam"),
        (2, "sam (2)"),
        (3, ""),
        (4, ""),
    ]
    for bad in ("short", lesson.door.token):
        with pytest.raises(BadOption, match="token"):
            lesson.call("join_class", lesson.door, token=bad)


def test_only_the_code_opens_a_class_and_only_the_host_watches_it(process, lesson):
    lesson.join("A")
    with pytest.raises(Forbidden):
        lesson.call("join_class", Caller(token="x"), token=new_token())
    feed = Watcher(process, "watch_class", {"class_id": lesson.id}, lesson.tokens["A"])
    process.catch_up()
    assert feed.task.done()
    assert feed.latest is None


def test_a_full_class_says_so(lesson):
    lesson.join(*map(str, range(MOST_PUPILS)))
    assert lesson.call("look_as_pupil", lesson.door)["full"]
    with pytest.raises(IllegalStep, match="room for 40"):
        lesson.join("One more")


def test_listed_names_are_tapped_or_typed_and_the_absent_get_no_seat(lesson):
    for _ in "12":
        lesson.call("list_names", names=["Ann", " ", "Bo", "Cy"])
    ann, *_ = vacant = lesson.call("look_as_pupil", lesson.door)["vacant"]
    assert [each["name"] for each in vacant] == ["Ann", "Bo", "Cy"]
    lesson.join("", pupil_id=ann["id"])
    with pytest.raises(IllegalStep, match="another device"):
        lesson.join("", pupil_id=ann["id"])
    lesson.join("bo ")
    lesson.call("start_round", number=1)
    assert (lesson.tables(), lesson.those("vacant"), lesson.those("late")) == (["AnnBo"], "Cy", "")


def test_moving_swapping_and_removing(lesson):
    lesson.join(*"ABCDEFG")
    assert lesson.tables() == ["ABCG", "EDF"]
    with pytest.raises(IllegalStep, match="table 1 is full"):
        lesson.about("E", "move_pupil", table=1)
    for _ in "12":
        lesson.about("E", "move_pupil", table=1, swap=lesson.ids["A"])
    assert lesson.tables() == ["BCGE", "DFA"]
    lesson.about("D", "remove_member")
    assert lesson.tables() == ["BCE", "FAG"]
    with pytest.raises(Forbidden):
        lesson.view("D")


def test_rounds_keep_the_seats_change_the_rules_and_rotate_the_first_player(process, lesson):
    lesson.join(*"ABC")
    games = []
    for number, options in enumerate([None, {"advanced": True}, None, {"ones": 9}, {}], 1):
        for _ in "12":
            lesson.call("start_round", number=number, options=options)
        games.append(lesson.look("B"))
    rules = [game["view"]["options"] for game in games]
    assert [game["view"]["seat"] for game in games] == [1] * 5
    assert [game["settings"] for game in games] == [{"lesson": True}] * 5
    assert [each["first"] for each in rules] == [0, 1, 2, 0, 1]
    assert [each["advanced"] for each in rules] == [False, True, True, False, False]
    assert [each["fair_start"] for each in rules] == [True, False, False, False, True]
    assert len(process.call("list_tables")["tables"]) == 5
    with pytest.raises(Forbidden):
        process.call("look", lesson.tokens["B"], table_id=games[0]["id"])
    for bad in ({"players": 3}, {"advanced": True, "fair_start": True}, {"ones": 0, "twos": 0}):
        with pytest.raises(BadOption):
            lesson.call("start_round", number=6, options=bad)


def test_a_pause_refuses_steps_and_nobody_is_idle_during_it_or_straight_after(lesson, monkeypatch):
    clock = [1000]
    monkeypatch.setattr(QuickPlatform, "now", lambda _: clock[0])
    lesson.join(*"ABC")
    lesson.call("start_round", number=1)
    assert lesson.those("idle") == ""
    clock[0] += 30
    assert lesson.those("idle") == "A"
    lesson.call("pause_class", paused=True)
    with pytest.raises(Paused):
        lesson.step("A")
    assert (lesson.view("B")["paused"], lesson.those("idle")) == (True, "")
    lesson.call("pause_class", paused=False)
    assert lesson.those("idle") == ""
    assert lesson.step("A")["version"] == 1


def test_a_pupil_is_connected_while_their_feed_is_open_and_follows_each_round(process, lesson):
    lesson.join(*"AB")
    feed = Watcher(process, "watch_as_pupil", {"class_id": lesson.id}, lesson.tokens["B"])
    lesson.call("start_round", number=1)
    process.catch_up()
    assert (lesson.those("connected"), feed.latest) == ("B", lesson.view("B"))
    lesson.about("B", "release_member")
    process.catch_up()
    assert (lesson.those("connected"), feed.latest) == ("", None)


def test_a_new_device_gets_the_seat_back_even_from_a_bot(lesson):
    lesson.join(*"ABC")
    lesson.call("start_round", number=1)
    before, dead = lesson.look("B"), lesson.tokens["B"]
    lesson.about("B", "release_member", bot=True)
    assert lesson.look("A")["seats"][1]["bot"] == "tips"
    assert lesson.join("b")["game"] is None
    lesson.join("B", pupil_id=lesson.ids["B"])
    after = lesson.look("B")
    assert (after["view"], after["seats"]) == (before["view"], before["seats"])
    with pytest.raises(Forbidden):
        lesson.process.call("look", dead, table_id=after["id"])


def test_latecomers_disturb_no_game_unless_the_teacher_chooses_its_table(lesson):
    lesson.join(*"ABC")
    lesson.call("start_round", number=1)
    begun = lesson.step("A")
    assert lesson.join(*"DEF")["table"] == 0
    assert lesson.those("late") == "DEF"
    for name in "DDE":
        lesson.about(name, "seat_latecomer")
    assert [(seat["name"], seat["bot"]) for seat in lesson.look("E")["seats"]] == [
        *(("D", ""), ("E", ""), ("", "tips"))
    ]
    assert lesson.look("A") == begun
    lesson.about("F", "seat_latecomer", table=1)
    assert [seat["name"] for seat in lesson.look("A")["seats"]] == [*"ABCF"]
    lesson.join("G")
    lesson.call("start_round", number=2)
    assert (lesson.tables(), lesson.those("late")) == (["ABCF", "DEG"], "")


def test_a_renamed_or_removed_pupil_changes_in_every_round_and_the_game_goes_on(process, lesson):
    lesson.join("Rude", "Bo", "Cy")
    lesson.call("start_round", number=1)
    lesson.finish(lesson.ids)
    assert lesson.call("look_at_class")["tables"][0]["game"]["progress"] == 100
    process.call("rematch", table_id=lesson.look("Bo")["id"])
    lesson.call("start_round", number=2)
    lesson.about("Bo", "rename_member", name="Cy")
    lesson.about("Rude", "remove_member")
    lesson.finish(["Bo", "Cy"])
    games = process.call("list_tables")["tables"]
    assert [[seat["name"] for seat in game["seats"]] for game in games] == [
        ["", "Cy (2)", "Cy"]
    ] * 3
    assert lesson.call("look_at_class")["phase"] == "over"
    assert b"Rude" not in process.database.path.read_bytes()


def test_deleting_leaves_no_name_and_a_backup_brings_the_class_back(process, lesson):
    lesson.join("Zuleika", "Bo")
    lesson.call("start_round", number=1)
    lesson.finish(lesson.ids)
    process.call("rematch", table_id=lesson.look("Bo")["id"])
    lesson.call("start_round", number=2)
    before, backup = lesson.look("Bo"), process.call("back_up")["data"]
    for _ in "12":
        process.call("close_lobby", lobby_id=lesson.id)
    assert b"Zuleika" not in process.database.path.read_bytes()
    with pytest.raises(Missing):
        lesson.view("Bo")
    with pytest.raises(NoSuchCode):
        process.call("find_lobby", code=lesson.code)
    process.call("restore", data=backup)
    assert lesson.look("Bo") == before


def test_a_bot_plays_for_a_pupil_in_every_round_until_they_are_back(lesson):
    lesson.join(*"ABC")
    lesson.call("start_round", number=1)
    lesson.about("B", "release_member", bot=True)
    lesson.call("start_round", number=2)
    lesson.finish("AC")
    assert lesson.call("look_at_class")["phase"] == "over"
    lesson.call("start_round", number=3)
    lesson.join("B", pupil_id=lesson.ids["B"])
    assert [(seat["label"], seat["bot"]) for seat in lesson.look("B")["seats"]][1] == ("B", "")


def test_once_a_round_is_dealt_a_newcomer_moves_nobody(lesson):
    lesson.join(*"ABCDEFGH")
    lesson.call("start_round", number=1)
    before = lesson.tables()
    lesson.join("I")
    for number in (2, 3):
        lesson.call("start_round", number=number)
        assert lesson.tables() == [*before, "I"]
    assert [seat["bot"] for seat in lesson.look("I")["seats"]] == ["", "tips", "tips"]
    lesson.join("J")
    lesson.about("J", "seat_latecomer")
    assert lesson.look("J")["id"] == lesson.look("I")["id"]


def test_a_latecomer_is_not_dealt_into_a_game_that_has_not_begun(lesson):
    lesson.join(*"ABC")
    lesson.call("start_round", number=1)
    before = lesson.look("A")
    lesson.join("D")
    lesson.about("D", "seat_latecomer")
    assert (lesson.tables(), lesson.look("A")) == (["ABC", "D"], before)


def test_no_round_of_an_open_class_is_the_hosts_to_play(process, lesson):
    lesson.join(*"ABC")
    lesson.call("start_round", number=1)
    first = lesson.step("A")
    lesson.call("start_round", number=2)
    assert {game["lobby"] for game in process.call("list_tables")["tables"]} == {lesson.id}
    at = {"table_id": first["id"], "version": first["version"]}
    with pytest.raises(Forbidden):
        process.call("take_step", **at, seat=0, step=first["legal"][0])
    with pytest.raises(IllegalStep, match="cannot go back"):
        process.call("undo", **at)


def test_bots_wait_during_a_pause(process, lesson):
    lesson.join(*"ABC")
    lesson.call("start_round", number=1)
    lesson.call("pause_class", paused=True)
    lesson.about("A", "release_member", bot=True)
    waiting = lesson.look("B")
    process.catch_up()
    assert (waiting["mover"], lesson.look("B")) == (0, waiting)
    lesson.call("pause_class", paused=False)
    assert lesson.look("B")["legal"]


def test_talking_it_over_in_a_pause_asks_every_pupil_who_is_there(lesson):
    def asked():
        return lesson.call("round_report", round_number=1)["pupils"], lesson.view("D")["asked"]

    lesson.join(*"ABCDEF")
    lesson.call("start_round", number=1)
    lesson.finish("ABC")
    lesson.about("F", "release_member", bot=True)
    lesson.call("pause_class", paused=True)
    assert asked() == (3, False)
    lesson.call("talk_it_over", round_number=1)
    assert asked() == (5, True)
    (away,) = (each["id"] for each in lesson.call("look_at_class")["pupils"] if each["vacant"])
    lesson.call("join_class", token="t" * 22, pupil_id=away)
    lesson.call("pause_class", paused=False)
    assert asked() == (6, False)


def test_an_unnamed_pupil_has_one_label_everywhere_and_nobody_can_type_it(lesson):
    lesson.join("", "pupil 1")
    lesson.call("start_round", number=1)
    labels = ["Pupil 1", "pupil 1 (2)"]
    lists = lesson.call("look_at_class")["pupils"], lesson.view("")["tablemates"]
    for people in (*lists, lesson.look("")["seats"]):
        assert [each["label"] for each in people] == labels
    rows = lesson.call("export_class")["data"].decode().splitlines()[1:]
    assert [row[5] for row in csv.reader(rows)] == labels
