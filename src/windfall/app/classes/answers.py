"""The picture question that each pupil's ending asks. A pupil has one answer a round."""

from dataclasses import replace
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.classes.school_class import Pupil, Round, SchoolClass
from windfall.app.classes.store import enter, save_class
from windfall.app.errors import Forbidden
from windfall.app.operations import for_anyone
from windfall.core.errors import BadOption, quoted
from windfall.core.refusals import worded
from windfall.games.acorns.lesson import PictureQuestion, picture_question
from windfall.tables.store import Store


class PupilsQuestion(TypedDict):
    question: PictureQuestion
    chosen: str | None


def question_of(played: Round) -> PictureQuestion:
    return picture_question(bool(played.options["advanced"]))


def _asked(
    store: Store, caller: Caller, class_id: str, number: int
) -> tuple[SchoolClass, Round, Pupil]:
    school_class, pupil = enter(store, caller, class_id)
    if not (pupil and school_class.round(number).game_of(pupil.id)):
        raise Forbidden(worded("class.question"))
    return school_class, school_class.round(number), pupil


@for_anyone
async def look_at_question(
    app: App, caller: Caller, class_id: str, round_number: int
) -> PupilsQuestion:
    _, played, pupil = await app.read(lambda store: _asked(store, caller, class_id, round_number))
    return {"question": question_of(played), "chosen": played.answers.get(pupil.id)}


@for_anyone
async def answer_question(
    app: App, caller: Caller, class_id: str, round_number: int, choice: str
) -> PupilsQuestion:
    """A second answer takes the place of the first, so a slip of the finger can be put right."""

    def answer(store: Store) -> PupilsQuestion:
        school_class, played, pupil = _asked(store, caller, class_id, round_number)
        question = question_of(played)
        if choice not in question.choices:
            raise BadOption(f"the choices are {', '.join(question.choices)}, not {quoted(choice)}")
        if played.answers.get(pupil.id) != choice:
            answered = replace(played, answers={**played.answers, pupil.id: choice})
            save_class(store, school_class.with_round(answered))
        return {"question": question, "chosen": choice}

    return await app.write(answer)
