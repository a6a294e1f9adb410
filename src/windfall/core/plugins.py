"""A user's own bot, named as `module:name`. Only the command line and the library load one."""

import importlib
import inspect
import sys
import sysconfig
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from windfall.core.bots import Bot
from windfall.core.errors import BadOption, quoted
from windfall.core.state import AnyView

BotSource = Bot | Callable[..., Bot | str]
"""A bot, a class or function that makes one, or a function of `view` that picks a step."""

_WINDFALL = Path(__file__).parents[1]


class _Function(NamedTuple):
    choose: Callable[[AnyView], object]


def is_plugin(entry: str) -> bool:
    return ":" in entry.partition("=")[0]


def is_ready(source: object) -> bool:
    """Whether this is a bot already, and not a way to make one."""
    return hasattr(source, "choose") and not inspect.isclass(source)


def _imported(name: str) -> BotSource:
    module, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    source: BotSource = getattr(importlib.import_module(module), attribute)
    return source


def _made(source: BotSource, seed: int | None, setting: str | None) -> object:
    takes = inspect.signature(source).parameters if callable(source) else {}
    given: dict[str, object] = {} if setting is None else {"setting": setting}
    if given and (is_ready(source) or "setting" not in takes):
        raise BadOption("it takes no setting: that needs a parameter named setting")
    if is_ready(source) or not callable(source):
        return source
    if "seed" in takes:
        given["seed"] = seed
    call = partial(source, **given)
    return _Function(call) if next(iter(takes), None) == "view" else call()


def load_bot(entry: str, seed: int | None, find: Callable[[str], BotSource] = _imported) -> Bot:
    """Make the bot `name` or `name=setting`. It is given `seed` if it takes it."""
    name, equals, setting = entry.partition("=")
    try:
        bot = _made(find(name), seed, setting if equals else None)
    except Exception as error:
        place = f" ({where})" if (where := users_line(error)) else ""
        raise BadOption(f"cannot load the bot {quoted(entry)}: {error}{place}") from error
    if not isinstance(bot, Bot):
        raise BadOption(f"the bot {quoted(entry)} has no method choose(view)")
    return bot


def _is_in(file: str, *folders: str) -> bool:
    return any(Path(file).is_relative_to(sysconfig.get_path(folder)) for folder in folders)


def is_users(file: str) -> bool:
    """Whether this code is neither Python's, nor Windfall's, nor an installed library's."""
    ours = file.startswith("<frozen") or Path(file).is_relative_to(_WINDFALL)
    return not (ours or _is_in(file, "stdlib", "purelib", "platlib"))


def users_line(error: BaseException) -> str:
    """The last line of the user's own code on the way to an error, if there is one."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if is_users(frame.filename)]
    # A bot may be installed too, and then the first library to be called is the bot's.
    installed = [
        frame
        for frame in frames
        if _is_in(frame.filename, "purelib", "platlib")
        and not Path(frame.filename).is_relative_to(_WINDFALL)
    ]
    found = own[-1:] or installed[:1]
    if not found:
        return ""
    return f"{Path(found[0].filename).name}, line {found[0].lineno}, in {found[0].name}"
