"""A view as arrays: the one form that every environment gives and every policy takes."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from windfall.core.encoding import Encoding
from windfall.core.errors import BadOption, quoted
from windfall.core.game import AnyGame
from windfall.core.state import AnyView, View
from windfall.games import find

Numbers = NDArray[np.float32]
Mask = NDArray[np.int8]


def observe(view: AnyView, planes: bool = False) -> tuple[Numbers, Mask]:
    """The observation and the mask that the game's environments give for this view."""
    if not isinstance(view, View):
        raise BadOption(f"this takes a view, such as state.view(state.turn), not {quoted(view)}")
    game = find(view.game)
    numbers = numbers_of(game.encoding, view, check_planes(game, planes))
    return numbers, mask_of(game.encoding, game.encoding.number(view.scene, view.legal()))


def check_planes(game: AnyGame, planes: bool) -> bool:
    if planes not in (False, True):
        raise BadOption(f"planes must be True or False, not {quoted(planes)}")
    if planes and not game.encoding.board:
        raise BadOption(f"{game.title} has no board, so it has no planes")
    return bool(planes)


def numbers_of(encoding: Encoding, view: AnyView, planes: bool) -> Numbers:
    listed = encoding.observe(view)
    if encoding.highest < 256:  # NumPy reads bytes many times faster than a list.
        numbers = np.frombuffer(bytearray(listed), np.uint8).astype(np.float32)
    else:
        numbers = np.array(listed, np.float32)
    return as_planes(encoding, numbers) if planes else numbers


def as_planes(encoding: Encoding, numbers: Numbers) -> Numbers:
    """The board's layers, then a plane filled with each other number. It takes a batch too."""
    assert encoding.board
    (layers, rows, columns), batch = encoding.board, numbers.shape[:-1]
    board, others = np.split(numbers, [layers * rows * columns], axis=-1)
    planes = np.empty((*batch, layers + others.shape[-1], rows, columns), np.float32)
    planes[..., :layers, :, :] = board.reshape(*batch, layers, rows, columns)
    planes[..., layers:, :, :] = others[..., None, None]
    return planes


def mask_of(encoding: Encoding, actions: Iterable[int]) -> Mask:
    mask = bytearray(encoding.actions)
    for action in actions:
        mask[action] = 1
    return np.frombuffer(mask, np.int8)
