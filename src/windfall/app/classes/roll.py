"""The class's list of names. No two are alike, so a teacher can call any of them out."""

from dataclasses import replace

from windfall.app.classes.school_class import MOST_PUPILS, Pupil, SchoolClass
from windfall.core.errors import IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import Seat, told_apart


def named(school_class: SchoolClass, pupil: Pupil, name: str) -> Pupil:
    """With a number after the name if another pupil has it."""
    others = [Seat(other.name) for other in school_class.pupils if other.id != pupil.id]
    return replace(pupil, name=told_apart([*others, Seat(name)], unnamed_too=False)[-1].name)


def enrolled(school_class: SchoolClass, name: str, holder: str = "") -> SchoolClass:
    """With a new last pupil, who has no table yet."""
    if len(school_class.pupils) >= MOST_PUPILS:
        raise IllegalStep(worded("class.full", most=MOST_PUPILS))
    pupil = named(school_class, Pupil(school_class.enrolled + 1, holder=holder), name)
    return replace(school_class.with_pupil(pupil), enrolled=pupil.number)
