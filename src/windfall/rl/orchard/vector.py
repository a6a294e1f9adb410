"""Orchard as a native vector environment. It answers as `SyncVectorEnv` does over `SoloEnv`."""

from collections.abc import Callable, Sequence
from operator import index
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from windfall.core.errors import BadOption, IllegalStep, quoted
from windfall.core.state import AnyState
from windfall.core.steps import Step
from windfall.rl.episodes import RENDERING, Episodes, SetUp, next_seed
from windfall.rl.observations import Numbers, as_planes
from windfall.rl.orchard.plots import Flags, Plots

Info = dict[str, Any]


def _only(reported: Flags, info: Info) -> Info:
    """Blank the other games' entries, as Gymnasium does."""
    for values in info.values():
        values[~reported] = 0
    return info


class OrchardVectorEnv(VectorEnv[Numbers, Any, Any]):
    def __init__(
        self,
        num_envs: int,
        game: str = "orchard",
        render_mode: str | None = None,
        max_steps: int | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        planes: bool = False,
        **options: int | str,
    ) -> None:
        if not (isinstance(num_envs, int | np.integer) and num_envs > 0):
            raise BadOption(f"num_envs must be a whole number above 0, not {quoted(num_envs)}")
        limit = max_episode_steps if max_steps is None else max_steps
        self._episodes = episodes = Episodes(game, options, render_mode, limit, planes)
        self.num_envs, self.render_mode = int(num_envs), render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**RENDERING, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = single = episodes.observation_space()
        self.single_action_space = spaces.Discrete(episodes.game.encoding.actions)
        self.observation_space = batch_space(single, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._plots = Plots(self.num_envs, episodes.game, episodes.opening)
        self._usual: list[SetUp] = episodes.set_ups(None, self.num_envs)
        self._steps = np.zeros(num_envs, np.int64)
        self._ended = np.zeros(num_envs, np.bool_)
        self._every = np.ones(num_envs, np.bool_)
        self._rngs = [Random() for _ in range(num_envs)]
        self._seeded: np.random.Generator | None = None

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Numbers, Info]:
        """Game `i` gets `seed + i`, or its own from a list. `reset_mask` picks the games."""
        options = dict(options or {})
        chosen = self._each(options.pop("reset_mask", [True] * self.num_envs), "reset_mask", "b")
        if not chosen.all():
            self._check_started()
        set_ups = self._episodes.set_ups(options, self.num_envs)
        for rng, each, wanted in zip(self._rngs, self._seeds(seed), chosen, strict=True):
            if wanted and each is not None:
                rng.seed(each)
        self._start(chosen, set_ups)
        observations, info = self._look(np.zeros_like(chosen))
        return observations, _only(chosen, info)

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        seeds: list[int | None] = [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=index(seed))
            seeds = [index(seed) + game for game in range(self.num_envs)]
        elif seed is not None:
            seeds = [None if each is None else index(each) for each in seed]
            if len(seeds) != self.num_envs:
                raise BadOption(f"seed must list {self.num_envs}, and it lists {len(seeds)}")
        elif self.np_random is not self._seeded:
            drawn: list[int] = self.np_random.integers(2**63, size=self.num_envs).tolist()
            return drawn
        self._seeded = self.np_random
        return seeds

    def step(self, actions: ArrayLike) -> tuple[Numbers, NDArray[np.float64], Flags, Flags, Info]:
        self._check_started()
        numbers = self._each(actions, "actions", "iu").astype(np.int64)
        plots, due = self._plots, self._ended
        if restarting := due.any():
            if self.autoreset_mode == AutoresetMode.DISABLED:
                raise IllegalStep(f"game {due.argmax()} has ended: reset it with a reset_mask")
            numbers[due] = -1
        before = plots.scores()
        illegal = ~plots.act(numbers)
        rewards = np.subtract(plots.scores(), before, dtype=np.float64)
        self._steps += 1
        if restarting:
            illegal[due] = False
            self._start(due, self._usual)
        terminated = plots.over & ~due
        truncated = (self._steps >= self._episodes.max_steps) & ~terminated
        self._ended = terminated | truncated
        final: Info = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and self._ended.any():
            final = self._final(self._ended, illegal)
            illegal = illegal & ~self._ended
            self._start(self._ended, self._usual)
        observations, info = self._look(illegal)
        return observations, rewards, terminated, truncated, info | final

    def _each(self, values: ArrayLike, name: str, kinds: str) -> NDArray[Any]:
        """One value a game, checked here because compiled code checks nothing."""
        array = np.asarray(values)
        if array.shape != (self.num_envs,) or array.dtype.kind not in kinds:
            wanted = f"{self.num_envs} {'booleans' if kinds == 'b' else 'whole numbers'}"
            raise BadOption(f"{name} must be {wanted}, not {array.dtype} of shape {array.shape}")
        return array

    def _check_started(self) -> None:
        if not self._plots.started:
            raise IllegalStep("call reset() on every game first")

    def _start(self, chosen: Flags, set_ups: Sequence[SetUp]) -> None:
        games = np.flatnonzero(chosen).tolist()
        self._plots.start(games, [next_seed(self._rngs[game]) for game in games], set_ups)
        self._steps[chosen] = 0
        self._ended = self._ended & ~chosen

    def _look(self, illegal: Flags) -> tuple[Numbers, Info]:
        if self.render_mode == "human":
            self.render()
        return self._observe(), self._info(illegal)

    def _observe(self, chosen: Flags | None = None) -> Numbers:
        numbers, episodes = self._plots.observe(chosen), self._episodes
        return as_planes(episodes.game.encoding, numbers) if episodes.planes else numbers

    def _info(self, illegal: Flags) -> Info:
        info: Info = {"action_mask": self._plots.masks(), "score": self._plots.scores()}
        info["illegal_action"] = illegal.copy()
        return info | {f"_{name}": self._every.copy() for name in info}

    def _final(self, ended: Flags, illegal: Flags) -> Info:
        """What the games that ended looked like, before they are replaced in the same step."""
        last = np.full(self.num_envs, None, object)
        for game, seen in zip(np.flatnonzero(ended), self._observe(ended), strict=True):
            last[game] = seen
        final = {"final_obs": last, "final_info": _only(ended, self._info(illegal))}
        return final | {f"_{name}": ended.copy() for name in final}

    def action_masks(self) -> Flags:
        """Every game's mask, under the name that maskable learners look for."""
        return self._plots.masks().view(np.bool_)

    def windfall_state_of(self, game: int) -> AnyState:
        """One game's episode so far, replayed through the rules, as `windfall.save` takes it."""
        self._check_started()
        return self._plots.state_of(game)

    def _legal_steps(self, game: int) -> dict[int, Step]:
        view = self.windfall_state_of(game).view(0)
        return self._episodes.game.encoding.number(view.scene, view.legal())

    def render(self) -> Any:
        return self.call("render") if self.render_mode else None

    def call(self, name: str) -> tuple[Any, ...]:
        """For each game, the single environment's attribute, or what its method gives."""
        answers: dict[str, Callable[[int], object]] = {
            "action_masks": self.action_masks().__getitem__,
            "legal_steps": self._legal_steps,
            "windfall_state": self.windfall_state_of,
            "render": lambda game: self._episodes.show(self.windfall_state_of(game)),
            "render_mode": lambda _: self.render_mode,
            "metadata": lambda _: dict(RENDERING),
            "spec": lambda _: self.spec,
            "observation_space": lambda _: self.single_observation_space,
            "action_space": lambda _: self.single_action_space,
        }
        if name not in answers:
            raise AttributeError(f"a game has no {quoted(name)}; try {', '.join(answers)}")
        return tuple(map(answers[name], range(self.num_envs)))

    get_attr = call

    def get_wrapper_attr(self, name: str) -> Any:
        """How sb3-contrib finds `action_masks` on anything but its own vector environments."""
        return getattr(self, name)
