"""The games as environments for learning agents. `docs/agents.md` is the manual.

Importing this registers each game with Gymnasium, as in `windfall/Orchard-v0`.
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from windfall.core.extras import need
from windfall.games import names

if TYPE_CHECKING:
    from windfall.rl.multi import TableEnv

__all__ = ["PolicyBot", "observe", "pettingzoo_env"]

_COMPILED = {"orchard": "windfall.rl.orchard.vector:OrchardVectorEnv"}


def _register() -> None:
    otherwise = '; for windfall-games[openspiel] alone, pip install ".[openspiel]"'
    gymnasium = need("gymnasium", "rl", otherwise)
    for game in names():
        gymnasium.register(
            f"windfall/{game.title().replace('-', '')}-v0",
            "windfall.rl.solo:SoloEnv",
            # `make_vec` prefers this to its own loop, so it is offered only where it can run.
            vector_entry_point=_COMPILED.get(game) if find_spec("numba") else None,
            kwargs={"game": game},
        )


# `windfall.rl.openspiel` has to come through here, and needs only its own extra.
if find_spec("gymnasium") or not find_spec("pyspiel"):
    _register()

# These need NumPy, so they come after the advice on what to install.
from windfall.rl.observations import observe  # noqa: E402
from windfall.rl.policies import PolicyBot  # noqa: E402


def pettingzoo_env(
    game: str,
    render_mode: str | None = None,
    max_steps: int | None = None,
    planes: bool = False,
    **options: int | str,
) -> "TableEnv":
    """A game as a PettingZoo environment in which the agents take turns."""
    need("pettingzoo", "rl")
    from windfall.rl.multi import TableEnv

    return TableEnv(game, render_mode, max_steps, planes, **options)
