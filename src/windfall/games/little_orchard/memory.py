"""Exact odds for a team that remembers on only some of its turns, or on none.

The team plays as the `child` bot does. Its position is the same as in `odds`: the backs found in
each colour and the hops left. Only the choice of card differs, so the same recursion serves.
"""

from collections import defaultdict
from functools import cache, lru_cache

from windfall.core.errors import BadOption, quoted
from windfall.games.little_orchard.odds import (
    SAFE_HOPS,
    Knowledge,
    Outlook,
    learning,
    outlook,
    rank_flip,
)
from windfall.games.little_orchard.rules import BACKS, COLOURS, FACES

NOTHING_KNOWN: Knowledge = ((),) * len(COLOURS)

_NAMED = {"none": 0.0, "perfect": 1.0}

Flip = tuple[int, str | None]
"""A card on the table: its colour, and its back if that has been seen."""

Turns = dict[tuple[Knowledge, bool], float]
"""The chance of each way that a turn can end: what is then known, and whether the raven hops."""


def read_memory(text: str) -> float:
    """The chance of remembering on a turn.

    >>> read_memory("none"), read_memory("0.6"), read_memory("Perfect")
    (0.0, 0.6, 1.0)
    """
    try:
        if 0 <= (memory := float(_NAMED.get(text.strip().lower(), text))) <= 1:
            return memory
    except ValueError:
        pass
    raise BadOption(f"a memory is none, perfect or a number from 0 to 1, not {quoted(text)}")


@lru_cache(maxsize=256)
def opening_odds(hops: int, memory: float) -> Outlook:
    """The outlook of a new game in which the raven has `hops` to go."""
    if memory == 1:
        return outlook(NOTHING_KNOWN, min(hops, SAFE_HOPS))

    @cache
    def odds(known: Knowledge, hops: int) -> Outlook:
        if all("cherry" in found for found in known):
            return Outlook(1.0, 0.0)
        if hops == 0:
            return Outlook(0.0, 0.0)
        ways = [(1 - memory, _turns(known, None))]
        if memory:
            ways.append((memory, _turns(known, min(hops, SAFE_HOPS))))
        win, turns, moving = 0.0, 1.0, 0.0
        for weight, endings in ways:
            for (then, hopped), chance in endings.items():
                if hopped or then != known:
                    after, share = odds(then, hops - hopped), weight * chance
                    win += share * after.win
                    turns += share * after.turns
                    moving += share
        # The other turns only find a known sleeper, and are played again.
        return Outlook(win / moving, turns / moving)

    return odds(NOTHING_KNOWN, hops)


@cache
def _turns(known: Knowledge, hops: int | None) -> Turns:
    """A turn's endings with best play for these hops, or with any card picked for None."""
    by_colour = [_cards(known, colour) for colour in range(len(known))]
    every = [card for cards in by_colour for card in cards]
    ranks = {card: () if hops is None else rank_flip(known, hops, *card) for card in set(every)}
    endings: Turns = defaultdict(float)
    for cards in (*by_colour, every):
        best = max(ranks[card] for card in cards)
        picks = [card for card in cards if ranks[card] == best]
        for colour, back in picks:
            backs = [back] if back else [new for new in BACKS if new not in known[colour]]
            for shown in backs:
                then = tuple(sorted(learning(known, colour, shown)))
                endings[then, shown == "raven"] += 1 / (len(FACES) * len(picks) * len(backs))
    return endings


def _cards(known: Knowledge, colour: int) -> list[Flip]:
    seen: list[Flip] = [(colour, back) for back in known[colour] if back != "cherry"]
    return seen + [(colour, None)] * (len(BACKS) - len(known[colour]))
