"""A game for several seats as a PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from windfall.core.state import AnyState
from windfall.core.steps import Step
from windfall.rl.episodes import RENDERING, Episodes
from windfall.rl.frames import Frame


class TableEnv(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        game: str,
        render_mode: str | None,
        max_steps: int | None,
        planes: bool,
        **options: int | str,
    ) -> None:
        super().__init__()
        self._episodes = episodes = Episodes(game, options, render_mode, max_steps, planes)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"windfall_{game.replace('-', '_')}_v0",
            **RENDERING,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(episodes.state.options.seats)]
        actions = episodes.game.encoding.actions
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=episodes.observation_space(),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episodes.reset(seed, options)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self._skip_agent_selection = None
        self._look(illegal=None)

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        rewards, legal = self._episodes.act(-1 if action is None else action)
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self._look(illegal=None if legal else agent)

    def _look(self, illegal: str | None) -> None:
        episodes = self._episodes
        self.agent_selection: str = self.agents[episodes.state.turn or 0]
        self.terminations = dict.fromkeys(self.agents, episodes.terminated)
        self.truncations = dict.fromkeys(self.agents, episodes.truncated)
        self.infos = {
            agent: {"score": score, "illegal_action": agent == illegal}
            for agent, score in zip(self.agents, episodes.scores, strict=True)
        }
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        return {
            "observation": self._episodes.observe(seat),
            "action_mask": self._episodes.mask(seat),
        }

    @property
    def windfall_state(self) -> AnyState:
        """The episode so far, secrets included, as `windfall.save` takes it."""
        return self._episodes.state

    def legal_steps(self) -> dict[int, Step]:
        """What each legal action means, for the agent whose turn it is."""
        return self._episodes.legal(self.possible_agents.index(self.agent_selection))

    def render(self) -> str | Frame | None:
        return self._episodes.render()

    def close(self) -> None:
        """There is nothing to release."""
