"""Find the smallest head starts that even out the seats in the beginners' game of Acorns.

A head start changes no choice of a player who follows the tips, so one set of games judges all.
"""

from collections import Counter
from itertools import product
from random import Random

import numpy as np

from windfall.games.acorns.fairness import HEAD_STARTS, HeadStart
from windfall.games.acorns.playouts import Luck, follow_tips
from windfall.games.acorns.rules import scores
from windfall.games.acorns.turns import AcornsOptions, opening

GAMES = 100_000
MOST_ACORNS = 8
TOLERANCE = 0.024
"""Three points, less four times the error of this many games."""


def search(options: AcornsOptions) -> tuple[HeadStart, float]:
    """The rule with the fewest acorns, and its worst gap. A rule for ties is the last resort."""
    rng, start = Random(1), opening(options)
    ends = (follow_tips(options, start, Luck.drawn(start, rng))[0] for _ in range(GAMES))
    finals = map(scores, ends)
    leads = Counter(tuple(score - final[0] for score in final) for final in finals)
    margins, weights = np.array(list(leads)), np.array(list(leads.values())) / GAMES
    places = range(options.players)

    def gap(rule: HeadStart) -> float:
        totals = margins + rule.acorns + [0.5 * (place == rule.wins_ties) for place in places]
        wins = totals == totals.max(axis=1, keepdims=True)
        shares = weights @ (wins / wins.sum(axis=1, keepdims=True))
        return float(abs(shares - 1 / options.players).max())

    starts = [each for each in product(range(MOST_ACORNS + 1), repeat=len(places)) if 0 in each]
    for ties in ([None], places):
        gaps = {rule: gap(rule) for rule in (HeadStart(*each) for each in product(starts, ties))}
        if fair := [rule for rule in gaps if gaps[rule] < TOLERANCE]:
            best = min(fair, key=lambda rule: (sum(rule.acorns), gaps[rule]))
            return best, gaps[best]
    raise SystemExit(f"no head start is enough for {options}")


if __name__ == "__main__":
    for players, ending in HEAD_STARTS:
        rule, worst = search(AcornsOptions(players=players, ending=ending))
        print(f"{players} players, {ending}: {rule}, at most {100 * worst:.1f} points from even")
