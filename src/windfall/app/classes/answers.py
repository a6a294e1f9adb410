"""The picture question that each pupil's ending asks. A pupil has one answer a round."""

from dataclasses import replace
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.errors import Forbidden
from windfall.app.lobby import store as lobbies
from windfall.app.lobby.model import Lobby, Member, Round
from windfall.app.operations import for_anyone, for_host, reading, writing
from windfall.core.errors import BadOption, quoted
from windfall.core.refusals import worded
from windfall.games.acorns.lesson import PictureQuestion, picture_question
from windfall.tables.store import Store


class PupilsQuestion(TypedDict):
    question: PictureQuestion
    chosen: str | None


def question_of(played: Round) -> PictureQuestion:
    return picture_question(bool(played.options["advanced"]))


def check_choice(played: Round, choice: str) -> None:
    if choice not in (choices := question_of(played).choices):
        raise BadOption(f"the choices are {', '.join(choices)}, not {quoted(choice)}")


def those_asked(store: Store, lobby: Lobby, played: Round) -> set[str]:
    """The pupils who have been put a round's question: at their game's end, or by the teacher."""
    asked = {*played.asked, *played.answers}
    for game in played.games:
        if (table := lobbies.table_of(store, lobby, game)) and table.over:
            asked |= {game.members[seat] for seat in table.human_seats}
    return {member.id for member in lobby.members} & asked


@for_host
@writing
def talk_it_over(store: Store, caller: Caller, class_id: str, round_number: int) -> None:
    """In a pause, put the latest round's question to all who have a seat. The games stay paused."""
    lobby = lobbies.load(store, class_id, "class")
    played = lobby.round(round_number)
    if lobby.paused and played is lobby.rounds[-1]:
        here = (each.id for each in lobby.members if each.holder and played.game_of(each.id))
        asked = tuple(dict.fromkeys([*played.asked, *here]))
        lobbies.save(store, replace(lobby.with_round(replace(played, asked=asked)), talking=True))


def _asked(store: Store, caller: Caller, class_id: str, number: int) -> tuple[Lobby, Round, Member]:
    lobby, pupil = lobbies.enter(store, caller, class_id, "class")
    if not (pupil and lobby.round(number).game_of(pupil.id)):
        raise Forbidden(worded("class.question"))
    return lobby, lobby.round(number), pupil


@for_anyone
@reading
def look_at_question(
    store: Store, caller: Caller, class_id: str, round_number: int
) -> PupilsQuestion:
    _, played, pupil = _asked(store, caller, class_id, round_number)
    return {"question": question_of(played), "chosen": played.answers.get(pupil.id)}


@for_anyone
@writing
def answer_question(
    store: Store, caller: Caller, class_id: str, round_number: int, choice: str
) -> PupilsQuestion:
    """A second answer takes the place of the first, so a slip of the finger can be put right."""
    lobby, played, pupil = _asked(store, caller, class_id, round_number)
    check_choice(played, choice)
    if played.answers.get(pupil.id) != choice:
        answered = replace(played, answers={**played.answers, pupil.id: choice})
        lobbies.save(store, lobby.with_round(answered))
    return {"question": question_of(played), "chosen": choice}
