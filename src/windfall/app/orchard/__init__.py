"""Orchard's own features: its coach, shared deals, positions, seasons and statistics."""

from windfall.app.orchard import coach, deals, seasons, statistics

__all__ = ["coach", "deals", "positions", "seasons", "statistics"]
