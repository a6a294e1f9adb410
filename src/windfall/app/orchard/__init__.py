"""Orchard's own features: its coach, shared deals, seasons and statistics."""

from windfall.app.orchard import coach, deals, positions, seasons, statistics

__all__ = ["coach", "deals", "positions", "seasons", "statistics"]
