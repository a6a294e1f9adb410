"""Who sits at which table. Children walk to their tables, so as few as possible are moved."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from math import ceil
from secrets import SystemRandom

from windfall.app.classes.school_class import NO_TABLE, Pupil

FEWEST, MOST = 3, 4
"""At a table. Only a class of one, two or five needs a smaller one."""

Pupils = tuple[Pupil, ...]


def sizes(pupils: Sequence[Pupil]) -> Counter[int]:
    return Counter(pupil.table for pupil in pupils if pupil.table != NO_TABLE)


def at_table(pupils: Sequence[Pupil], number: int) -> Pupils:
    return tuple(pupil for pupil in pupils if pupil.table == number)


def moved(pupils: Pupils, pupil: Pupil, table: int) -> Pupils:
    """They take the table's last seat, so the others keep theirs."""
    return (*(each for each in pupils if each.id != pupil.id), replace(pupil, table=table))


def seated(pupils: Pupils, pupil: Pupil) -> Pupils:
    """Seat one who has no table: at the smallest with room, or else at a new one with others."""
    taken = sizes(pupils)
    smallest = min(sorted(taken), key=taken.__getitem__, default=None)
    if smallest is not None and taken[smallest] < MOST:
        return moved(pupils, pupil, smallest)
    new = next(number for number in count(1) if number not in taken)
    return mended(moved(pupils, pupil, new), new)


def mended(pupils: Pupils, number: int) -> Pupils:
    """A table that is too small is shared out if the others have room, and else filled up."""
    here, others = at_table(pupils, number), sizes(pupils)
    del others[number]
    if number == NO_TABLE or not 0 < len(here) < FEWEST:
        return pupils
    if sum(MOST - size for size in others.values()) >= len(here):
        for pupil in here:
            smallest = min(sorted(others), key=others.__getitem__)
            pupils = moved(pupils, pupil, smallest)
            others[smallest] += 1
        return pupils
    full = (at_table(pupils, table) for table, size in others.items() if size == MOST)
    spare = sorted((min(table, key=_settledness) for table in full), key=_settledness)
    for pupil in spare[: FEWEST - len(here)]:
        pupils = moved(pupils, pupil, number)
    return pupils


def _settledness(pupil: Pupil) -> tuple[bool, int]:
    return pupil.placed, -pupil.number


def _is_here(pupil: Pupil) -> bool:
    """A name on the teacher's list has no seat until a device takes it."""
    return bool(pupil.holder) or pupil.table != NO_TABLE


def ready(pupils: Pupils) -> Pupils:
    """For a new round: latecomers have tables, and nobody is alone."""
    for pupil in filter(_is_here, at_table(pupils, NO_TABLE)):
        pupils = seated(pupils, pupil)
    for number in sorted(sizes(pupils)):
        if sizes(pupils)[number] == 1:
            pupils = mended(pupils, number)
    return pupils


def shuffled(pupils: Pupils) -> Pupils:
    here = list(filter(_is_here, pupils))
    SystemRandom().shuffle(here)
    tables = ceil(len(here) / MOST)
    dealt = (replace(pupil, table=1 + n % tables, placed=False) for n, pupil in enumerate(here))
    return (*dealt, *(pupil for pupil in pupils if not _is_here(pupil)))
