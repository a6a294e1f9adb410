"""A game for one as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from windfall.core.steps import Step
from windfall.rl.episodes import RENDER_MODES, Episodes, Numbers


class SoloEnv(gymnasium.Env[Numbers, np.int64]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        render_mode: str | None = None,
        max_steps: int | None = None,
        **options: int | str,
    ) -> None:
        self._episodes = Episodes(game, options, render_mode, max_steps)
        self.render_mode = render_mode
        self.observation_space = self._episodes.observation_space()
        self.action_space = spaces.Discrete(self._episodes.game.encoding.actions)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.reset(seed, (options or {}).get("deal"))
        return self._look(legal=True)

    def step(self, action: np.int64) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        episodes = self._episodes
        (reward,), legal = episodes.act(action)
        observation, info = self._look(legal)
        return observation, reward, episodes.terminated, episodes.truncated, info

    def _look(self, legal: bool) -> tuple[Numbers, dict[str, Any]]:
        episodes = self._episodes
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": episodes.mask(0), "score": episodes.state.scores[0]}
        return episodes.observe(0), info | {"illegal_action": not legal}

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask again, under the name that maskable learners look for."""
        return self._episodes.mask(0).astype(bool)

    def legal_steps(self) -> dict[int, Step]:
        """What each legal action means."""
        return self._episodes.legal(0)

    def render(self) -> Any:
        return self._episodes.render()
