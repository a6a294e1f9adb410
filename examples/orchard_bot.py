"""Write an Orchard bot, compare it with `greedy` on the same deals, and look at its worst game.

python examples/orchard_bot.py [GAMES]
"""

import random
import sys
from typing import Any

import windfall


class Thrifty:
    """Takes points as `greedy` does, but would rather keep its rotten-fruit tokens for later."""

    def __init__(self, seed: int, setting: str = "4") -> None:
        self.rng = random.Random(seed)
        self.token_worth = float(setting)

    def choose(self, view: windfall.View[Any, Any]) -> str:
        state = view.sample(self.rng)  # Orchard has no secrets, so this is the true state.

        def worth(step: str) -> float:
            scene = state.after(step).view(0).scene
            # A token is worth less as the cards run out.
            return float(scene.score + self.token_worth * scene.tokens_left * scene.to_draw / 6)

        return max(view.legal(), key=worth)


games = int(sys.argv[1]) if sys.argv[1:] else 200
run = windfall.simulate("orchard", games, bots=["greedy"], pair=[Thrifty], seed=1)
print(run)

worst = min(
    (row for row in run.games if row["lineup"] == "Thrifty"), key=lambda row: row["score_0"]
)
print(f"\nIts worst game was number {worst['number']}, on the deal {worst['deal']}:")
print(windfall.replay(worst))
