"""What came of a class's rounds: a report for the projector, and a spreadsheet for the teacher.

Only finished games are counted, because the value of a shared card is a secret until the end.
"""

from collections import Counter
from collections.abc import AsyncGenerator, Iterator, Mapping
from functools import partial
from typing import NamedTuple, TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.classes.answers import question_of, those_asked
from windfall.app.feeds import GATHERING_SECONDS, follow
from windfall.app.lobby.model import Lobby, Round, RoundGame
from windfall.app.lobby.store import load, people_of, table_of
from windfall.app.operations import feed, for_host, reading
from windfall.app.wire import Download
from windfall.core.spreadsheets import as_csv
from windfall.games.acorns import lesson
from windfall.games.acorns.debrief import Account, debrief
from windfall.games.acorns.rules import Acorns
from windfall.tables.store import Store
from windfall.tables.table import Table

_RULES = ("advanced", "ending", "fair_start")
_COUNTS = ("saves", "saved", "eaten", "shared", "given", "received", "lost")
_HEADS = (
    *("class", "date", "round", "table", "pupil", "name", "bot", *_RULES, "answer"),
    *("went_first", "finished", "began_with", *_COUNTS, "score"),
)


class RoundReport(TypedDict):
    """It is for the whole class to see, so it holds nothing of any one pupil or table."""

    round: int
    advanced: bool
    tables: int
    finished: int
    figures: lesson.RoundFigures
    finished_before: int
    """In the round before, if there was one."""
    figures_before: lesson.RoundFigures
    savings_before: list[int]
    talking_points: list[lesson.TalkingPoint]
    question: lesson.PictureQuestion
    answers: dict[str, int]
    """How many pupils made each choice."""
    pupils: int
    """How many have been asked."""


class RoundTable(TypedDict):
    number: int
    id: str | None
    """None if its game is deleted or damaged."""
    pupils: list[int | None]
    """The number of the pupil in each seat."""


class RoundTables(TypedDict):
    date: str
    tables: list[RoundTable]


class Finished(NamedTuple):
    """A round's finished games, whether they are stored here or were read out as codes."""

    tables: list[lesson.Sums]
    savings: list[int]
    """Turn by turn, which a code cannot carry."""


def report_of(
    played: Round,
    finished: Finished,
    before: Finished,
    tables: int,
    answers: Mapping[str, int],
    asked: int,
) -> RoundReport:
    advanced, question = bool(played.options["advanced"]), question_of(played)
    sums = lesson.total(finished.tables)
    return {
        "round": played.number,
        "advanced": advanced,
        "tables": tables,
        "finished": len(finished.tables),
        "figures": lesson.figures(sums, finished.savings),
        "finished_before": len(before.tables),
        "figures_before": lesson.figures(lesson.total(before.tables), before.savings),
        "savings_before": before.savings,
        "talking_points": lesson.talking_points(sums, advanced) if finished.tables else [],
        "question": question,
        "answers": {choice: answers.get(choice, 0) for choice in question.choices},
        "pupils": asked,
    }


def accounts_of(table: Table | None) -> list[Account]:
    state = table.state if table and table.over else None
    return debrief(state)["accounts"] if isinstance(state, Acorns) else []


def _finished(store: Store, lobby: Lobby, number: int) -> Finished:
    games = lobby.round(number).games if number else ()
    tables = [found for game in games if (found := accounts_of(table_of(store, lobby, game)))]
    savings = lesson.savings_by_turn([account for table in tables for account in table])
    return Finished([lesson.sums_of(table) for table in tables], savings)


@for_host
@reading
def round_report(store: Store, caller: Caller, class_id: str, round_number: int) -> RoundReport:
    lobby = load(store, class_id, "class")
    played = lobby.round(round_number)
    finished, before = (_finished(store, lobby, round_number - back) for back in (0, 1))
    asked = those_asked(store, lobby, played)
    answers = Counter(played.answers.get(pupil, "") for pupil in asked)
    return report_of(played, finished, before, len(played.games), answers, len(asked))


@feed
def watch_report(
    app: App, caller: Caller, class_id: str, round_number: int
) -> AsyncGenerator[RoundReport, None]:
    """For the host. It is refused once the class is deleted."""
    report = partial(round_report, app, caller, class_id, round_number)
    return follow(app, class_id, report, GATHERING_SECONDS)


@for_host
@reading
def round_tables(store: Store, caller: Caller, class_id: str, round_number: int) -> RoundTables:
    """The games of any round, by their tables' numbers."""
    lobby = load(store, class_id, "class")
    played = lobby.round(round_number)
    numbers = {pupil.id: pupil.number for pupil in lobby.members}
    return {
        "date": played.date,
        "tables": [
            {
                "number": game.number,
                "id": game.table_id if table_of(store, lobby, game) else None,
                "pupils": [numbers.get(pupil) for pupil in game.members],
            }
            for game in played.games
        ],
    }


def _rows(store: Store, lobby: Lobby, played: Round, game: RoundGame) -> Iterator[list[object]]:
    table, people = table_of(store, lobby, game), people_of(store, lobby)
    accounts = accounts_of(table)
    for seat, pupil_id in enumerate(game.members):
        row: dict[str, object] = {"class": lobby.name, "date": played.date}
        row |= {"round": played.number, "table": game.number, "finished": bool(accounts)}
        row |= {rule: played.options[rule] for rule in _RULES}
        if pupil := lobby.find(pupil_id):
            row |= {"pupil": pupil.number, "name": people[pupil_id].label}
            row["answer"] = played.answers.get(pupil_id, "")
        if table:
            row |= {"bot": table.seats[seat].bot, "went_first": table.state.options.first == seat}
        if accounts:
            row |= {count: getattr(accounts[seat], count) for count in _COUNTS}
            row |= {"began_with": accounts[seat].savings[0], "score": accounts[seat].savings[-1]}
        yield [row.get(head, "") for head in _HEADS]


@for_host
@reading
def export_class(store: Store, caller: Caller, class_id: str) -> Download:
    """A CSV with a row for each seat in each round."""
    lobby = load(store, class_id, "class")
    rows = (
        row
        for played in lobby.rounds
        for game in played.games
        for row in _rows(store, lobby, played, game)
    )
    name = f"class-{lobby.date}-{lobby.code}.csv"
    return {"name": name, "media_type": "text/csv", "data": as_csv([_HEADS, *rows]).encode()}
