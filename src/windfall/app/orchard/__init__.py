"""Orchard's own features: its coach, puzzles, shared deals, seasons and statistics."""

from windfall.app.orchard import coach, deals, losses, positions, puzzles, seasons, statistics

__all__ = ["coach", "deals", "losses", "positions", "puzzles", "seasons", "statistics"]
