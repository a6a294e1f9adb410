"""What the Gymnasium and PettingZoo environments share: a game in which chance plays itself."""

import warnings
from collections.abc import Iterable, Mapping
from operator import index
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from windfall.core.abilities import with_deals
from windfall.core.bots import Bot
from windfall.core.dealer import Dealer, Dealing
from windfall.core.errors import BadOption, IllegalStep, counted, quoted
from windfall.core.game import payoff_of, plain_text
from windfall.core.state import AnyState, AnyView
from windfall.core.steps import CHANCE, Step
from windfall.games import find
from windfall.rl.frames import Frame, frame_of
from windfall.rl.observations import Mask, Numbers, check_planes, mask_of, numbers_of
from windfall.rl.opponents import Opponents

RENDER_MODES = ["ansi", "human", "rgb_array"]
RENDERING = {"render_modes": RENDER_MODES, "render_fps": 1}

SetUp = tuple[AnyState, tuple[Step, ...]]
"""An opening, and the dealer's top cards."""


def next_seed(rng: Random) -> int:
    """The dealer's seed for the next episode in a seed's series."""
    return rng.getrandbits(128)


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _is_deal(item: object) -> bool:
    """Whether an item of a list is a whole deal, or the lack of one, and not a card."""
    if isinstance(item, str):
        return not item.strip("# ").isdecimal()
    return item is None or _is_list(item)


class Episodes:
    def __init__(
        self,
        game: str,
        options: Mapping[str, Any],
        render_mode: str | None,
        max_steps: int | None,
        planes: bool,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            wanted = " or ".join(RENDER_MODES)
            raise BadOption(f"render_mode must be {wanted}, not {quoted(render_mode)}")
        if max_steps is not None and not (
            isinstance(max_steps, int | np.integer) and max_steps > 0
        ):
            raise BadOption(f"max_steps must be a whole number above 0, not {quoted(max_steps)}")
        self.game, self.render_mode = find(game), render_mode
        self.planes = check_planes(self.game, planes)
        self.max_steps = int(max_steps or self.game.encoding.longest)
        self.opening: AnyState = self.game.start(options)
        payoff_of(self.game, self.opening.options)  # It warns if the game has not said.
        self.state: AnyState = self.opening
        self.opponents: Opponents | None = None
        self._rng = Random()
        self._dealing: Dealing | None = None
        self._bots: Mapping[int, Bot] = {}
        self._view: AnyView = self.state.view(None)
        self._legal: dict[int, Step] = {}
        self._paid: tuple[float, ...] = ()
        self._steps = 0

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, self.game.encoding.highest, self.observe(0).shape, np.float32)

    def set_ups(self, options: Mapping[str, Any] | None, games: int) -> list[SetUp]:
        """What the options of a `reset` ask for, for each of this many games."""
        options = options or {}
        for name in options.keys() - {"deal"}:
            # Not an error, because PettingZoo's own tests pass a made-up option.
            warnings.warn(f"reset ignores the option {quoted(name)}; try deal", stacklevel=4)
        deal: Any = options.get("deal")
        if not (_is_list(deal) and any(map(_is_deal, deal := list(deal)))):
            return [self._set_up(deal)] * games
        if len(deal) != games:
            raise BadOption(
                f"deal lists {counted(len(deal), 'deal')}, and this environment has "
                f"{counted(games, 'game')}: give one deal, or one for each game"
            )
        return list(map(self._set_up, deal))

    def _set_up(self, deal: Any) -> SetUp:
        if deal is None:
            return self.opening, ()
        text = " ".join(map(str, deal)) if _is_list(deal) else str(deal)
        changes, cards = with_deals(self.game).read_deal(text)
        return self.game.start(self.opening.options.as_dict() | changes), cards

    def reset(self, seed: int | None, options: Mapping[str, Any] | None) -> None:
        """A seed fixes this episode and those after it."""
        [(opening, cards)] = self.set_ups(options, 1)
        if seed is not None:
            self._rng.seed(index(seed))
        dealer = Dealer(next_seed(self._rng), cards)
        self._dealing, self._steps = Dealing(dealer), 0
        self._bots = self.opponents.seated(dealer.seed) if self.opponents else {}
        self._paid = (0,) * opening.options.seats  # So rewards add up to the final payoff.
        self._arrive(opening)

    def act(self, action: SupportsIndex) -> tuple[list[float], bool]:
        """Each seat's reward, and whether the action was legal. An illegal one changes nothing."""
        if self._dealing is None:
            raise IllegalStep("call reset() before the first step")
        step = self._legal.get(index(action))
        self._steps += 1
        if step:
            self._arrive(self.state.after(step))
        before, self._paid = self._paid, self.game.payoffs(self.state)
        return [float(new - old) for old, new in zip(before, self._paid, strict=True)], bool(step)

    def _arrive(self, state: AnyState) -> None:
        """Chance and the bots play on until an agent is needed."""
        assert self._dealing
        while True:
            if (turn := state.turn) == CHANCE:
                state = state.after(self._dealing.step(state))
            elif turn is not None and turn in self._bots:
                state = state.after(self._bots[turn].choose(state.view(turn)))
            else:
                break
        self.state, self._view = state, state.view(turn)
        self._legal = self.game.encoding.number(self._view.scene, self._view.legal())

    @property
    def terminated(self) -> bool:
        return self.state.turn is None

    @property
    def truncated(self) -> bool:
        return self._steps >= self.max_steps and not self.terminated

    def observe(self, seat: int) -> Numbers:
        view = self._view if seat == self._view.seat else self.state.view(seat)
        return numbers_of(self.game.encoding, view, self.planes)

    def legal(self, seat: int) -> dict[int, Step]:
        return dict(self._legal) if seat == self._view.seat else {}

    def mask(self, seat: int) -> Mask:
        return mask_of(self.game.encoding, self._legal if seat == self._view.seat else ())

    @property
    def scores(self) -> tuple[int, ...]:
        return self._view.scores

    def render(self) -> str | Frame | None:
        return self.show(self.state)

    def show(self, state: AnyState) -> str | Frame | None:
        """The table as an onlooker sees it."""
        if self.render_mode is None:
            return None
        if self.render_mode == "rgb_array":
            return frame_of(self.game, state.view(None))
        text = plain_text(self.game, state.view(None))
        if self.render_mode == "human":
            print(text, end="\n\n")
            return None
        return text
