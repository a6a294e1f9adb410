"""A user's own bot, named as `module:name`. Only the command line and the library load one."""

import importlib
import inspect
import sys
from pathlib import Path

from windfall.core.bots import Bot
from windfall.core.errors import BadOption, quoted


def is_plugin(entry: str) -> bool:
    return ":" in entry


def load_bot(entry: str, seed: int | None) -> Bot:
    """`name` is a bot, or a class or function that makes one. It is given `seed` if it takes it."""
    module, _, name = entry.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        bot = getattr(importlib.import_module(module), name)
        if inspect.isclass(bot) or not hasattr(bot, "choose"):
            bot = bot(seed=seed) if "seed" in inspect.signature(bot).parameters else bot()
    except Exception as error:
        raise BadOption(f"cannot load the bot {quoted(entry)}: {error}") from error
    if not isinstance(bot, Bot):
        raise BadOption(f"the bot {quoted(entry)} has no method choose(view)")
    return bot
