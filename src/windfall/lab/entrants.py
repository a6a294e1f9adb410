"""Who plays in a simulation: the game's bots and `module:name` by name, and others by value."""

import ast
import copy
import io
import marshal
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType

import cloudpickle

from windfall.core.bots import Bot
from windfall.core.chance import derive
from windfall.core.errors import BadOption, quoted
from windfall.core.game import AnyGame
from windfall.core.plugins import BotSource, is_plugin, is_ready, is_users, load_bot

_unpickled = lru_cache(maxsize=16)(cloudpickle.loads)
_REGISTRARS = ("windfall.rl", "windfall.rl.openspiel")
"""A script imports these for the games that they register, which no pickle would show."""


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Keeps the name of each function's file, which cloudpickle drops and a crash must report."""

    def reducer_override(self, value: object) -> object:
        if isinstance(value, CodeType):
            return marshal.loads, (marshal.dumps(value),)
        return super().reducer_override(value)


class Parcel:
    """A bot that no worker could import, such as a notebook's, packed with its code.

    It is opened only where it plays: a Dask scheduler that passes it on may lack its libraries.
    """

    def __init__(self, name: str, source: BotSource) -> None:
        self.name, self.source = name, source

    def pack(self) -> None:
        """Before it is sent. A run in this process has no need to."""
        try:
            _Packer(packed := io.BytesIO()).dump(self.source)
        except Exception as error:
            raise BadOption(
                f"the bot {quoted(self.name)} cannot be sent to a worker: {error}. "
                "Let it open files and connections itself, when it is made, or use workers=0"
            ) from error
        self._packed = packed.getvalue()
        self._imports = [module for module in _REGISTRARS if module in sys.modules]

    @cached_property
    def source(self) -> BotSource:
        for module in self._imports:
            with suppress(ImportError):  # This bot may have no use for it.
                import_module(module)
        source: BotSource = _unpickled(self._packed)
        return source

    def __getstate__(self) -> dict[str, object]:
        return {"_packed": self._packed, "_imports": self._imports}

    def fresh(self) -> BotSource:
        """A copy for each game, so that no result depends on which games a worker had before."""
        if is_ready(self.source):
            with suppress(Exception):  # What holds a lock or a file can only play here, as it is.
                return copy.deepcopy(self.source)
        return self.source


Parcels = Mapping[str, Parcel]


def name_of(entry: str) -> str:
    """Without its setting."""
    return entry.partition("=")[0]


def enter(
    game: AnyGame, lineups: Iterable[Iterable[str | BotSource]]
) -> tuple[list[list[str]], dict[str, Parcel]]:
    """Line-ups as names, and the bots behind the names that had to be made up."""
    parcels: dict[str, Parcel] = {}

    def named(bot: str | BotSource) -> str:
        if isinstance(bot, str):
            if bot.startswith("__main__:") and name_of(bot) not in parcels:
                attribute = name_of(bot).partition(":")[2]
                if source := getattr(sys.modules["__main__"], attribute, None):
                    parcels[name_of(bot)] = Parcel(bot, source)
            return bot
        for name, parcel in parcels.items():
            if parcel.source is bot:
                return name
        maker = getattr(bot, "func", bot)  # Of a `functools.partial`.
        name = base = getattr(maker, "__name__", type(maker).__name__).strip("<>")
        number = 1
        while name in parcels or name in game.bots:
            name = f"{base} {(number := number + 1)}"
        parcels[name] = Parcel(name, bot)
        return name

    return [list(map(named, lineup)) for lineup in lineups], parcels


def is_own(entry: str, parcels: Parcels) -> bool:
    return is_plugin(entry) or name_of(entry) in parcels


def make_bot(game: AnyGame, entry: str, seed: int, parcels: Parcels) -> Bot:
    if name_of(entry) in parcels:
        return load_bot(entry, seed, lambda name: parcels[name].fresh())
    return load_bot(entry, seed) if is_plugin(entry) else game.bot(entry, seed)


def fingerprint(entry: str) -> str:
    """A digest of a loaded bot's module, and of the user's other modules that it imports.

    Comments and layout do not count.
    """
    first = entry.partition(":")[0]
    code: dict[str, str] = {}
    waiting = [first]
    while waiting:
        module = sys.modules.get(name := waiting.pop())
        file = getattr(module, "__file__", None)
        if module and file and name not in code and (name == first or is_users(file)):
            code[name] = ""
            with suppress(OSError, SyntaxError, ValueError, ImportError):  # It may be compiled.
                tree = ast.parse(Path(file).read_bytes())
                code[name] = ast.unparse(tree)
                waiting += _imports(tree, module.__package__)
    return f"{derive(sorted(code.items())):x}"


def _imports(tree: ast.AST, package: str | None) -> Sequence[str]:
    names: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names += [base, *(f"{base}.{alias.name}" for alias in node.names)]
    return names
