"""A view as a video's frame."""

from io import BytesIO

import fontpkg
import numpy as np
from numpy.typing import NDArray

from windfall.core import svg
from windfall.core.extras import need
from windfall.core.game import AnyGame, plain_text
from windfall.core.state import AnyView

WIDTH, HEIGHT = 640, 480
_TYPEFACE = "Quicksand"
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")

Frame = NDArray[np.uint8]


def frame_of(game: AnyGame, view: AnyView) -> Frame:
    """The game's picture, or else its text, fitted to one size. It uses no system typeface."""
    png = need("resvg_py", "rl").svg_to_bytes(
        game.picture(view) or _lettered(plain_text(game, view)),
        width=WIDTH,
        height=HEIGHT,
        background=svg.GRASS,
        skip_system_fonts=True,
        font_files=[str(fontpkg.path(_TYPEFACE))],
        **{f"{family}_family": _TYPEFACE for family in _FAMILIES},
    )
    image = need("PIL.Image", "rl").open(BytesIO(png)).convert("RGB")
    return np.array(need("PIL.ImageOps", "rl").pad(image, (WIDTH, HEIGHT), color=svg.GRASS))


def _lettered(text: str) -> str:
    lines = text.replace(" ", "\N{NO-BREAK SPACE}").splitlines()
    labels = (svg.label(20, 30 + 24 * row, line, 16, "start") for row, line in enumerate(lines))
    width = 40 + 10 * max(map(len, lines), default=0)
    return svg.sheet(max(width, WIDTH), max(36 + 24 * len(lines), HEIGHT), text, *labels)
