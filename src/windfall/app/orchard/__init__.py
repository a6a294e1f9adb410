"""Orchard's own features: its coach, puzzles, shared deals, seasons, leagues and statistics."""

from windfall.app.orchard import (
    coach,
    daily,
    deals,
    friends,
    league_standings,
    leagues,
    lines,
    losses,
    partings,
    positions,
    progress,
    puzzles,
    seasons,
    stakes,
    statistics,
)
