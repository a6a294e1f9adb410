"""Who sits at which table. Children walk to their tables, so as few as possible are moved."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from math import ceil
from secrets import SystemRandom

from windfall.app.lobby.model import NO_TABLE, Member

FEWEST, MOST = 3, 4
"""At a table. Only a class of one, two or five needs a smaller one."""

Pupils = tuple[Member, ...]


def sizes(pupils: Sequence[Member]) -> Counter[int]:
    return Counter(pupil.table for pupil in pupils if pupil.table != NO_TABLE)


def at_table(pupils: Sequence[Member], number: int) -> Pupils:
    return tuple(pupil for pupil in pupils if pupil.table == number)


def moved(pupils: Pupils, pupil: Member, table: int) -> Pupils:
    """They take the table's last seat, so the others keep theirs."""
    return (*(each for each in pupils if each.id != pupil.id), replace(pupil, table=table))


def _free_table(pupils: Pupils) -> int:
    """The smallest that has room, or else a new one."""
    taken = sizes(pupils)
    new = next(number for number in count(1) if number not in taken)
    return min((n for n in sorted(taken) if taken[n] < MOST), key=taken.__getitem__, default=new)


def seated(pupils: Pupils, pupil: Member) -> Pupils:
    """Before the first round, seat one who has no table. Others come to fill a new one."""
    number = _free_table(pupils)
    with_them = moved(pupils, pupil, number)
    return with_them if at_table(pupils, number) else mended(with_them, number)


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


def _settledness(pupil: Member) -> tuple[bool, int]:
    return pupil.placed, -pupil.number


def _is_here(pupil: Member) -> bool:
    """A name on the teacher's list has no seat until a device takes it."""
    return bool(pupil.holder) or pupil.table != NO_TABLE


def ready(pupils: Pupils, first_round: bool) -> Pupils:
    """Latecomers get tables. Only before the first round is anyone moved so as not to be alone."""
    for pupil in filter(_is_here, at_table(pupils, NO_TABLE)):
        pupils = moved(pupils, pupil, _free_table(pupils))
    for number in sorted(sizes(pupils)):
        if first_round and sizes(pupils)[number] == 1:
            pupils = mended(pupils, number)
    return pupils


def shuffled(pupils: Pupils) -> Pupils:
    here = list(filter(_is_here, pupils))
    SystemRandom().shuffle(here)
    tables = ceil(len(here) / MOST)
    dealt = (replace(pupil, table=1 + n % tables, placed=False) for n, pupil in enumerate(here))
    return (*dealt, *(pupil for pupil in pupils if not _is_here(pupil)))
