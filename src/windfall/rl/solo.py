"""One seat of a game, with bots in any others, as a Gymnasium environment."""

from collections.abc import Sequence
from operator import index
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from windfall.core.state import AnyState
from windfall.core.steps import Step
from windfall.rl.episodes import RENDERING, Episodes
from windfall.rl.observations import Numbers
from windfall.rl.opponents import Opponent, Opponents


class SoloEnv(gymnasium.Env[Numbers, np.int64]):
    metadata = dict(RENDERING)  # noqa: RUF012

    def __init__(
        self,
        game: str,
        render_mode: str | None = None,
        max_steps: int | None = None,
        bot: Opponent | Sequence[Opponent] | None = None,
        seat: int = 0,
        planes: bool = False,
        **options: int | str,
    ) -> None:
        self._episodes = episodes = Episodes(game, options, render_mode, max_steps, planes)
        episodes.opponents = Opponents(episodes.game, episodes.opening.options.seats, seat, bot)
        self._seat = index(seat)
        self._seeded: np.random.Generator | None = None
        self.render_mode = render_mode
        self.observation_space = self._episodes.observation_space()
        self.action_space = spaces.Discrete(self._episodes.game.encoding.actions)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        if seed is not None:
            super().reset(seed=index(seed))
            self._seeded = self.np_random
        elif self.np_random is not self._seeded:
            # A seed has its own series of deals, the same under every version of NumPy.
            seed = int(self.np_random.integers(2**63))
        self._episodes.reset(seed, options)
        return self._look(legal=True)

    def step(self, action: np.int64) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        episodes = self._episodes
        rewards, legal = episodes.act(action)
        observation, info = self._look(legal)
        return observation, rewards[self._seat], episodes.terminated, episodes.truncated, info

    def _look(self, legal: bool) -> tuple[Numbers, dict[str, Any]]:
        episodes, seat = self._episodes, self._seat
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": episodes.mask(seat), "score": episodes.scores[seat]}
        return episodes.observe(seat), info | {"illegal_action": not legal}

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask again, under the name that maskable learners look for."""
        return self._episodes.mask(self._seat).astype(bool)

    @property
    def windfall_state(self) -> AnyState:
        """The episode so far, secrets included, as `windfall.save` takes it."""
        return self._episodes.state

    def legal_steps(self) -> dict[int, Step]:
        """What each legal action means."""
        return self._episodes.legal(self._seat)

    def render(self) -> Any:
        return self._episodes.render()
