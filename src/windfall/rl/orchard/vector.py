"""Orchard as a native vector environment. It answers as `SyncVectorEnv` does over `SoloEnv`."""

from collections.abc import Sequence
from operator import index
from random import Random
from typing import Any, cast

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, IllegalStep, quoted
from windfall.core.state import AnyState
from windfall.core.steps import CHANCE, Step
from windfall.games.orchard.deck import CARDS, DRAWS
from windfall.games.orchard.search.grids import new_grid
from windfall.games.orchard.search.interface import Kernels
from windfall.games.orchard.search.kernels import batch
from windfall.games.orchard.search.kernels.compiling import as_record, dtype_of
from windfall.games.orchard.search.kernels.grid import price_cards
from windfall.games.orchard.search.layout import SLOTS, Grid
from windfall.rl.episodes import Episodes, Mask, Numbers, next_dealer

Flags = NDArray[np.bool_]
Info = dict[str, Any]

_DRAWS = tuple(DRAWS.values())
_NUMBERS = {step: number for number, step in enumerate(_DRAWS)}


class _Pricing:
    """The two kernels that make a grid. Importing them all would compile the whole solver."""

    def new(self, kind: type[Grid]) -> Grid:
        return kind()

    def price_cards(self, grid: Grid, count: int) -> None:
        price_cards(as_record(grid), count)


class OrchardVectorEnv(VectorEnv[Numbers, Any, Any]):
    def __init__(
        self,
        num_envs: int,
        game: str = "orchard",
        render_mode: str | None = None,
        max_steps: int | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: int | str,
    ) -> None:
        if not (isinstance(num_envs, int | np.integer) and num_envs > 0):
            raise BadOption(f"num_envs must be a whole number above 0, not {quoted(num_envs)}")
        limit = max_episode_steps if max_steps is None else max_steps
        self._episodes = episodes = Episodes(game, options, render_mode, limit)
        self.num_envs, self.render_mode = int(num_envs), render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {"render_modes": ["ansi", "human"], "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = single = episodes.observation_space()
        self.single_action_space = spaces.Discrete(episodes.game.encoding.actions)
        self.observation_space = batch_space(single, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        pieces = episodes.opening.options.pieces
        halves = CARDS[:SLOTS], CARDS[SLOTS:]
        self._grids = [
            new_grid(cast(Kernels, _Pricing()), cards, pieces=pieces) for cards in halves
        ]
        self._size = len(episodes.observe(0))
        self._plots = np.zeros(num_envs, dtype_of(batch.Plot))
        self._steps = np.zeros(num_envs, np.int64)
        self._ended = np.zeros(num_envs, np.bool_)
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
        opening, cards = self._episodes.set_up(options)
        for rng, each, wanted in zip(self._rngs, self._seeds(seed), chosen, strict=True):
            if wanted and each is not None:
                rng.seed(each)
        self._start(chosen, opening, cards)
        return self._look(np.zeros_like(chosen), chosen)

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
        if self.autoreset_mode == AutoresetMode.DISABLED and due.any():
            raise IllegalStep(f"game {due.argmax()} has ended: reset it with a reset_mask")
        numbers[due] = -1
        before, illegal = plots["score"].copy(), np.empty_like(due)
        batch.take_actions(plots, numbers, illegal, *map(as_record, self._grids))
        rewards = (plots["score"] - before).astype(np.float64)
        self._steps += 1
        if due.any():
            illegal[due] = False
            self._start(due, self._episodes.opening)
        terminated = plots["over"] & ~due
        truncated = (self._steps >= self._episodes.max_steps) & ~terminated
        self._ended = terminated | truncated
        final: Info = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and self._ended.any():
            final = self._final(self._ended, illegal)
            illegal = illegal & ~self._ended
            self._start(self._ended, self._episodes.opening)
        observations, info = self._look(illegal, np.ones_like(due))
        return observations, rewards, terminated, truncated, info | final

    def _each(self, values: ArrayLike, name: str, kinds: str) -> NDArray[Any]:
        """One value a game, checked here because compiled code checks nothing."""
        array = np.array(values)
        if array.shape != (self.num_envs,) or array.dtype.kind not in kinds:
            wanted = f"{self.num_envs} {'booleans' if kinds == 'b' else 'whole numbers'}"
            raise BadOption(f"{name} must be {wanted}, not {array.dtype} of shape {array.shape}")
        return array

    def _check_started(self) -> None:
        if not self._plots["cards"][0]:
            raise IllegalStep("call reset() on every game first")

    def _start(self, chosen: Flags, opening: AnyState, cards: tuple[Step, ...] = ()) -> None:
        pile, orders = opening.source(), bytearray()
        for game in np.flatnonzero(chosen).tolist():
            order = next_dealer(self._rngs[game], cards).order(pile)  # type: ignore[arg-type]
            orders += bytes(map(_NUMBERS.__getitem__, order))
        self._plots["order"][chosen] = np.frombuffer(orders, np.uint8).reshape(-1, len(CARDS))
        self._plots["cards"][chosen] = opening.options.cards
        self._steps[chosen] = 0
        self._ended = self._ended & ~chosen
        batch.start_games(self._plots, chosen, *map(as_record, self._grids))

    def _look(self, illegal: Flags, reported: Flags) -> tuple[Numbers, Info]:
        if self.render_mode == "human":
            self.render()
        return self._observe(self._plots), self._info(illegal, reported)

    def _observe(self, plots: NDArray[np.void]) -> Numbers:
        observations = np.empty((len(plots), self._size), np.float32)
        batch.write_observations(plots, observations, *map(as_record, self._grids))
        return observations

    def _masks(self) -> Mask:
        masks = np.empty((self.num_envs, batch.STOP + 1), np.int8)
        batch.write_masks(self._plots, masks)
        return masks

    def _info(self, illegal: Flags, reported: Flags) -> Info:
        info = {"action_mask": self._masks(), "score": self._plots["score"].copy()}
        info["illegal_action"] = illegal.copy()
        for values in info.values():
            values[~reported] = 0
        return info | {f"_{name}": reported.copy() for name in info}

    def _final(self, ended: Flags, illegal: Flags) -> Info:
        """What the games that ended looked like, before they are replaced in the same step."""
        last = np.full(self.num_envs, None, object)
        for game, seen in zip(
            np.flatnonzero(ended), self._observe(self._plots[ended]), strict=True
        ):
            last[game] = seen
        final = {"final_obs": last, "final_info": self._info(illegal, ended)}
        return final | {f"_{name}": ended.copy() for name in final}

    def action_masks(self) -> Flags:
        """Every game's mask, under the name that maskable learners look for."""
        return self._masks().view(np.bool_)

    def windfall_state_of(self, game: int) -> AnyState:
        """One game's episode so far, replayed through the rules, as `windfall.save` takes it."""
        self._check_started()
        plot, rules = self._plots[game], self._episodes.game
        dealer = Dealer(0, tuple(_DRAWS[card] for card in plot["order"]))
        options = self._episodes.opening.options.as_dict() | {"cards": int(plot["cards"])}
        state: AnyState = rules.start(options)
        actions = plot["actions"][: plot["taken"]].tolist()
        while state.turn == CHANCE or actions:
            if state.turn == CHANCE:
                state = state.after(dealer.step(state))
            else:
                steps = rules.encoding.number(state.scene(0), state.legal())
                state = state.after(steps[actions.pop(0)])
        return state

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        states = map(self.windfall_state_of, range(self.num_envs))
        return tuple(map(self._episodes.show, states))
