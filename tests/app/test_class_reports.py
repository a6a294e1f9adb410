"""A class's figures are its games', counted here afresh from their records."""

import csv
import io
import json
from collections import Counter
from random import Random

import pytest

import windfall
from tests.app.processes import HOST, Process, Watcher
from windfall.app import Caller
from windfall.app.classes import reports
from windfall.app.errors import Forbidden
from windfall.core.errors import BadOption
from windfall.games.acorns.debrief import Account
from windfall.games.acorns.lesson import savings_by_turn, sums_of, talking_points

NAMES = ["=1+1", "Zoë", "Zoë", "a;@b", '"Al", Jr', "+44", "李明"]


class Lesson:
    def __init__(self, app):
        self.app, self.id, self.rng = app, app.call("open_class", name="@Owls")["id"], Random(1)
        self.pupils = [Caller(token=f"{n:022}") for n in range(len(NAMES))]
        for pupil, name in zip(self.pupils, NAMES, strict=True):
            self.call("join_class", token=pupil.token, name=name)

    def call(self, operation, caller=HOST, **arguments):
        return self.app.call(operation, caller, class_id=self.id, **arguments)

    def finish(self, number):
        """Play a table's game at random, and give its states."""
        games = {pupil: self.call("look_as_pupil", pupil)["game"] for pupil in self.pupils}
        seats = {game["seat"]: pupil for pupil, game in games.items() if game["table"] == number}
        table = games[seats[0]]["id"]
        while not (seen := self.app.call("look", table_id=table))["over"]:
            pupil = seats[seen["mover"]]
            step = self.rng.choice(self.app.call("look", pupil, table_id=table)["legal"])
            self.app.call("take_step", pupil, table_id=table, version=seen["version"], step=step)
        record = json.loads(self.app.call("export_record", table_id=table)["data"])
        return windfall.start("acorns", **record["options"]).after_all(record["steps"])

    def rows(self):
        return list(
            csv.DictReader(io.StringIO(self.call("export_class")["data"].decode("utf-8-sig")))
        )


@pytest.fixture
def lesson(tmp_path):
    with Process(tmp_path) as app:
        yield Lesson(app)


def counted(games):
    totals = Counter()
    for step in (step for game in games for step in game.history):
        verb, card = step.split()
        totals[verb] += int(card) if card.isdigit() else 0
    began, ended = (sum(sum(g.line()[at].scores) for g in games) for at in (0, -1))
    counts = {"saved": "save", "eaten": "eat", "shared": "take", "given": "give"}
    lost = began + totals["save"] - ended
    return (began, ended), {name: totals[verb] for name, verb in counts.items()} | {"lost": lost}


def test_the_report_and_the_spreadsheet_agree_with_the_games(lesson):
    before = [], 0
    for number, advanced in enumerate([False, True, True], 1):
        lesson.call("start_round", number=number, options={"advanced": advanced})
        empty = lesson.call("round_report", round_number=number)
        assert (empty["finished"], empty["talking_points"]) == (0, [])
        games = []
        for table in (1, 2):
            games.append(lesson.finish(table))
            report = lesson.call("round_report", round_number=number)
            totals = dict(report["figures"])
            savings = totals.pop("savings")
            assert (totals.pop("began"), totals.pop("kept")) == (savings[0], savings[-1])
            assert ((savings[0], savings[-1]), totals) == counted(games)
            assert (report["finished"], report["tables"]) == (table, 2)
            assert (report["savings_before"], report["finished_before"]) == before
        before = savings, len(games)
        rows = [row for row in lesson.rows() if row["round"] == str(number)]
        assert [int(row["score"]) for row in rows] == [s for game in games for s in game.scores]
        assert {name: sum(int(row[name]) for row in rows) for name in totals} == totals
        signs = {"began_with": 1, "saved": 1, "received": 1, "given": -1, "lost": -1, "score": -1}
        assert {sum(int(row[name]) * sign for name, sign in signs.items()) for row in rows} == {0}
        told = json.dumps(report, ensure_ascii=False)
        assert [name for name in NAMES if name in told] == []
    assert lesson.call("round_report", round_number=2)["savings_before"][0] > 0  # The fair start.
    with pytest.raises(BadOption, match="no round 4"):
        lesson.call("round_report", round_number=4)


def test_names_stay_text_and_unfinished_or_deleted_games_have_no_figures(lesson):
    lesson.call("start_round", number=1)
    lesson.finish(1)
    lesson.call("start_round", number=2)
    first, second = lesson.call("round_tables", round_number=1)["tables"]
    lesson.app.call("delete_table", table_id=first["id"])
    assert lesson.call("round_tables", round_number=1)["tables"] == [
        {"number": 1, "id": None, "pupils": first["pupils"]},
        second,
    ]
    rows = lesson.rows()
    names = {"'=1+1", "Zoë", "Zoë (2)", "a,@b", '"Al", Jr', "'+44", "李明"}
    assert Counter(row["name"] for row in rows) == dict.fromkeys(names, 2)
    rest = {(row["class"], row["finished"], row["shared"], row["score"]) for row in rows}
    assert rest == {("'@Owls", "False", "", "")}


def test_a_pupil_has_one_answer_a_round_and_the_report_follows(lesson, monkeypatch):
    monkeypatch.setattr(reports, "GATHERING_SECONDS", 0)
    lesson.call("start_round", number=1)
    one, other, late = *lesson.pupils[:2], Caller(token="l" * 22)
    lesson.call("join_class", token=late.token)
    which = {"class_id": lesson.id, "round_number": 1}
    projector, prying = (Watcher(lesson.app, "watch_report", which, who) for who in (HOST, one))
    for pupil, choice in [(one, "eat"), (one, "eat"), (other, "save"), (one, "save")]:
        assert (
            lesson.call("answer_question", pupil, round_number=1, choice=choice)["chosen"] == choice
        )
    lesson.app.catch_up()
    assert projector.latest["answers"] == {"save": 2, "eat": 0, "share": 0}
    assert (projector.latest["pupils"], prying.latest) == (2, None)
    for outsider in (HOST, Caller(), late):
        with pytest.raises(Forbidden):
            lesson.call("answer_question", outsider, round_number=1, choice="eat")
    with pytest.raises(BadOption, match="save, eat, share, not"):
        lesson.call("answer_question", one, round_number=1, choice="collect")
    lesson.call("start_round", number=2, options={"advanced": True})
    chosen = [
        lesson.call("look_at_question", one, round_number=number)["chosen"] for number in (1, 2)
    ]
    assert chosen == ["save", None]
    assert sorted(row["answer"] for row in lesson.rows() if row["answer"]) == ["save"] * 2
    gone = lesson.call("look_as_pupil", one)["pupil"]["id"]
    lesson.app.call("remove_member", lobby_id=lesson.id, member_id=gone)
    assert lesson.call("round_report", round_number=1)["answers"]["save"] == 1
    lesson.app.call("close_lobby", lobby_id=lesson.id)
    lesson.app.catch_up()
    assert projector.latest is None


def test_a_table_that_ends_early_keeps_its_savings_on_the_chart():
    assert savings_by_turn([Account([1, 3]), Account([0, 5, 0, 2])]) == [1, 8, 3, 5]


@pytest.mark.parametrize(
    ("advanced", "accounts", "points"),
    [
        (False, [Account([0, 5], saved=5, eaten=1)], {"saved": 5, "shared": 0, "eaten": 1}),
        (
            True,
            [Account([0, 1], ate_more=2, grandpas=1, shared=4)],
            {"ate_more": 2, "grandpas": 1, "spared": 0},
        ),
        (
            True,
            [Account([0, 2], lost=5, given=2), Account([0, 0], lost=3)],
            {"began_again": 1, "given": 2, "lost": 8},
        ),
    ],
)
def test_the_talk_is_about_what_happened(advanced, accounts, points):
    found = talking_points(sums_of(accounts), advanced)
    assert {point["topic"]: point["count"] for point in found} == points
