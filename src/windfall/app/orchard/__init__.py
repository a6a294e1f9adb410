"""Orchard's own features: its coach, puzzles, shared deals, seasons and statistics."""

from windfall.app.orchard import (
    coach,
    deals,
    lines,
    losses,
    positions,
    puzzles,
    seasons,
    statistics,
)

__all__ = ["coach", "deals", "lines", "losses", "positions", "puzzles", "seasons", "statistics"]
