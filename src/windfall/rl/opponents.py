"""The bots in the seats that a single agent does not hold."""

from collections.abc import Sequence

from windfall.core.bots import Bot
from windfall.core.chance import derive
from windfall.core.errors import BadOption, quoted
from windfall.core.game import AnyGame
from windfall.core.plugins import BotSource, is_plugin, load_bot

Opponent = str | BotSource
"""A bot's name, a bot, or a class or function that makes one."""


class Opponents:
    def __init__(
        self, game: AnyGame, seats: int, seat: int, bots: Opponent | Sequence[Opponent] | None
    ) -> None:
        if not hasattr(seat, "__index__") or seat not in range(seats):
            raise BadOption(f"seat must be from 0 to {seats - 1}, not {quoted(seat)}")
        others = [other for other in range(seats) if other != seat]
        if bots is not None and not others:
            raise BadOption("this game has one seat, so there is none for a bot")
        if isinstance(bots, str) or not isinstance(bots, Sequence):
            bots = [game.usual_bot if bots is None else bots] * len(others)
        if len(bots) != len(others):
            raise BadOption(f"bot must list {len(others)}, one a seat, and it lists {len(bots)}")
        self._game, self._entries = game, dict(zip(others, bots, strict=True))
        self.seated(0)  # A bad one is named now, and not at the first reset.

    def seated(self, seed: int) -> dict[int, Bot]:
        """An episode's bots by seat. Their own seeds tell them nothing of the dealer's."""
        entries = self._entries.items()
        return {seat: self._make(entry, derive(seed, "bot", seat)) for seat, entry in entries}

    def _make(self, entry: Opponent, seed: int) -> Bot:
        if isinstance(entry, str):
            return load_bot(entry, seed) if is_plugin(entry) else self._game.bot(entry, seed)
        return load_bot(getattr(entry, "__name__", type(entry).__name__), seed, lambda _: entry)
