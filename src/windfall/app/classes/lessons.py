"""A lesson in which each table shares a device, and reads out a code for the teacher to type.

It is a lobby with no members. On the site it is on the teacher's device alone. On a server, its
invitation lets a table's device deal itself games, and the tokens of those open nothing else.
"""

from dataclasses import replace
from typing import TypedDict

from windfall.app.access import Caller, admit, require_host
from windfall.app.application import App
from windfall.app.classes import seating
from windfall.app.classes.answers import check_choice, question_of
from windfall.app.classes.policy import MOST_PUPILS
from windfall.app.classes.reports import Finished, RoundReport, accounts_of, report_of
from windfall.app.classes.rounds import GAME, SQUIRRELS, bots_for
from windfall.app.errors import Forbidden, check_number
from windfall.app.lobby import store as lobbies
from windfall.app.lobby.descriptions import Invitation, invitation
from windfall.app.lobby.hosting import OpenedLobby, add_lobby
from windfall.app.lobby.model import Lobby, Member, Round
from windfall.app.lobby.policy import Policy
from windfall.app.operations import for_anyone, for_host, reading, writing
from windfall.app.play import OpenedTable, begin
from windfall.app.wire import Download
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import Seat, clean_name
from windfall.core.spreadsheets import as_csv
from windfall.games import find
from windfall.games.acorns.lesson import Sums, sums_of, total
from windfall.games.acorns.table_codes import read_code, write_code
from windfall.tables.store import Store
from windfall.tables.table import Table

ROUNDS = (Round(1, {"advanced": False}), Round(2, {"advanced": True}))
MOST_CODES = MOST_PUPILS
"""In a round, since each pupil might be a table."""
MOST_GAMES = 10 * MOST_CODES
MOST_HANDS = 99
SETTINGS = {"lesson": True, "strict": True}
"""With no undo, a game has only one ending, and so only one code."""

_COUNTS = ("saved", "eaten", "shared", "given", "lost")
_CHOICES = ("save", "eat", "share", "collect")
_HEADS = (
    *("class", "date", "round", "advanced", "table", "code", "began_with", *_COUNTS, "score"),
    *(f"hands_{choice}" for choice in _CHOICES),
)


class SharedDevices(Policy):
    kind = "lesson"
    link = "table"

    def check(self, lobby: Lobby) -> None:
        if [each.options for each in lobby.rounds] != [each.options for each in ROUNDS]:
            raise BadOption("these are not a lesson's rounds")
        for each in lobby.rounds:
            _finished(each)

    def check_room_for(self, store: Store, lobby: Lobby, character: str) -> None:
        raise Forbidden("nobody joins this lesson by name: its tables play as guests")

    def removing(self, store: Store, lobby: Lobby, member: Member) -> Lobby:
        return lobby


class LessonRound(TypedDict):
    codes: list[str]
    """In the order in which they were typed."""
    report: RoundReport


class LessonState(OpenedLobby):
    name: str
    date: str
    older: bool
    """Whether it is for ages 8 to 10."""
    rounds: list[LessonRound]


class TypedCode(TypedDict):
    code: str
    round: int
    """The one that it belongs to."""
    new: bool


class ShownCode(TypedDict):
    code: str


def _load(store: Store, lesson_id: str) -> Lobby:
    return lobbies.load(store, lesson_id, "lesson")


def _finished(played: Round) -> Finished:
    return Finished([read_code(code).sums for code in played.codes], [])


# The teacher's device


@for_host
async def open_lesson(app: App, caller: Caller, name: str = "", older: bool = False) -> OpenedLobby:
    lobby = Lobby("lesson", GAME, {}, {"older": older}, clean_name(name), rounds=ROUNDS)
    return await add_lobby(app, lobby)


@for_host
@reading
def look_at_lesson(store: Store, caller: Caller, lesson_id: str) -> LessonState:
    lobby = _load(store, lesson_id)
    rounds: list[LessonRound] = []
    before = Finished([], [])
    for played in lobby.rounds:
        finished, hands = _finished(played), played.hands
        report = report_of(played, finished, before, len(played.codes), hands, sum(hands.values()))
        rounds.append({"codes": [*played.codes], "report": report})
        before = finished
    return {
        "id": lobby.id,
        "code": lobby.code,
        "name": lobby.name,
        "date": lobby.date,
        "older": lobby.settings.get("older", False),
        "rounds": rounds,
    }


@for_host
async def invite_tables(app: App, caller: Caller, lesson_id: str) -> Invitation:
    """Only on a server. On the site, each table's device is its own host."""
    return invitation(app, await app.read(_load, lesson_id))


@for_host
@writing
def add_table_code(store: Store, caller: Caller, lesson_id: str, code: str) -> TypedCode:
    """It goes to the round whose rules it was played by, and counts once."""
    lobby, typed = _load(store, lesson_id), read_code(code)
    played = lobby.rounds[typed.advanced]
    if new := typed.text not in played.codes:
        if len(played.codes) >= MOST_CODES:
            raise IllegalStep(worded("lesson.manyCodes", most=MOST_CODES))
        lobbies.save(store, lobby.with_round(replace(played, codes=(*played.codes, typed.text))))
    return {"code": typed.text, "round": played.number, "new": new}


@for_host
@writing
def remove_table_code(store: Store, caller: Caller, lesson_id: str, code: str) -> None:
    lobby, typed = _load(store, lesson_id), read_code(code)
    played = lobby.rounds[typed.advanced]
    others = tuple(each for each in played.codes if each != typed.text)
    lobbies.save(store, lobby.with_round(replace(played, codes=others)))


@for_host
@writing
def count_hands(
    store: Store, caller: Caller, lesson_id: str, round_number: int, choice: str, hands: int
) -> None:
    """How many chose one picture. It takes the place of an earlier count."""
    check_number("hands", hands, 0, MOST_HANDS)
    lobby = _load(store, lesson_id)
    played = lobby.round(round_number)
    check_choice(played, choice)
    lobbies.save(store, lobby.with_round(replace(played, hands={**played.hands, choice: hands})))


def _row(lobby: Lobby, played: Round, sums: Sums, **more: object) -> list[object]:
    row = {"class": lobby.name, "date": lobby.date, "round": played.number, **played.options}
    row |= sums._asdict() | {"began_with": sums.began, "score": sums.kept} | more
    return [row.get(head, "") for head in _HEADS]


@for_host
@reading
def export_lesson(store: Store, caller: Caller, lesson_id: str) -> Download:
    """A CSV with a row for each table, and after each round one for the whole class."""
    lobby, rows = _load(store, lesson_id), []
    for played in lobby.rounds:
        tables = _finished(played).tables
        for number, (code, sums) in enumerate(zip(played.codes, tables, strict=True), 1):
            rows.append(_row(lobby, played, sums, table=number, code=code))
        hands = {f"hands_{c}": played.hands.get(c, 0) for c in question_of(played).choices}
        rows.append(_row(lobby, played, total(tables), table="all", **hands))
    name = f"lesson-{lobby.date}-{lobby.code}.csv"
    return {"name": name, "media_type": "text/csv", "data": as_csv([_HEADS, *rows]).encode()}


# A table's device


@for_anyone
@writing
def deal_to_table(
    store: Store,
    caller: Caller,
    pupils: int,
    options: dict[str, object] | None = None,
    lesson_id: str = "",
) -> OpenedTable:
    """A game for guests, so that no child is remembered. Only a host may leave out the lesson."""
    if lesson_id:
        lobbies.enter(store, caller, lesson_id, "lesson")
        if len(store.of_lobby(lesson_id)) >= MOST_GAMES:
            raise IllegalStep(worded("lesson.manyGames", most=MOST_GAMES))
    else:
        require_host(caller)
    check_number("pupils", pupils, 1, seating.MOST)
    seats = [*(Seat(character=each) for each in SQUIRRELS[:pupils]), *bots_for(pupils)]
    table = Table.set_up(find(GAME), options or {}, seats, settings=SETTINGS)
    return begin(store, replace(table, lobby=lesson_id))


@for_anyone
@reading
def table_code(store: Store, caller: Caller, table_id: str) -> ShownCode:
    table = admit(store, caller, table_id, None).table
    if not (accounts := accounts_of(table)):
        raise IllegalStep(worded("game.unfinished", "only a finished game of Acorns has a code"))
    return {"code": write_code(table.id, table.state.options.advanced, sums_of(accounts))}
