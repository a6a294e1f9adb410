"""Orchard's own features: its coach, puzzles, shared deals, seasons and statistics."""

from windfall.app.orchard import (
    coach,
    daily,
    deals,
    friends,
    lines,
    losses,
    positions,
    progress,
    puzzles,
    seasons,
    stakes,
    statistics,
)
