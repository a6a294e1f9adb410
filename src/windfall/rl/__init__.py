"""The games as environments for learning agents. `docs/agents.md` is the manual.

Importing this registers Gymnasium's `windfall/Orchard-v0`.
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from windfall.core.extras import need

if TYPE_CHECKING:
    from windfall.rl.multi import TableEnv

__all__ = ["pettingzoo_env"]

# `windfall.rl.openspiel` has to come through here, and needs only its own extra.
if find_spec("gymnasium") or not find_spec("pyspiel"):
    _OR = '; for windfall-games[openspiel] alone, pip install ".[openspiel]"'
    need("gymnasium", "rl", _OR).register(
        "windfall/Orchard-v0", "windfall.rl.solo:SoloEnv", kwargs={"game": "orchard"}
    )


def pettingzoo_env(
    game: str, render_mode: str | None = None, max_steps: int | None = None, **options: int | str
) -> "TableEnv":
    """A game as a PettingZoo environment in which the agents take turns."""
    need("pettingzoo", "rl")
    from windfall.rl.multi import TableEnv

    return TableEnv(game, render_mode, max_steps, **options)
