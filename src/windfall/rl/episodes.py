"""What the Gymnasium and PettingZoo environments share: a game in which chance plays itself."""

from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from windfall.core.abilities import with_deals
from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, IllegalStep, quoted
from windfall.core.game import plain_text
from windfall.core.state import AnyState
from windfall.core.steps import CHANCE, Step
from windfall.games import find

RENDER_MODES = ["ansi", "human"]

Numbers = NDArray[np.float32]
Mask = NDArray[np.int8]


class Episodes:
    def __init__(
        self, game: str, options: Mapping[str, Any], render_mode: str | None, max_steps: int | None
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise BadOption(f"render_mode must be ansi or human, not {quoted(render_mode)}")
        if max_steps is not None and not (isinstance(max_steps, int) and max_steps > 0):
            raise BadOption(f"max_steps must be a whole number above 0, not {quoted(max_steps)}")
        self.game, self.render_mode = find(game), render_mode
        self.max_steps = max_steps or self.game.encoding.longest
        self.state = self._opening = self.game.start(options)
        self._rng = Random()
        self._dealer: Dealer | None = None
        self._legal: dict[int, Step] = {}
        self._steps = 0

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, self.game.encoding.highest, self.observe(0).shape, np.float32)

    def reset(self, seed: int | None, deal: str | None = None) -> None:
        """A seed fixes this episode and those after it."""
        if seed is not None:
            self._rng.seed(index(seed))
        opening, cards = self._opening, tuple[Step, ...]()
        if deal is not None:
            options, cards = with_deals(self.game).read_deal(deal)
            opening = self.game.start(options)
        self._dealer, self._steps = Dealer(self._rng.getrandbits(128), cards), 0
        self._arrive(opening)

    def act(self, action: SupportsIndex) -> tuple[list[float], bool]:
        """Each seat's reward, and whether the action was legal. An illegal one changes nothing."""
        if self._dealer is None:
            raise IllegalStep("call reset() before the first step")
        before, step = self.game.payoffs(self.state), self._legal.get(index(action))
        self._steps += 1
        if step:
            self._arrive(self.state.after(step))
        after = self.game.payoffs(self.state)
        return [float(new - old) for old, new in zip(before, after, strict=True)], bool(step)

    def _arrive(self, state: AnyState) -> None:
        assert self._dealer
        while state.turn == CHANCE:
            state = state.after(self._dealer.step(state))
        view = state.view(state.turn)
        self.state, self._legal = state, self.game.encoding.number(view.scene, view.legal())

    @property
    def terminated(self) -> bool:
        return self.state.turn is None

    @property
    def truncated(self) -> bool:
        return self._steps >= self.max_steps and not self.terminated

    def observe(self, seat: int) -> Numbers:
        return np.array(self.game.encoding.observe(self.state.view(seat)), np.float32)

    def legal(self, seat: int) -> dict[int, Step]:
        return dict(self._legal) if seat == self.state.turn else {}

    def mask(self, seat: int) -> Mask:
        mask = np.zeros(self.game.encoding.actions, np.int8)
        mask[list(self.legal(seat))] = 1
        return mask

    def render(self) -> str | None:
        """The table as an onlooker sees it."""
        if self.render_mode is None:
            return None
        text = plain_text(self.game, self.state.view(None))
        if self.render_mode == "human":
            print(text, end="\n\n")
            return None
        return text
