"""Many games of Orchard in one array, played by the compiled kernels."""

from collections.abc import Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from windfall.core.chance import shuffle
from windfall.core.dealer import Dealer, Pile
from windfall.core.game import AnyGame
from windfall.core.state import AnyState
from windfall.core.steps import CHANCE
from windfall.games.orchard.deck import CARDS, Pieces
from windfall.games.orchard.encoding import MARGIN
from windfall.games.orchard.search.grids import new_grid
from windfall.games.orchard.search.kernels import batch
from windfall.games.orchard.search.kernels.compiling import dtype_of
from windfall.games.orchard.search.kernels.native import NativeKernels
from windfall.games.orchard.search.layout import CENTRE, SIDE, SLOTS, Grid
from windfall.rl.episodes import SetUp
from windfall.rl.observations import Mask, Numbers

Flags = NDArray[np.bool_]

_FIRST_ACTION = MARGIN * batch.WINDOW + MARGIN
"""A game begins with one card in the hand, which this lays upright."""


def _grids(pieces: Pieces) -> NDArray[np.void]:
    kernels = NativeKernels()
    grids = kernels.new(cast(Any, Grid * 2))
    grids[:] = [new_grid(kernels, cards, pieces=pieces) for cards in (CARDS[:SLOTS], CARDS[SLOTS:])]
    return np.frombuffer(memoryview(grids), dtype_of(Grid))


def _blank(pieces: Pieces) -> NDArray[np.uint8]:
    """A game before its first action, as bytes, which NumPy copies faster than fields."""
    plot = np.zeros(1, dtype_of(batch.Plot))
    plot["top"], plot["left"] = plot["bottom"], plot["right"] = divmod(CENTRE, SIDE)
    plot["dice"], plot["tokens"] = pieces.dice, pieces.tokens
    plot["drawn"] = plot["held"] = plot["choices"] = 1
    plot["legal"][0, 0] = _FIRST_ACTION
    # What follows the first legal action is written before it is read.
    return plot.view(np.uint8)[: batch.Plot.legal.offset + plot["legal"].itemsize]


class Plots:
    def __init__(self, count: int, game: AnyGame, opening: AnyState) -> None:
        self._game, self._opening = game, opening
        self._pile = cast(Pile, opening.source())
        self._size = len(game.encoding.observe(opening.view(0)))
        self._grids, self._blank = _grids(opening.options.pieces), _blank(opening.options.pieces)
        self._plots = np.zeros(count, dtype_of(batch.Plot))
        self._allowed = np.empty((opening.options.tokens + 1, 1 << 16), np.uint8)
        batch.read_prices(self._allowed)

    @property
    def started(self) -> bool:
        return bool(self._plots["cards"][0])

    @property
    def over(self) -> Flags:
        return self._plots["over"]

    def scores(self) -> NDArray[np.int64]:
        return self._plots["score"].copy()

    def masks(self) -> Mask:
        masks = np.empty((len(self._plots), batch.STOP + 1), np.int8)
        batch.write_masks(self._plots, masks)
        return masks

    def start(self, games: list[int], seeds: Sequence[int], set_ups: Sequence[SetUp]) -> None:
        """Begin these games afresh. `seeds` are their dealers', and `set_ups` has every game's."""
        plots, pile, orders, lengths = self._plots, self._pile, bytearray(), []
        for game, seed in zip(games, seeds, strict=True):
            opening, top = set_ups[game]
            lengths.append(opening.options.cards)
            if top:
                orders.extend(map(pile.cards.index, Dealer(seed, top).order(pile)))
            else:  # The same order, in a fraction of the time that it takes to ask a dealer.
                orders.extend(shuffle(batch.DECK, seed, pile.name))
        chosen = np.array(games, np.intp)
        plots.view(np.uint8).reshape(len(plots), -1)[chosen, : len(self._blank)] = self._blank
        plots["order"][chosen] = np.frombuffer(orders, np.uint8).reshape(-1, batch.DECK)
        plots["cards"][chosen], plots["hand"][chosen, 0] = lengths, plots["order"][chosen, 0]
        actions = np.full(len(plots), -1, np.int64)
        actions[chosen] = _FIRST_ACTION
        self.act(actions)

    def act(self, actions: NDArray[np.int64]) -> Flags:
        """Which games' actions were legal. The others change nothing."""
        taken = np.empty(len(self._plots), np.bool_)
        batch.take_actions(self._plots, self._grids, actions, taken)
        batch.settle(self._plots, self._grids, self._allowed, taken)
        return taken

    def observe(self, chosen: Flags | None) -> Numbers:
        plots = self._plots if chosen is None else self._plots[chosen]
        observations = np.empty((len(plots), self._size), np.float32)
        batch.write_observations(plots, self._grids, observations)
        return observations

    def state_of(self, game: int) -> AnyState:
        """One game so far, replayed through the rules."""
        plot = self._plots[game]
        dealer = Dealer(0, tuple(self._pile.cards[card] for card in plot["order"]))
        options = self._opening.options.as_dict() | {"cards": int(plot["cards"])}
        state: AnyState = self._game.start(options)
        actions = plot["actions"][1 : plot["taken"]].tolist()  # The rules lay the first card.
        while state.turn == CHANCE or actions:
            if state.turn == CHANCE:
                state = state.after(dealer.step(state))
            else:
                steps = self._game.encoding.number(state.scene(0), state.legal())
                state = state.after(steps[actions.pop(0)])
        return state
