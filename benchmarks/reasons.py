"""How often each kind of reason explains a mistake, and how long one takes to find."""

from collections import Counter
from functools import partial
from random import Random
from statistics import median
from typing import get_args

import windfall
from benchmarks.report import report, seconds
from windfall.games.orchard import coach
from windfall.games.orchard.reasons import ReasonKind, explain
from windfall.games.orchard.rules import Orchard

GAMES = 40


def game_of(player: str, seed: int) -> Orchard:
    """The greedy bot's game, or that of a good player, who takes any of the expert's best six."""
    state, dealer, rng = Orchard.dealing(9), windfall.Dealer(seed), Random(seed)
    greedy = windfall.bot("orchard", "greedy", seed)
    while state.turn is not None:
        if state.turn == windfall.CHANCE:
            state = state.after(dealer.step(state))
        elif player == "greedy":
            state = state.after(greedy.choose(state.view(0)))
        else:
            state = state.after(rng.choice(coach.rank(state.view(0))[:6]).step)
    return state


def main() -> None:
    times = []
    for player in ("greedy", "good"):
        kinds: Counter[str] = Counter()
        for seed in range(GAMES):
            for before, step in coach.decisions(game_of(player, seed)):
                verdict, reason = coach.explain_step(before, step)
                if verdict.mistake and reason:
                    kinds[reason.kind] += 1
                    again = partial(explain, before.view(0), verdict.expert.step, step)
                    times.append(seconds(again))
        shares = (f"{kind} {kinds[kind] / kinds.total():.0%}" for kind in get_args(ReasonKind))
        report(f"Reasons for {kinds.total()} mistakes in {GAMES} {player} games", ", ".join(shares))
    report("Finding a reason, median", f"{median(times) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
