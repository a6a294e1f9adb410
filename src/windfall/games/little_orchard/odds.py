"""Best play with perfect memory, worked out exactly.

The colours are interchangeable, so a position is only the backs found in each colour, sorted,
and the hops that the raven has left. Every turn finds a new back, moves the raven, or turns a
known sleeper and changes nothing. So the values follow by recursion, once that last case is
solved for on the spot.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from windfall.games.little_orchard.rules import BACKS, COLOURS, FACES

Found = tuple[str, ...]
"""The backs seen in one colour, sorted."""

Knowledge = tuple[Found, ...]
"""What is found in each colour."""

SAFE_HOPS = len(COLOURS) + 1
"""No raven need be turned twice, so this many hops always win and more change nothing."""


class Outlook(NamedTuple):
    """The chance of winning from a position, and the turns that are left on average."""

    win: float
    turns: float

    def rank(self) -> tuple[float, float]:
        """Higher is better: first the chance of winning, then the shorter game."""
        return round(self.win, 13), -round(self.turns, 9)


def _mean(outlooks: Iterable[Outlook]) -> Outlook:
    wins, turns = zip(*outlooks, strict=True)
    return Outlook(sum(wins) / len(wins), sum(turns) / len(turns))


def learning(known: Knowledge, colour: int, back: str) -> Knowledge:
    return (*known[:colour], tuple(sorted({*known[colour], back})), *known[colour + 1 :])


def after_flip(known: Knowledge, hops: int, colour: int, back: str | None) -> Outlook:
    """The outlook after turning a card whose back is known, or an unseen one for None."""
    if back is not None:
        return outlook(tuple(sorted(known)), hops - (back == "raven"))
    return _mean(
        after_flip(learning(known, colour, new), hops, colour, new)
        for new in BACKS
        if new not in known[colour]
    )


def rank_flip(known: Knowledge, hops: int, colour: int, back: str | None) -> tuple[float, ...]:
    """Higher is better: the best chance, then the shortest game, then the least risk of a raven."""
    unseen = [new for new in BACKS if new not in known[colour]]
    risk = (back == "raven") if back else unseen.count("raven") / len(unseen)
    return *after_flip(known, min(hops, SAFE_HOPS), colour, back).rank(), -risk


def _progress(known: Knowledge, hops: int, colour: int) -> Iterator[Outlook]:
    """The outlook after each flip in this colour that changes something."""
    if len(known[colour]) < len(BACKS):
        yield after_flip(known, hops, colour, None)
    if "raven" in known[colour]:
        yield after_flip(known, hops, colour, "raven")


@cache
def outlook(known: Knowledge, hops: int) -> Outlook:
    """The outlook before a roll. `known` is sorted, so that equal positions share an entry."""
    if all("cherry" in found for found in known):
        return Outlook(1.0, 0.0)
    if hops == 0:
        return Outlook(0.0, 0.0)
    faces = [
        (max(_progress(known, hops, colour), key=Outlook.rank), "sleeper" in found)
        for colour, found in enumerate(known)
    ]
    faces.append((max((best for best, _ in faces), key=Outlook.rank), False))  # The sun.
    # Waiting on a sleeper is worth it on the worst faces only: try each number of them.
    must_move = [best for best, can_wait in faces if not can_wait]
    may_wait = sorted((best for best, can_wait in faces if can_wait), key=Outlook.rank)
    plans = (must_move + may_wait[waits:] for waits in range(len(may_wait) + 1))
    return max(map(_with_waiting, plans), key=Outlook.rank)


def _with_waiting(moves: list[Outlook]) -> Outlook:
    """The outlook when these faces make progress and the others repeat the position."""
    win, turns = _mean(moves)
    return Outlook(win, turns + len(FACES) / len(moves))
